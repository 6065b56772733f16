"""Shards on Dask. The client cuts the files and writes the output, so workers need no files."""

from __future__ import annotations

import ctypes
import gc
import logging
import os
import pickle
import platform
import uuid
import warnings
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from .. import __version__
from ..aligner import BATCH, Aligner
from ..batches import batched
from ..corpus import Corpus
from ..corpus.writing import Output
from ..errors import InputError
from .checkpoints import Checkpoints, digest
from .job import Job, Shard, Summary, align_corpus

try:
    import dask
    import distributed
except ImportError as error:
    raise InputError("workers need Dask. Install spacy_treealign with the extra [dask].") from error

SHARD = 2 * BATCH  # pairs
_AHEAD = 3  # shards in flight for each worker thread
_GLIBC_DEFAULT = 128 << 10  # bytes, for each of the allocator's three sizes
_THREADS = ("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS")


def _set_allocator(mmap_threshold: int, trim_threshold: int, top_pad: int) -> None:
    if platform.libc_ver()[0] == "glibc":
        for option, size in ((-3, mmap_threshold), (-1, trim_threshold), (-2, top_pad)):
            ctypes.CDLL(None).mallopt(option, size)


class _Loaded(distributed.WorkerPlugin):
    """The job, which the scheduler hands to each worker once, also to one that joins later."""

    def __init__(self, job: Job, code: Sequence[bytes]) -> None:
        self.model, self.device = job.aligner.to_bytes(), job.aligner.device
        self.rest = {name: value for name, value in vars(job).items() if name != "aligner"}
        self.code, self.version = code, __version__
        self.collection = gc.get_threshold()  # the command's, which collects garbage seldom

    def setup(self, worker: Any) -> None:
        """Dask has glibc give back each freed array, and the page faults halve a worker's speed."""
        _set_allocator(mmap_threshold=32 << 20, trim_threshold=256 << 20, top_pad=64 << 20)
        self._swap_collection()

    def teardown(self, worker: Any) -> None:
        """Other work on a shared cluster gets the worker back as it was."""
        trim_threshold = int(os.environ.get("MALLOC_TRIM_THRESHOLD_", _GLIBC_DEFAULT))
        _set_allocator(_GLIBC_DEFAULT, trim_threshold, _GLIBC_DEFAULT)
        self._swap_collection()

    def _swap_collection(self) -> None:
        before = gc.get_threshold()
        gc.set_threshold(*self.collection)
        self.collection = before

    @cached_property
    def job(self) -> Job:
        if self.version != __version__:
            raise InputError(f"a worker has spacy_treealign {__version__}, not {self.version}")
        for source in self.code:
            exec(source, {"__name__": "treealign_code"})  # the user's own --code
        aligner = Aligner.from_bytes(self.model)
        aligner.device = self.device
        return Job(aligner, **self.rest)


def _work(name: str, entries: bytes) -> Shard | InputError:
    """Bad input is returned, since a worker would log it with a traceback."""
    try:
        loaded: Any = distributed.get_worker().plugins[name]
        return loaded.job(pickle.loads(entries))
    except InputError as error:
        return error


@contextmanager
def _client(workers: int | None, scheduler: str | None) -> Iterator[Any]:
    with ExitStack() as stack:
        place: Any = scheduler
        if scheduler is None:
            # Profiling and its ticks take CPU time from the workers.
            stack.enter_context(dask.config.set({"distributed.worker.profile.enabled": False}))
            cluster = distributed.LocalCluster(
                n_workers=workers,
                threads_per_worker=1,
                memory_limit=0,
                host="127.0.0.1",
                protocol="tcp",
                dashboard_address=None,
                scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
                silence_logs=logging.CRITICAL,
                env=dict.fromkeys(_THREADS, "1"),
            )
            place = stack.enter_context(cluster)
        try:
            client = distributed.Client(place, timeout=15, set_as_default=False)
        except (OSError, ValueError) as error:
            raise InputError(f"no Dask scheduler answers at {scheduler} ({error})") from error
        yield stack.enter_context(client)


def _shards(client: Any, name: str, corpus: Corpus, done: Checkpoints) -> Iterator[Shard]:
    """The shards in order, with a bounded number under way."""
    pending: deque[tuple[int, Any]] = deque()

    def collect() -> Shard:
        number, result = pending.popleft()
        if isinstance(result, Shard):
            return result
        try:
            shard = result.result()
        except (distributed.KilledWorker, distributed.CancelledError, OSError) as error:
            cause = f"the cluster failed ({error!r:.200}). Run the same command to resume."
            raise InputError(cause) from error
        if isinstance(shard, InputError):
            raise shard
        done.save(number, shard)
        return shard

    threads = 0
    for number, entries in enumerate(batched(corpus.entries(), SHARD)):
        if not number % 16:
            threads = max(sum(client.nthreads().values()), 1)
        result = done.load(number)
        if result is None:
            with warnings.catch_warnings():
                warnings.filterwarnings("ignore", "Sending large graph")
                data, key = pickle.dumps(entries), f"{name}-{number}"
                result = client.submit(_work, name, data, key=key, priority=-number)
        pending.append((number, result))
        while len(pending) > _AHEAD * threads:
            yield collect()
    while pending:
        yield collect()


def align_on_cluster(
    corpus: Corpus,
    output: Output,
    job: Job,
    *,
    workers: int | None = None,
    scheduler: str | None = None,
    code: Sequence[Path] = (),
    advance: Callable[[int], object] = int,
) -> Summary:
    """`align_corpus` on local workers or on a scheduler's, going on from any finished shards."""
    loaded = _Loaded(job, [file.read_bytes() for file in code])
    options = job.render, job.split, job.keep_links, job.skip_bad, corpus.first, corpus.last, SHARD
    signature = {
        "input": digest([*corpus.files, repr(getattr(corpus, "groups", None)).encode()]),
        "model": digest([loaded.model, __version__.encode(), *loaded.code]),
        "options": digest([repr(options).encode()]),
    }
    done, name = Checkpoints(output.path, signature), f"treealign-{uuid.uuid4().hex}"
    with _client(workers, scheduler) as client:
        client.register_plugin(loaded, name=name)
        try:
            shards = _shards(client, name, corpus, done)
            summary = align_corpus(corpus, output, job, shards=shards, advance=advance)
        finally:
            if client.status == "running":
                client.unregister_worker_plugin(name)
    done.remove()
    return summary
