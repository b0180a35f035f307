"""What the verbs return. The fields are those of the command's JSON, which docs/commands.md describes."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any, Literal, TypeVar

from ._engine import Json

#: An answer, from places such as "r3c5" to values. Off is 0.
Marks = dict[str, int]
#: A pzprv3 file, or a list of strings for a genre that has none.
Solution = str | list[str]
Standing = Literal["valid", "invalid", "incomplete"]

_Result = TypeVar("_Result")


@dataclass(slots=True)
class Violation:
    rule: str
    message: str
    at: list[str]


@dataclass(slots=True)
class Statement:
    kind: str
    place: str
    text: str
    value: int | None = None


@dataclass(slots=True)
class Step:
    tier: int
    name: str
    text: str
    rules: list[str]
    sets: list[Statement]
    uses: list[Statement]
    technique: str | None = None
    chain: list[str] = field(default_factory=list)

    @property
    def marks(self) -> Marks:
        """What it writes on the board, by the names that steps have for places."""
        return {fact.place: fact.value for fact in self.sets if fact.kind == "answer" and fact.value is not None}


@dataclass(slots=True)
class Passage:
    first: int
    last: int
    text: str
    key: bool


@dataclass(slots=True)
class Solved:
    status: Literal["unique", "multiple", "none", "unknown"]
    solutions: list[Solution] = field(default_factory=list)
    count: int | None = None
    undecided: list[str] = field(default_factory=list)
    conflict: list[str] = field(default_factory=list)
    forced: str | None = None
    cut_short: bool = False


@dataclass(slots=True)
class Judgement:
    status: Standing
    violations: list[Violation]
    unfinished: list[Violation] = field(default_factory=list)

    def __bool__(self) -> bool:
        return self.status == "valid"


@dataclass(slots=True)
class Explanation:
    status: Literal["solved", "stuck", "contradiction", "unknown"]
    steps: list[Step] = field(default_factory=list)
    passages: list[Passage] = field(default_factory=list)
    solution: Solution | None = None
    forced: str | None = None
    contradiction: str | None = None

    def __str__(self) -> str:
        return "\n\n".join(passage.text for passage in self.passages)


@dataclass(slots=True)
class Hint:
    status: Literal["step", "mistake", "solved", "stuck"]
    step: Step | None = None
    before: list[Step] = field(default_factory=list)
    look: list[str] = field(default_factory=list)
    mistakes: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Grade:
    difficulty: Literal["easy", "medium", "hard", "trial"]
    effort: float
    logical: bool
    tiers: list[int]
    techniques: list[str]
    level: int | None = None
    bottleneck: Step | None = None


@dataclass(slots=True)
class Review:
    status: Literal["pass", "fail"]
    unique: bool
    logical: bool
    symmetry: dict[str, list[str]]
    redundant: list[str]
    unused: list[str]
    way_in: list[str]
    spike: bool = False
    size_ok: bool | None = None
    aspect_ok: bool | None = None


@dataclass(slots=True)
class Slot:
    """A place that a player fills in, with a value from `low` to `high`."""

    place: str
    name: str
    ink: str
    low: int
    high: int
    symbols: list[str] | None = None


@dataclass(slots=True)
class Task:
    question: str
    answer: str
    puzzle: str
    metadata: dict[str, Any]
    svg: str | None = None


@dataclass(slots=True)
class Score:
    score: float
    status: Standing
    found: bool
    violations: list[Violation]
    marks: Marks | None = None

    def __float__(self) -> float:
        return self.score


@dataclass(slots=True)
class Move:
    right: bool
    forced: bool
    tier: int | None = None


@dataclass(slots=True)
class Technique:
    technique: str
    name: str
    tier: int
    text: str
    example: str | None = None
    assumes_uniqueness: bool = False


@dataclass(slots=True)
class Rule:
    rule: str
    text: str


@dataclass(slots=True)
class Genre:
    genre: str
    name: str
    japanese: str
    aliases: list[str]
    size: str
    rules: list[Rule]
    notes: str
    example: str
    variants: list[dict[str, str]]
    add: list[Rule]
    drop: list[Rule]


_NESTED = {kind.__name__: kind for kind in (Violation, Statement, Step, Passage, Rule)}


@cache
def _layout(kind: Any) -> list[tuple[str, Any]]:
    """Each field's name, with the class of its value or its items if that is one of these."""
    inner = (str(own.type).removeprefix("list[").rstrip("]").removesuffix(" | None") for own in fields(kind))
    return [(own.name, _NESTED.get(name)) for own, name in zip(fields(kind), inner, strict=True)]


def _built(kind: type[_Result], response: Json) -> _Result:
    values = {}
    for name, nested in _layout(kind):  # type: ignore[arg-type]
        if (value := response.get(name)) is None:
            continue
        if nested is not None:
            value = [_built(nested, item) for item in value] if isinstance(value, list) else _built(nested, value)
        values[name] = value
    return kind(**values)
