"""Measures the installed package, and prints Markdown tables.

The one argument is the `enpitsu` command of the same build, whose times are those of a call from Rust.
"""

import json
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import enpitsu
import reasoning_gym

CALLS = 2000
#: Their name, and ours with the options that make a like puzzle.
SHARED: dict[str, tuple[str, enpitsu.Options]] = {
    "sudoku": ("sudoku", {"size": "9x9", "difficulty": "easy"}),
    "mini_sudoku": ("sudoku", {"size": "4x4", "difficulty": "easy"}),
}


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def overhead(command: str) -> None:
    made = enpitsu.generate("masyu", size="6x6", difficulty="easy", seed=1)
    puzzle = enpitsu.Puzzle(made.puzzle.text)
    reply = puzzle.task().answer
    calls: dict[str, tuple[Callable[[], object], dict[str, object]]] = {
        "solve": (puzzle.solve, {}),
        "check": (partial(puzzle.check, made.solution), {"solution": made.solution}),
        "score": (partial(puzzle.score, reply), {"reply": reply}),
        "grade": (puzzle.grade, {}),
        "explain": (puzzle.explain, {}),
    }
    print("| A 6x6 Masyu, median µs | From Rust | From Python | More |\n| --- | --- | --- | --- |")
    for verb, (work, fields) in calls.items():
        lines = (json.dumps({"puzzle": puzzle.text, **fields}) + "\n") * CALLS
        output = subprocess.run(
            [command, verb, "--json", "-j1", "-"], input=lines, capture_output=True, text=True, check=True
        )
        native = 1e3 * statistics.median(json.loads(line)["ms"] for line in output.stdout.splitlines())
        ours = 1e6 * statistics.median(seconds(work) for _ in range(CALLS))
        print(f"| `{verb}` | {native:.0f} | {ours:.0f} | {ours - native:.0f} |")


def scale() -> None:
    def batch(count: int, jobs: int, size: str) -> None:
        for _ in enpitsu.generate_many("akari", count, size=size, difficulty="easy", seed=1, jobs=jobs):
            pass

    def threads(count: int) -> None:
        with ThreadPoolExecutor(count) as pool:
            list(
                pool.map(lambda index: enpitsu.generate("akari", difficulty="easy", seed=1, index=index), range(CALLS))
            )

    print("\n| Measure | Result |\n| --- | --- |")
    for count in (10_000, 100_000):
        batch(count, 2, "5x5")
        print(f"| Peak MB after {count:,} puzzles | {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} |")
    one, two = (seconds(partial(batch, CALLS, jobs, "10x10")) for jobs in (1, 2))
    print(f"| Two threads beside one, in a batch | {one / two:.2f} |")
    one, two = (seconds(partial(threads, count)) for count in (1, 2))
    print(f"| Two threads of Python beside one | {one / two:.2f} |")


def beside_reasoning_gym() -> None:
    count = 200
    print("\n| Tasks a second, one thread | reasoning-gym | enpitsu |\n| --- | --- | --- |")
    for name, (genre, options) in SHARED.items():
        theirs = seconds(partial(list, reasoning_gym.create_dataset(name, size=count, seed=1)))
        ours = seconds(
            partial(list, enpitsu.tasks(enpitsu.generate_many(genre, count, seed=1, jobs=1, **options), jobs=1))
        )
        print(f"| `{name}` | {count / theirs:.0f} | {count / ours:.0f} |")


if __name__ == "__main__":
    overhead(sys.argv[1])
    scale()
    beside_reasoning_gym()
