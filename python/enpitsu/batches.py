"""One verb over many puzzles. Each works on all cores without Python's lock, and yields in order as it is asked."""

from collections.abc import Iterable, Iterator

from . import results
from ._engine import TIMEOUT, Json, call_each
from .generating import Generated
from .puzzle import Puzzle, as_text, having
from .results import _built

#: A puzzle, anything that holds one, or its link or text.
Subject = Puzzle | Generated | results.Task | str


def _request(subject: Subject, **options: object) -> Json:
    puzzle = subject.puzzle if isinstance(subject, Generated | results.Task) else subject
    return {"puzzle": puzzle, **options} if isinstance(puzzle, str) else {**puzzle._request(), **options}


def solve_many(
    puzzles: Iterable[Subject], *, jobs: int | None = None, timeout: float | None = TIMEOUT
) -> Iterator[results.Solved]:
    responses = call_each("solve", map(_request, puzzles), timeout, jobs, may_be_unknown=True)
    return (_built(results.Solved, response) for response in responses)


def grade_many(
    puzzles: Iterable[Subject], *, jobs: int | None = None, timeout: float | None = TIMEOUT
) -> Iterator[results.Grade]:
    responses = call_each("grade", map(_request, puzzles), timeout, jobs)
    return (_built(results.Grade, having("difficulty", response)) for response in responses)


def explain_many(
    puzzles: Iterable[Subject], *, jobs: int | None = None, timeout: float | None = TIMEOUT
) -> Iterator[results.Explanation]:
    responses = call_each("explain", map(_request, puzzles), timeout, jobs, may_be_unknown=True)
    return (_built(results.Explanation, response) for response in responses)


def tasks(
    puzzles: Iterable[Subject], *, picture: bool = False, jobs: int | None = None, timeout: float | None = TIMEOUT
) -> Iterator[results.Task]:
    responses = call_each("task", (_request(puzzle, picture=picture) for puzzle in puzzles), timeout, jobs)
    return (_built(results.Task, having("question", response)) for response in responses)


def score_many(
    puzzles: Iterable[Subject], replies: Iterable[object], *, jobs: int | None = None, timeout: float | None = TIMEOUT
) -> Iterator[results.Score]:
    """There must be a reply for each puzzle."""
    requests = (_request(puzzle, reply=as_text(reply)) for puzzle, reply in zip(puzzles, replies, strict=True))
    return (_built(results.Score, response) for response in call_each("score", requests, timeout, jobs))
