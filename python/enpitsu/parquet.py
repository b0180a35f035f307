"""Tasks as Parquet files, which `datasets.load_dataset("parquet", ...)` opens. Needs `enpitsu[parquet]`."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice, tee
from typing import Any

import pyarrow
import pyarrow.fs
import pyarrow.parquet

from ._engine import BATCH
from .batches import tasks
from .generating import Generated

SCHEMA = pyarrow.schema(
    [(name, pyarrow.string()) for name in ("question", "answer", "puzzle", "puzzle_id", "genre", "size", "difficulty")]
    + [
        ("level", pyarrow.int8()),
        ("effort", pyarrow.float64()),
        ("seed", pyarrow.uint64()),
        ("index", pyarrow.uint64()),
    ]
)


def locate(path: str | os.PathLike[str]) -> tuple[Any, str]:
    """The file system of a path or of a URI such as s3://bucket/set, and the path within it."""
    text = os.fspath(path)
    file_system, inner = pyarrow.fs.FileSystem.from_uri(text if "://" in text else os.path.abspath(text))
    return file_system, inner


@contextmanager
def whole_file(path: str | os.PathLike[str]) -> Iterator[Any]:
    """A stream that gets its name only once it is complete. Until then it is hidden, and loaders pass over it."""
    file_system, target = locate(path)
    folder, _, name = target.rpartition("/")
    partial = f"{folder}/.{name}.partial"
    with file_system.open_output_stream(partial) as stream:
        yield stream
    file_system.move(partial, target)


def write_parquet(path: str | os.PathLike[str], puzzles: Iterable[Generated], *, jobs: int | None = None) -> int:
    """Writes a row for each puzzle, a batch at a time, and returns their number."""
    made, asked = tee(puzzles)
    rows = (
        {"question": task.question, "answer": task.answer, **task.metadata, "seed": own.seed, "index": own.index}
        for own, task in zip(made, tasks(asked, jobs=jobs, timeout=None), strict=True)
    )
    count = 0
    with whole_file(path) as stream, pyarrow.parquet.ParquetWriter(stream, SCHEMA) as writer:
        while batch := list(islice(rows, BATCH)):
            writer.write_table(pyarrow.Table.from_pylist(batch, SCHEMA))
            count += len(batch)
    return count
