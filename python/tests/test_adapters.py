import datasets
import enpitsu
import enpitsu.gymnasium
import enpitsu.reasoning_gym
import gymnasium
import pytest
import reasoning_gym
from enpitsu.parquet import write_parquet
from gymnasium.utils.env_checker import check_env


@pytest.mark.parametrize("genre", ["sudoku", "slitherlink", "hashi", "fillomino", "tilepaint"])
def test_an_environment_passes_the_checker_and_pays_one_for_a_solution(genre):
    env = gymnasium.make("enpitsu/Puzzle-v0", genre=genre, size="6x6", difficulty="easy", render_mode="ansi").unwrapped
    check_env(env)
    env.reset(seed=1)
    assert env.step([0, 0, 0])[1] < 0
    total, is_solved = 0, False
    for step in env.puzzle.explain().steps:
        for place, value in step.marks.items():
            if not is_solved:
                observation, reward, is_solved, _, info = env.step(env.action_for(place, value))
                assert info["right"] and observation in env.observation_space
                total += reward
    assert is_solved and total == pytest.approx(1)


def test_reasoning_gym_makes_and_scores_entries():
    def make():
        return reasoning_gym.create_dataset("enpitsu", genre="akari", options={"size": "5x5"}, size=4, seed=1)

    entries, score = list(make()), reasoning_gym.get_score_answer_fn("enpitsu")
    assert entries == list(make()) and len({entry["question"] for entry in entries}) == 4
    assert [(score(entry["answer"], entry), score(None, entry)) for entry in entries] == [(1, 0)] * 4


def test_datasets_opens_the_parquet(tmp_path):
    path = tmp_path / "tasks.parquet"
    assert write_parquet(path, enpitsu.generate_many("hitori", 30, size="5x5", seed=2)) == 30
    rows = datasets.load_dataset("parquet", data_files=str(path), cache_dir=str(tmp_path / "cache"), split="train")
    assert list(rows["index"]) == list(range(30))
    assert {scored.score for scored in enpitsu.score_many(rows["puzzle"], rows["answer"])} == {1}
