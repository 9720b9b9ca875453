"""Big jobs, with workers forked and spawned, from threads, and inside another pool."""

import os
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files
from itertools import groupby
from multiprocessing import parent_process
from textwrap import dedent

import pytest

from genkit import api
from genkit.core import machine, workers
from genkit.core.errors import GenkitError
from genkit.jobs import rendering

EXAMPLE_PACK = str(files("genkit.templates") / "samples" / "example-pack")


@pytest.fixture(params=["fork", "spawn"])
def eager(request, monkeypatch):
    """Workers start however little there is to do."""
    if request.param == "fork" and not machine.can_fork():
        pytest.skip("This system spawns its processes.")
    monkeypatch.setattr(machine, "can_fork", lambda: request.param == "fork")
    monkeypatch.setattr(workers, "_WORTH_FORKING", 1e-12)
    monkeypatch.setattr(workers, "_WORTH_SPAWNING", 1e-12)


def with_process(task):
    return task, os.getpid()


def failing_at_30(number):
    if number == 30:
        raise GenkitError("thirty")
    return number


def dying_while_it_replies(number):
    if parent_process() and number > 20:
        os._exit(9)
    return bytes(2_000_000)


def test_large_tasks_come_back_in_order_from_every_worker(eager):
    tasks = [bytes([number]) * 300_000 for number in range(60)]
    results, processes = zip(*workers.each_result(with_process, tasks, 60, 2), strict=True)
    assert list(results) == tasks
    assert len(set(processes) - {os.getpid()}) == 2


_SHARED = [["art"] * 100, ["more art"] * 100]


def with_shared_part(number):
    return number, _SHARED[number % 2], bytes(1000)


@pytest.mark.parametrize(("remembered", "most_copies"), [(10**7, 6), (5000, 99)])
def test_a_shared_part_is_sent_once_until_both_ends_forget(monkeypatch, remembered, most_copies):
    if not machine.can_fork():
        pytest.skip("A spawned worker would not see the patched limit.")
    monkeypatch.setattr(workers, "_WORTH_FORKING", 1e-12)
    monkeypatch.setattr(workers, "_BYTES_REMEMBERED", remembered)
    results = list(workers.each_result(with_shared_part, range(200), 200, 2))
    assert results == list(map(with_shared_part, range(200)))
    assert 6 <= len({id(part) for _, part, _ in results}) <= most_copies


def test_an_error_arrives_after_the_results_before_it(eager):
    done = []
    with pytest.raises(GenkitError, match="thirty"):
        done.extend(workers.each_result(failing_at_30, range(99), 99, 2))
    assert done == list(range(30))


def test_a_worker_that_dies_stops_the_run(eager):
    with pytest.raises(GenkitError, match="worker process was stopped"):
        list(map(len, workers.each_result(dying_while_it_replies, range(60), 60, 2)))


def test_uneven_tasks_are_each_done_once_and_neighbours_by_one_worker(eager):
    done = dict(workers.each_when_done(with_process, range(40), 2, pace=1))
    assert sorted(done) == list(range(40))
    processes = [process for process, _ in groupby(done[task] for task in range(40))]
    assert len(processes) == 2 and os.getpid() not in processes


def test_fresh_workers_take_over_a_long_job(monkeypatch):
    monkeypatch.setattr(workers, "_TASKS_A_SHIFT", 4)
    done = list(workers.each_when_done(with_process, range(13), 3, pace=1))
    assert sorted(task for task, _ in done) == list(range(13))
    assert max(Counter(process for _, process in done).values()) <= 4


def test_an_error_stops_uneven_tasks(eager):
    with pytest.raises(GenkitError, match="thirty"):
        list(workers.each_when_done(failing_at_30, range(99), 2, pace=1))


def test_the_number_of_cores_changes_no_byte(eager):
    batch = api.generate("rwby", 20, seed="cores", pins={"15.name": "王小明 Σοφία محمد"})
    assert api.render(batch, cores=2) == api.render(batch, cores=1)


def test_pictures_and_a_kit_are_the_same_on_two_cores(eager, tmp_path):
    batch, made = api.generate("kobie", 10, seed="cores"), []
    for cores in (1, 2):
        api.make_kit("kobie", tmp_path / f"{cores}", seed="cores", cores=cores)
        pdfs = [path.read_bytes() for path in sorted((tmp_path / f"{cores}").glob("*.pdf"))]
        made.append([*pdfs, *api.pictures(batch, form="cards", layout="single", cores=cores)])
    assert made[0] == made[1] and len(made[0]) > 13


@pytest.mark.parametrize("form", ["sheets", "cards"])
def test_workers_use_packs(eager, form):
    batch = api.generate("kobie", 20, seed="pack", packs=[EXAMPLE_PACK])
    assert api.render(batch, form=form, cores=2) == api.render(batch, form=form, cores=1)


def test_a_big_job_and_a_convention_are_the_same_on_two_cores(eager, tmp_path, monkeypatch):
    monkeypatch.setattr(rendering, "_MOST_PIECES_KEPT", 0)
    batch = api.generate("kobie", 20, seed="big")
    assert api.render(batch, cores=2) == api.render(batch, cores=1)
    for cores in (1, 2):
        options = {"seed": "s", "game": "kobie", "table_size": 2, "cores": cores}
        api.make_convention(20, tmp_path / str(cores), **options)
    made = [{f.name: f.read_bytes() for f in (tmp_path / n).rglob("*.pdf")} for n in "12"]
    assert len(made[0]) > 10
    assert made[0] == made[1]


def test_threads_get_the_same_bytes_and_pictures_as_one():
    batches = [api.generate(game, 1, seed="threads") for game in ("kobie", "xgear", "rwby")] * 2

    def printed(batch):
        return api.render(batch), list(api.pictures(batch, form="cards", layout="single"))

    with ThreadPoolExecutor(6) as threads:
        together = list(threads.map(printed, batches))
    assert together == list(map(printed, batches[:3])) * 2


def test_a_big_job_runs_inside_a_pool(tmp_path):
    script = """
        import multiprocessing
        from genkit import api
        from genkit.core import workers

        workers._WORTH_FORKING = workers._WORTH_SPAWNING = 1e-12

        def printed(cores):
            return api.render(api.generate("kobie", 20, seed="pool"), cores=cores)

        if __name__ == "__main__":
            with multiprocessing.Pool(1) as pool:
                assert pool.apply(printed, [2]) == printed(1)
    """
    (tmp_path / "script.py").write_text(dedent(script))
    subprocess.run([sys.executable, tmp_path / "script.py"], check=True)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux forks.")
def test_a_stop_that_lands_in_the_fork_is_not_lost():
    script = """
        import os, signal, sys
        from genkit.core.workers import each_result

        def stop():
            os.kill(os.getpid(), signal.SIGTERM)

        signal.signal(signal.SIGTERM, signal.default_int_handler)
        os.register_at_fork(after_in_parent=stop)
        try:
            list(each_result(abs, range(40), 40, cores=2, pace=1))
        except KeyboardInterrupt:
            sys.exit(7)
    """
    assert subprocess.run([sys.executable, "-c", dedent(script)], timeout=30).returncode == 7


def test_items_made_meanwhile_come_from_another_process_and_so_does_their_error():
    def items():
        yield os.getpid()
        raise GenkitError("the second")

    with workers.made_meanwhile(items(), 2, cores=1) as made:
        assert next(made) == os.getpid()
    with workers.made_meanwhile(items(), 2, cores=2) as made:
        assert (next(made) != os.getpid()) == machine.can_fork()
        with pytest.raises(GenkitError, match="the second"):
            next(made)
