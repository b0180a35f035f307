"""A Gymnasium environment, which importing this registers as "enpitsu/Puzzle-v0". Needs `enpitsu[gymnasium]`."""

from __future__ import annotations

import string
from typing import TYPE_CHECKING, Any

import gymnasium
import numpy
from gymnasium import spaces

from ._engine import call
from .errors import InvalidRequestError
from .generating import Options, generate
from .puzzle import Puzzle

if TYPE_CHECKING:
    from typing_extensions import Unpack

Observation = dict[str, Any]
#: In `marks`, a place with nothing written. In `low` and `high`, one where nothing can be.
NOTHING = -1
#: Characters of the puzzle's text for each cell, with room to spare.
TEXT_A_CELL = 80
#: An episode is cut off after this many moves for each place that can be filled in.
MOVES_A_SLOT = 3


class PuzzleEnv(gymnasium.Env[Observation, Any]):
    """A new puzzle each episode, of a genre that is set on a grid, filled in a move at a time.

    An action is (y, x, value) on a lattice of half cells, on which cells are at odd y and x, and edges between them.
    A right move is written, and earns its share of the solution. A wrong one is not, and costs as much. The shares add up
    to 1, and dots and crosses have none.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012 (Gymnasium declares it so)

    def __init__(self, genre: str = "sudoku", render_mode: str | None = None, **options: Unpack[Options]) -> None:
        self.genre, self.options, self.render_mode = genre, options, render_mode
        sample = generate(genre, seed=0, **options).puzzle
        if "board" not in call("draft", {"puzzle": sample.text}):
            raise InvalidRequestError(f"{genre} has words, sums or shapes beside its grid; use its tasks instead")
        width, height = sample.size
        self._shape = (2 * height + 1, 2 * width + 1)
        is_numbered = any(slot.ink in ("number", "order") for slot in sample.slots)
        most = width * height if is_numbered else max(slot.high for slot in sample.slots)
        lattice = spaces.Box(NOTHING, most, self._shape, numpy.int32)
        text = spaces.Text(TEXT_A_CELL * (width + 2) * (height + 2), charset=string.printable)
        self.observation_space = spaces.Dict({"puzzle": text, "marks": lattice, "low": lattice, "high": lattice})
        self.action_space = spaces.MultiDiscrete([*self._shape, most + 1])

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        made = generate(self.genre, seed=int(self.np_random.integers(2**63)), timeout=None, **self.options)
        self.puzzle: Puzzle = made.puzzle
        opened = self.puzzle._opened
        self._slots = {_position(slot, opened["cell"]): slot for slot in opened["slots"]}
        self._objects = {place: places for places in opened["objects"] for place in places}
        self._solution = call("assess", self.puzzle._request(), None)["marks"]
        self._marks: dict[str, int] = {}
        self._moves_left = MOVES_A_SLOT * len(self._slots)
        self._earned = 0.0
        return self._observe(), {"question": self.puzzle.task().question}

    def action_for(self, place: str, value: int) -> Any:
        """The action that writes a value at a place such as "r2c3" or "r2c3-r2c4"."""
        for position, slot in self._slots.items():
            if slot["place"] == place:
                return numpy.array([*position, value])
        raise InvalidRequestError(f"nothing is written at {place!r}")

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        y, x, value = map(int, action)
        slot, share = self._slots.get((y, x)), 1 / max(len(self._solution), 1)
        move = self.puzzle.judge_move(slot["place"], value, self._marks, timeout=None) if slot else None
        info = {
            "right": bool(move and move.right),
            "forced": bool(move and move.forced),
            "tier": (move and move.tier) or 0,
        }
        reward, is_solved = -share, False
        if slot and info["right"]:
            for place in self._objects.get(slot["place"], [slot["place"]]):
                self._marks[place] = max(value, self._marks.get(place, 0))
            is_solved = bool(self.puzzle.check(self._marks))
            done = sum(self._marks.get(place) == own for place, own in self._solution.items())
            earned = 1.0 if is_solved else done * share
            reward, self._earned = earned - self._earned, earned
        self._moves_left -= 1
        return self._observe(), reward, is_solved, self._moves_left <= 0 and not is_solved, info

    def render(self) -> Any:
        return self.puzzle.convert("text", self._marks) if self.render_mode == "ansi" else None

    def _observe(self) -> Observation:
        layers = {name: numpy.full(self._shape, NOTHING, numpy.int32) for name in ("marks", "low", "high")}
        for position, slot in self._slots.items():
            layers["marks"][position] = self._marks.get(slot["place"], NOTHING)
            layers["low"][position], layers["high"][position] = slot["low"], slot["high"]
        return {"puzzle": self.puzzle.text, **layers}


def _position(slot: dict[str, Any], cell: float) -> tuple[int, int]:
    """The middle of a slot, in half cells."""
    x, y = numpy.mean(slot.get("ends") or slot["outline"][0], axis=0)
    return round(2 * y / cell), round(2 * x / cell)


gymnasium.register("enpitsu/Puzzle-v0", "enpitsu.gymnasium:PuzzleEnv")
