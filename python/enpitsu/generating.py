"""Making puzzles, one or many."""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count as count_from
from typing import TYPE_CHECKING, Literal, TypedDict

from ._engine import TIMEOUT, Json, call, call_each
from .errors import InvalidRequestError, NotFoundError
from .puzzle import Language, Puzzle
from .results import Solution

if TYPE_CHECKING:
    from typing_extensions import Unpack

#: After this many twins in a row, hardly one puzzle in as many is still new.
MOST_REPEATS = 1000
#: Puzzles made at a time while twins are passed over, at the least.
LEAST_ROUND = 16


class Options(TypedDict, total=False):
    """The options of `enpitsu generate`, which docs/generating.md describes."""

    size: str | None
    difficulty: Literal["easy", "medium", "hard"] | None
    level: int | None
    technique: str | None
    symmetry: str | None
    variants: Sequence[str]
    add: Sequence[str]
    drop: Sequence[str]
    values: Sequence[int]
    clues: tuple[int, int]
    room_sizes: tuple[int, int]
    design: str
    pattern: str
    picture: str
    words: Sequence[str]
    best_of: int
    lang: Language


@dataclass(slots=True)
class Generated:
    """A puzzle with one solution, which logic alone reaches. The options, `seed` and `index` give it again."""

    puzzle: Puzzle
    solution: Solution
    difficulty: str
    effort: float
    level: int | None
    seed: int
    index: int

    def _repr_svg_(self) -> str:
        return self.puzzle.draw()


def _order(genre: str | Puzzle, seed: int | None, options: Options) -> Json:
    if unknown := options.keys() - Options.__optional_keys__:
        raise InvalidRequestError(f"{min(unknown)!r} is no option; choose from {', '.join(Options.__annotations__)}")
    subject = {"from": genre.text} if isinstance(genre, Puzzle) else {"genre": genre}
    return {**subject, **options, "seed": random.randrange(10**9) if seed is None else seed}


def _generated(order: Json, index: int, made: Json) -> Generated:
    puzzle = Puzzle._of(made, order.get("lang", "en"))
    return Generated(
        puzzle, made["solution"], made["difficulty"], made["effort"], made.get("level"), order["seed"], index
    )


def generate(
    genre: str | Puzzle,
    *,
    seed: int | None = None,
    index: int = 0,
    timeout: float | None = TIMEOUT,
    **options: Unpack[Options],
) -> Generated:
    """Makes a puzzle of a genre, or finishes a draft."""
    order = _order(genre, seed, options)
    return _generated(order, index, call("generate", {**order, "index": index}, timeout))


def generate_many(
    genre: str | Puzzle,
    count: int,
    *,
    seed: int | None = None,
    start: int = 0,
    distinct: bool = False,
    jobs: int | None = None,
    timeout: float | None = TIMEOUT,
    **options: Unpack[Options],
) -> Iterator[Generated]:
    """Makes puzzles in order on all cores, as they are asked for. With `distinct`, turned and flipped twins are passed over."""
    order = _order(genre, seed, options)

    def series(indexes: Iterable[int]) -> Iterator[Generated]:
        requests = ({**order, "index": index, "id": index} for index in indexes)
        return (_generated(order, made["id"], made) for made in call_each("generate", requests, timeout, jobs))

    if not distinct:
        yield from series(range(start, start + count))
        return
    seen: set[str] = set()
    indexes, repeats = count_from(start), 0
    while len(seen) < count:
        for made in series(next(indexes) for _ in range(max(count - len(seen), LEAST_ROUND))):
            repeats = repeats + 1 if made.puzzle.id in seen else 0
            if repeats == MOST_REPEATS:
                raise NotFoundError(f"only {len(seen)} distinct puzzles were found; try a larger size")
            if not repeats and len(seen) < count:
                seen.add(made.puzzle.id)
                yield made
