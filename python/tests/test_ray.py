import threading
import time

import enpitsu
import psutil
import pyarrow.parquet
import pytest
import ray
from enpitsu.parquet import write_parquet
from enpitsu.ray import write_dataset

OPTIONS = {"size": "8x8", "difficulty": "easy", "seed": 5}


@pytest.fixture(scope="module", autouse=True)
def local_ray():
    ray.init(address="local", num_cpus=2, include_dashboard=False, object_store_memory=100 << 20)
    yield
    ray.shutdown()


def rows(folder):
    return [row for shard in sorted(folder.glob("part-*")) for row in pyarrow.parquet.read_table(shard).to_pylist()]


def kill_a_writer(killed, is_over):
    """Kills one of this test's own workers while it has a shard open."""
    while not (killed or is_over.is_set()):
        for worker in psutil.Process().children(recursive=True):
            try:
                if not killed and any(file.path.endswith(".parquet.partial") for file in worker.open_files()):
                    worker.kill()
                    killed.append(worker.pid)
            except psutil.Error:
                continue
        time.sleep(0.01)


def test_rows_are_the_same_however_the_work_is_split_or_stopped(tmp_path):
    write_parquet(tmp_path / "whole.parquet", enpitsu.generate_many("akari", 700, **OPTIONS))
    whole, folder = pyarrow.parquet.read_table(tmp_path / "whole.parquet").to_pylist(), tmp_path / "set"
    killed, is_over = [], threading.Event()
    threading.Thread(target=kill_a_writer, args=(killed, is_over), daemon=True).start()
    assert write_dataset(folder, "akari", 600, shard_size=150, **OPTIONS) == 600
    is_over.set()
    assert killed and rows(folder) == whole[:600]

    sorted(folder.glob("part-*"))[1].unlink()
    assert write_dataset(folder, "akari", 700, shard_size=64, **OPTIONS) == 250
    assert rows(folder) == whole
    assert write_dataset(folder, "akari", 700, **OPTIONS) == 0
    with pytest.raises(enpitsu.InvalidRequestError, match="holds a data set made with"):
        write_dataset(folder, "akari", 700, **{**OPTIONS, "seed": 6})
