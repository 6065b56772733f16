"""A real scheduler and real worker processes, all on loopback."""

import gc
import json
import subprocess
import sys
import time
from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from spacy_treealign import Aligner, InputError, read_corpus
from spacy_treealign.corpus import writer_for
from spacy_treealign.progress import reporting
from spacy_treealign.runs import run as running
from spacy_treealign.runs import workers
from spacy_treealign.runs.job import Job
from spacy_treealign.runs.plan import RunPlan

distributed = pytest.importorskip("distributed")

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class Dask:
    def __init__(self, folder):
        self.folder, self.processes = folder, []
        self.start("dask_scheduler", "--port", "0", "--scheduler-file", folder / "scheduler.json")
        deadline = time.monotonic() + 60
        while not (file := folder / "scheduler.json").exists() or not file.read_text().endswith(
            "}"
        ):
            assert time.monotonic() < deadline
            time.sleep(0.1)
        self.address = json.loads(file.read_text())["address"]

    def start(self, module, *arguments):
        command = [sys.executable, "-m", f"distributed.cli.{module}", *LOOPBACK, *arguments]
        self.processes.append(subprocess.Popen(command, cwd=self.folder, stderr=subprocess.DEVNULL))
        return self.processes[-1]

    def workers(self, count):
        started = [
            self.start("dask_worker", self.address, "--nthreads", "1", "--no-nanny")
            for _ in range(count)
        ]
        with distributed.Client(self.address) as client:
            client.wait_for_workers(
                sum(process.poll() is None for process in self.processes) - 1, 60
            )
        return started


@pytest.fixture(scope="module")
def dask(tmp_path_factory):
    dask = Dask(tmp_path_factory.mktemp("dask"))
    try:
        dask.workers(1)
        yield dask
    finally:
        for process in dask.processes:
            process.kill()
            process.wait()


@pytest.fixture
def run(dask, sample, paper, tmp_path, monkeypatch):
    """Align a copy of the sample in shards of two pairs, on the cluster or else here."""
    monkeypatch.setattr(running, "SHARD", 2)
    for file in sample.parent.glob("*.xml"):
        (tmp_path / file.name).write_bytes(file.read_bytes())

    def run(name, advance=None, aligner=paper):
        corpus = read_corpus(source=tmp_path / "en.xml", target=tmp_path / "de.xml")
        output = writer_for(tmp_path / name, corpus)
        job = Job(aligner)
        if advance is None:
            running.run(corpus, output, job, RunPlan(learn=False))
        else:
            with reporting(lambda *_: nullcontext(advance)):
                running.run(corpus, output, job, RunPlan(scheduler=dask.address, learn=False))
        return (tmp_path / name).read_bytes()

    return run


def after(shards, action):
    calls = []
    return lambda _: calls.append(1) or (len(calls) == shards and action())


def interrupt():
    raise KeyboardInterrupt


def test_a_worker_is_killed_in_mid_run(dask, run):
    (victim,) = dask.workers(1)
    assert run("many.xml", after(10, victim.kill)) == run("one.xml")
    assert victim.wait(10) == -9


def test_workers_collect_garbage_as_the_client_does_until_the_run_ends(dask, run, monkeypatch):
    def thresholds():
        with distributed.Client(dask.address) as client:
            return set(client.run(gc.get_threshold).values())

    before, during = thresholds(), []
    monkeypatch.setattr(workers, "gc", SimpleNamespace(get_threshold=lambda: (12345, 6, 7)))
    run("out.xml", after(1, lambda: during.append(thresholds())))
    assert (during, thresholds()) == ([{(12345, 6, 7)}], before)


def test_an_interrupted_run_resumes_from_its_shards(run, tmp_path, monkeypatch):
    with pytest.raises(KeyboardInterrupt):
        run("out.xml", after(30, interrupt))
    shards = sorted((tmp_path / "out.xml.shards").glob("0*.zip"))
    assert (len(shards), (tmp_path / "out.xml").exists()) == (30, False)
    shards[4].write_bytes(shards[4].read_bytes()[:100])
    made, save = [], running.Checkpoints.save
    monkeypatch.setattr(running.Checkpoints, "save", lambda *a: made.append(a[1]) or save(*a))
    assert run("out.xml", int) == run("one.xml")
    assert made == [4, *range(30, 36)]
    assert not (tmp_path / "out.xml.shards").exists()


def test_it_refuses_to_resume_after_a_change(run, tmp_path):
    with pytest.raises(KeyboardInterrupt):
        run("out.xml", after(2, interrupt))
    with pytest.raises(InputError, match="the model changed"):
        run("out.xml", int, Aligner("fast"))
    trees = tmp_path / "de.xml"
    trees.write_bytes(trees.read_bytes().replace(b'word="die"', b'word="der"', 1))
    with pytest.raises(InputError, match="the input changed"):
        run("out.xml", int)


def test_bad_input_on_a_worker_gets_its_message(run, tmp_path):
    trees = tmp_path / "de.xml"
    trees.write_bytes(trees.read_bytes().replace(b'idref="s9_1"', b'idref="gone"', 1))
    with pytest.raises(InputError, match=r"de\.xml, line \d+: .*'gone'"):
        run("out.xml", int)
