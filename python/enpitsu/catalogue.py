"""The genres, what they teach, and booklets of their puzzles."""

from collections.abc import Iterable
from typing import Literal

from . import results
from ._engine import call, file_of, one_of, warned
from .batches import Subject, _request
from .puzzle import Language
from .results import _built


def genres(*, lang: Language = "en") -> list[results.Genre]:
    return [_built(results.Genre, genre) for genre in call("genres", {"lang": lang})["genres"]]


def techniques(genre: str, *, lang: Language = "en") -> list[results.Technique]:
    return [_built(results.Technique, own) for own in call("techniques", {"genre": genre, "lang": lang})["techniques"]]


def guide(genre: str, to: Literal["html", "pdf"] = "html", *, lang: Language = "en") -> bytes:
    """The bytes of an illustrated guide to a genre's techniques."""
    return file_of(warned(call("guide", {"genre": genre, "to": one_of("to", to, "html", "pdf"), "lang": lang}, None)))


def book(
    puzzles: Iterable[Subject],
    title: str,
    *,
    per_page: Literal[1, 2, 4, 6] = 4,
    paper: Literal["a4", "letter"] = "a4",
    walkthroughs: bool = False,
    lang: Language = "en",
    timeout: float | None = None,
) -> bytes:
    """The bytes of a PDF with the rules, the puzzles in the order given, and their solutions."""
    one_of("per_page", str(per_page), "1", "2", "4", "6")
    layout = {"title": title, "per_page": int(per_page), "paper": one_of("paper", paper, "a4", "letter"), "lang": lang}
    request = {**layout, "walkthroughs": walkthroughs, "puzzles": [_request(puzzle) for puzzle in puzzles]}
    return file_of(warned(call("book", request, timeout)))
