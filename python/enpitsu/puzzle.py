"""A puzzle, and all that can be asked of one."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, Literal

from . import results
from ._engine import TIMEOUT, Json, call, file_of, one_of, warned
from .errors import NotUniqueError
from .results import Solution, _built

#: Marks by place, or a solution as `solve` gives it.
Answer = Mapping[str, int] | Solution
Language = Literal["en", "ja"]


class Puzzle:
    """A puzzle of any genre, from a link or the text of a file. It never changes.

    `genre` names the genre of a text that names none. `lang` is the language of all that is said about it. Each `timeout`
    is in seconds, and None is no limit.
    """

    def __init__(self, source: str, *, genre: str | None = None, lang: Language = "en") -> None:
        read = warned(call("convert", {"puzzle": source, "bare": genre, "lang": lang, "to": "text"}))
        self._adopt(read["puzzle"], read["genre"], lang)

    def _adopt(self, source: str, genre: str, lang: Language) -> None:
        self._source, self._genre, self._lang = source, genre, lang

    @classmethod
    def _of(cls, response: Json, lang: Language) -> Puzzle:
        """The puzzle of a response, which need not be read again."""
        puzzle = cls.__new__(cls)
        puzzle._adopt(response["puzzle"], response["genre"], lang)
        return puzzle

    def _request(self, answer: Answer | None = None, **options: Any) -> Json:
        if answer is not None:
            options["marks" if isinstance(answer, Mapping) else "solution"] = answer
        return {"puzzle": self._source, "lang": self._lang, **options}

    @cached_property
    def _opened(self) -> Json:
        return call("open", self._request())

    @cached_property
    def _canonical(self) -> Json:
        return call("convert", self._request(to="text", canonical=True))

    @property
    def genre(self) -> str:
        return self._genre

    @property
    def size(self) -> tuple[int, int]:
        """The width and the height."""
        width, height = self._opened["size"].split("x")
        return int(width), int(height)

    @property
    def title(self) -> str | None:
        return self._opened.get("title")

    @property
    def author(self) -> str | None:
        return self._opened.get("author")

    @property
    def rules(self) -> list[results.Rule]:
        return [_built(results.Rule, rule) for rule in self._opened["rules"]]

    @property
    def slots(self) -> list[results.Slot]:
        """The places that a player fills in."""
        return [_built(results.Slot, slot) for slot in self._opened["slots"]]

    @cached_property
    def text(self) -> str:
        """The text format, which holds everything."""
        return str(call("convert", self._request(to="text"))["puzzle"])

    @property
    def id(self) -> str:
        """A name that its rotations and reflections share, and that no release changes."""
        return str(self._canonical["puzzle_id"])

    def canonical(self) -> Puzzle:
        """The one of its rotations and reflections that stands for them all."""
        return Puzzle._of(self._canonical, self._lang)

    def convert(self, to: str, answer: Answer | None = None) -> str:
        """In a format of `enpitsu convert`, such as "link", "pzprv3" or "text"."""
        return str(warned(call("convert", self._request(answer, to=to)))["puzzle"])

    def edit(self, *edits: Mapping[str, Any], symmetry: str | None = None) -> Puzzle:
        """A copy with the edits of the JSON API's `draft`, such as {"edit": "turn", "way": "clockwise"}."""
        return Puzzle(call("draft", self._request(edits=edits, symmetry=symmetry))["puzzle"], lang=self._lang)

    def solve(
        self, *, count: int | None = None, diagnose: bool = False, timeout: float | None = TIMEOUT
    ) -> results.Solved:
        """If time runs out, the status is "unknown"."""
        request = self._request(count=count, diagnose=diagnose)
        return _built(results.Solved, call("solve", request, timeout, may_be_unknown=True))

    def marks(self, solution: Solution | None = None) -> results.Marks:
        """A solution as marks by place. With none, it is the answer that the puzzle's own text holds."""
        return dict(call("open", self._request(solution))["marks"])

    def check(self, answer: Answer | None = None, *, timeout: float | None = TIMEOUT) -> results.Judgement:
        return _built(results.Judgement, call("check", self._request(answer), timeout))

    def explain(self, *, assume_unique: bool = False, timeout: float | None = TIMEOUT) -> results.Explanation:
        """If time runs out, the status is "unknown", and the steps so far are there."""
        request = self._request(assume_unique=assume_unique)
        return _built(results.Explanation, call("explain", request, timeout, may_be_unknown=True))

    def hint(self, answer: Answer | None = None, *, timeout: float | None = TIMEOUT) -> results.Hint:
        return _built(results.Hint, call("hint", self._request(answer), timeout))

    def grade(self, *, timeout: float | None = TIMEOUT) -> results.Grade:
        return _built(results.Grade, having("difficulty", call("grade", self._request(), timeout)))

    def review(self, *, timeout: float | None = TIMEOUT) -> results.Review:
        return _built(results.Review, call("review", self._request(), timeout))

    def key(self, *, rows: Sequence[int] = (), columns: Sequence[int] = (), timeout: float | None = TIMEOUT) -> str:
        """The answer string of some rows and columns, counted from 1."""
        return str(having("key", call("key", self._request(rows=rows, columns=columns), timeout))["key"])

    def minimize(self, *, symmetry: str | None = None, timeout: float | None = TIMEOUT) -> Puzzle:
        """A copy without its spare clues."""
        return Puzzle._of(having("puzzle", call("minimize", self._request(symmetry=symmetry), timeout)), self._lang)

    def task(self, *, picture: bool = False, timeout: float | None = TIMEOUT) -> results.Task:
        return _built(results.Task, having("question", call("task", self._request(picture=picture), timeout)))

    def score(self, reply: object, *, timeout: float | None = TIMEOUT) -> results.Score:
        """Finds the last answer in a reply, and scores it. No reply makes it raise."""
        return _built(results.Score, call("score", self._request(reply=as_text(reply)), timeout))

    def judge_move(
        self, place: str, value: int, board: Answer | None = None, *, timeout: float | None = TIMEOUT
    ) -> results.Move:
        """Whether writing a value is right, and whether the board as it stands forces it."""
        return _built(results.Move, call("move", self._request(board, place=place, value=value), timeout))

    def render(self, to: Literal["svg", "png", "pdf"], answer: Answer | None = None, *, caption: bool = False) -> bytes:
        """The bytes of a picture."""
        return file_of(warned(call("render", self._request(answer, to=to, caption=caption))))

    def draw(self, answer: Answer | None = None) -> Picture:
        """A picture for a notebook."""
        return Picture(call("view", self._request(answer))["svg"])

    def walkthrough(
        self, to: Literal["html", "pdf"] = "html", *, steps: bool = False, timeout: float | None = TIMEOUT
    ) -> bytes:
        """The bytes of an illustrated walkthrough."""
        request = self._request(to=one_of("to", to, "html", "pdf"), steps=steps)
        return file_of(warned(call("walkthrough", request, timeout)))

    def _repr_svg_(self) -> str:
        return self.draw()

    def __getstate__(self) -> Json:
        return {"_source": self._source, "_genre": self._genre, "_lang": self._lang}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Puzzle({self._source!r})"


class Picture(str):
    """An SVG document, which a notebook shows as a picture."""

    def _repr_svg_(self) -> str:
        return str(self)


def having(field: str, response: Json) -> Json:
    if field not in response:
        several = response["status"] in ("multiple", "stuck")
        raise NotUniqueError("the puzzle has several solutions" if several else "the puzzle has no solution")
    return response


def as_text(reply: object) -> str:
    """A reply may be None or a parsed array, and a model that is cut off may leave half a character."""
    return str(reply).encode(errors="replace").decode()
