"""A data set of any size as Parquet shards, on one machine or a cluster. Needs `enpitsu[ray]`."""

from __future__ import annotations

import argparse
import json
import os
import re
import sys
from typing import TYPE_CHECKING, Any

import pyarrow.fs
import ray.data

from ._native import VERSION
from .errors import EnpitsuError, InvalidRequestError
from .generating import Options, generate, generate_many
from .parquet import locate, whole_file, write_parquet

if TYPE_CHECKING:
    from typing_extensions import Unpack

#: What the rows depend on, kept beside them so that a run with other options cannot mix its own in.
RECIPE = ".enpitsu.json"
_SHARD = re.compile(r"part-(\d+)-(\d+)\.parquet")


def write_dataset(
    path: str | os.PathLike[str],
    genre: str,
    count: int,
    *,
    seed: int = 0,
    shard_size: int = 1000,
    **options: Unpack[Options],
) -> int:
    """Writes puzzles 0 to `count` - 1 of a series into a folder, and returns how many of them were not there yet.

    A row depends only on the options, the seed and its index. So a run that was stopped goes on when it is made again,
    also with another `shard_size` or a larger `count`. On a cluster, every machine must reach the folder.
    """
    if count < 0 or shard_size < 1:
        raise InvalidRequestError("count must be 0 or more, and shard_size 1 or more")
    # A wrong option is told here, and not by every worker.
    genre_id = generate(genre, seed=seed, timeout=None, **options).puzzle.genre
    folder = os.fspath(path).rstrip("/") if "://" in os.fspath(path) else os.path.abspath(path)
    given = {name: value for name, value in options.items() if value is not None}
    shards = _missing(_claim(folder, {"enpitsu": VERSION, "genre": genre, "seed": seed, **given}), count, shard_size)

    def write_shard(shard: dict[str, Any]) -> dict[str, Any]:
        start, stop = int(shard["start"]), int(shard["stop"])
        puzzles = generate_many(genre, stop - start, seed=seed, start=start, jobs=1, timeout=None, **options)
        return {genre_id: write_parquet(f"{folder}/part-{start:012}-{stop:012}.parquet", puzzles, jobs=1)}

    if shards:
        work = ray.data.from_items(shards, override_num_blocks=len(shards))
        work.map(write_shard).materialize()
    return sum(shard["stop"] - shard["start"] for shard in shards)


def _claim(folder: str, recipe: dict[str, Any]) -> list[tuple[int, int]]:
    """Makes the folder that of a recipe, and returns the ranges of the shards that it has, in order."""
    file_system, inner = locate(folder)
    file_system.create_dir(inner)
    names = [file.base_name for file in file_system.get_file_info(pyarrow.fs.FileSelector(inner))]
    if RECIPE in names:
        with file_system.open_input_stream(f"{inner}/{RECIPE}") as stream:
            if (earlier := json.loads(stream.read())) != json.loads(json.dumps(recipe)):
                raise InvalidRequestError(f"{folder} holds a data set made with {earlier}; choose another folder")
    elif any(not name.startswith(".") for name in names):
        raise InvalidRequestError(f"{folder} holds other files; choose an empty folder")
    else:
        with whole_file(f"{folder}/{RECIPE}") as stream:
            stream.write(json.dumps(recipe).encode())
    return sorted((int(shard[1]), int(shard[2])) for name in names if (shard := _SHARD.fullmatch(name)))


def _missing(present: list[tuple[int, int]], count: int, shard_size: int) -> list[dict[str, int]]:
    if present and present[-1][1] > count:
        raise InvalidRequestError(f"the folder has rows up to {present[-1][1]}, which is more than the count")
    gaps = zip([0, *(stop for _, stop in present)], [*(start for start, _ in present), count], strict=True)
    return [
        {"start": start, "stop": min(start + shard_size, end)}
        for first, end in gaps
        for start in range(first, end, shard_size)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="enpitsu-dataset", description="Write tasks as Parquet shards, or go on with a run."
    )
    parser.add_argument("genre")
    parser.add_argument("path", help="a folder, or a URI such as s3://bucket/set")
    parser.add_argument("--count", type=int, required=True)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--shard-size", type=int, default=1000, help="rows in a file")
    parser.add_argument("--level", type=int)
    for name in ("size", "difficulty", "technique", "symmetry", "lang"):
        parser.add_argument(f"--{name}")
    for name in ("add", "drop"):
        parser.add_argument(f"--{name}", action="append", metavar="RULE")
    try:
        arguments = {name: value for name, value in vars(parser.parse_args()).items() if value is not None}
        print(f"wrote {write_dataset(**arguments)} rows")
    except (EnpitsuError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
