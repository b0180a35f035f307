"""A data set of reasoning-gym, which importing this registers as "enpitsu". Needs `enpitsu[reasoning-gym]`."""

from dataclasses import dataclass, field
from typing import Any

from reasoning_gym.dataset import ProceduralDataset
from reasoning_gym.factory import register_dataset

from .generating import Options, generate
from .puzzle import Puzzle

NAME = "enpitsu"


@dataclass
class Config:
    """`size` is the number of entries, as in every data set there. That of the board goes in `options`."""

    genre: str = "sudoku"
    options: Options = field(default_factory=Options)
    seed: int | None = None
    size: int = 500


class Dataset(ProceduralDataset):  # type: ignore[misc]
    def __init__(self, config: Config) -> None:
        super().__init__(config=config, seed=config.seed, size=config.size)

    def __getitem__(self, index: int) -> dict[str, Any]:
        task = generate(
            self.config.genre, seed=self.seed, index=index, timeout=None, **self.config.options
        ).puzzle.task()
        metadata = {"source_dataset": NAME, "source_index": index, **task.metadata}
        # There, `difficulty` holds the settings of a data set.
        metadata["difficulty"] = {name: metadata[name] for name in ("difficulty", "level", "size")}
        return {"question": task.question, "answer": task.answer, "metadata": metadata}

    def score_answer(self, answer: str | None, entry: dict[str, Any]) -> float:
        return Puzzle(entry["metadata"]["puzzle"]).score(answer).score


register_dataset(NAME, Dataset, Config)
