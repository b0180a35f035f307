import json
import os
import pickle
import re
import signal
import subprocess
import sys
import threading
from pathlib import Path

import enpitsu
import pytest
from enpitsu import Puzzle

ENDLESS = Puzzle("https://puzz.link/p?slither/40/40/")
COMMAND = Path(sys.executable).with_name("enpitsu")


@pytest.mark.parametrize("genre", enpitsu.genres(), ids=lambda genre: genre.genre)
def test_every_genre_goes_through_every_verb(genre):
    puzzle = Puzzle(genre.example)
    solved, task = puzzle.solve(), puzzle.task()
    assert solved.status == "unique" and puzzle.check(solved.solutions[0]) and not puzzle.check({})
    assert puzzle.check(puzzle.marks(solved.solutions[0]))
    assert puzzle.score(task.answer).score == 1 and puzzle.score(task.question).score == 0
    assert puzzle.explain().steps[0].sets[0].place and puzzle.hint().step.text
    assert puzzle.grade().logical and puzzle.review().unique
    assert puzzle._repr_svg_().startswith("<svg")


def test_errors_come_by_kind_and_say_where():
    with pytest.raises(enpitsu.PuzzleSyntaxError) as caught:
        Puzzle("slitherlink\n[grid]\n3 q")
    assert (pickle.loads(pickle.dumps(caught.value)).line, caught.value.column) == (3, 3)
    with pytest.raises(enpitsu.UnknownGenreError, match="nanro"):
        enpitsu.generate("nanor")
    with pytest.raises(enpitsu.InvalidRequestError, match="'dificulty' is no option"):
        enpitsu.generate("nanro", dificulty="easy")
    with pytest.raises(enpitsu.NotUniqueError):
        Puzzle("slitherlink\n[grid]\n. .").key(rows=[1])
    with pytest.warns(enpitsu.EnpitsuWarning, match="title"):
        Puzzle("slitherlink\ntitle: Mine\n[grid]\n3 3").convert("link")


def test_puzzles_and_results_are_pickled():
    made = enpitsu.generate("nanro", size="5x5", seed=1, lang="ja")
    for thing in (made, made.puzzle.explain(), made.puzzle.task()):
        assert pickle.loads(pickle.dumps(thing)) == thing
    assert not pickle.loads(pickle.dumps(made.puzzle)).hint().step.text.isascii()


@pytest.mark.parametrize("reply", [None, 7, "", "\ud800", b"\xff", {"a": [1]}, "[" * 10_000, "r1c1-" * 1000])
def test_no_reply_raises(reply):
    assert Puzzle("masyu\n[grid]\n. .\n. .").score(reply).score == 0


def test_a_parsed_array_is_a_reply_and_a_move_is_judged():
    puzzle = Puzzle("nurikabe\n[grid]\n1 .\n. .")
    assert float(puzzle.score([[0, 1], [1, 1]])) == 1
    assert puzzle.judge_move("r1c2", 1) == enpitsu.Move(right=True, forced=True, tier=1)
    assert not puzzle.judge_move("r1c2", 0).right


def test_time_runs_out():
    solved = ENDLESS.solve(count=10**9, timeout=0.05)
    assert solved.status == "unknown" or solved.cut_short
    with pytest.raises(TimeoutError):
        enpitsu.generate("slitherlink", size="200x200", difficulty="hard", timeout=0.01)


@pytest.mark.parametrize(
    "work",
    [
        lambda: ENDLESS.solve(count=10**9, timeout=None),
        lambda: list(enpitsu.generate_many("slitherlink", 10**6, size="60x60", difficulty="hard", timeout=None)),
    ],
)
def test_ctrl_c_stops_the_work_and_other_threads_run_meanwhile(work):
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        work()


def test_a_batch_is_what_single_calls_and_the_command_give():
    options = {"size": "5x5", "difficulty": "easy", "seed": 3}
    batch = list(enpitsu.generate_many("masyu", 60, **options))
    assert batch[17] == enpitsu.generate("masyu", index=17, **options)
    assert {solved.status for solved in enpitsu.solve_many(batch)} == {"unique"}
    assert [grade.effort for grade in enpitsu.grade_many(batch)] == [made.effort for made in batch]
    flags = [f"--{name}={value}" for name, value in options.items()]
    output = subprocess.run(
        [COMMAND, "generate", "masyu", "--json", "-n40", "--distinct", *flags], capture_output=True, check=True
    )
    distinct = list(enpitsu.generate_many("masyu", 40, distinct=True, **options))
    assert [made.index for made in distinct] == [json.loads(line)["index"] for line in output.stdout.splitlines()]
    assert len({made.puzzle.id for made in distinct}) == 40


def test_the_command_keeps_its_exit_codes():
    assert subprocess.run([COMMAND, "solve", "https://puzz.link/p?slither/2/2/"], check=False).returncode == 1


def test_pictures_and_print():
    puzzle = Puzzle("slitherlink\n[grid]\n3 3")
    assert puzzle.render("png").startswith(b"\x89PNG") and b"<svg" in puzzle.walkthrough()
    assert enpitsu.book([puzzle], "Mine").startswith(b"%PDF") and b"<svg" in enpitsu.guide("masyu")
    assert puzzle.edit({"edit": "turn", "way": "clockwise"}).size == (1, 2)


def test_the_code_of_the_manual_runs(tmp_path):
    blocks = re.findall(r"```python\n(.*?)```", (Path(__file__).parents[2] / "docs/python.md").read_text(), re.DOTALL)
    outputs = [
        subprocess.run(
            [sys.executable, "-c", block], cwd=tmp_path, stdout=subprocess.PIPE, text=True, check=True
        ).stdout
        for block in blocks
    ]
    assert outputs[0] == "1.0\n"
