"""Shards on Dask. The client cuts the files and writes the output, so workers need no files."""

from __future__ import annotations

import gc
import logging
import pickle
import uuid
import warnings
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from .. import __version__
from ..aligner import BATCH
from ..arrays.batches import batched
from ..corpus import Corpus
from ..errors import InputError
from ..formats.writers import Writer
from ..models.stored import from_bytes, to_bytes
from . import memory
from .checkpoints import Checkpoints, digest
from .job import Job, Shard, Summary, align_corpus

try:
    import dask
    import distributed
except ImportError as error:
    raise InputError("workers need Dask. Install spacy_treealign with the extra [dask].") from error

SHARD = 2 * BATCH  # pairs
_AHEAD = 3  # shards in flight for each worker thread
_THREADS = ("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS")


class _Loaded(distributed.WorkerPlugin):
    """The job, which the scheduler hands to each worker once, also to one that joins later."""

    def __init__(self, job: Job, code: Sequence[bytes]) -> None:
        self.model, self.device = to_bytes(job.aligner), job.aligner.device
        self.rest = {name: value for name, value in vars(job).items() if name != "aligner"}
        self.code, self.version = code, __version__
        self.collection = gc.get_threshold()  # the command's, which collects garbage seldom

    def setup(self, worker: Any) -> None:
        memory.keep_freed_memory()
        self._swap_collection()

    def teardown(self, worker: Any) -> None:
        """Other work on a shared cluster gets the worker back as it was."""
        memory.return_freed_memory()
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
        return Job(from_bytes(self.model, device=self.device), **self.rest)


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
    writer: Writer,
    job: Job,
    *,
    workers: int | None = None,
    scheduler: str | None = None,
    code: Sequence[Path] = (),
) -> Summary:
    """`align_corpus` on local workers or on a scheduler's, going on from any finished shards."""
    loaded = _Loaded(job, [file.read_bytes() for file in code])
    options = (
        job.renderer,
        corpus.options,
        job.keep_links,
        job.skip_bad,
        corpus.first,
        corpus.last,
        SHARD,
    )
    signature = {
        "input": digest([*corpus.files, repr(getattr(corpus.pairing, "groups", None)).encode()]),
        "model": digest([loaded.model, __version__.encode(), *loaded.code]),
        "options": digest([repr(options).encode()]),
    }
    done, name = Checkpoints(writer.path, signature), f"treealign-{uuid.uuid4().hex}"
    with _client(workers, scheduler) as client:
        client.register_plugin(loaded, name=name)
        try:
            shards = _shards(client, name, corpus, done)
            summary = align_corpus(corpus, writer, job, shards)
        finally:
            if client.status == "running":
                client.unregister_worker_plugin(name)
    done.remove()
    return summary
