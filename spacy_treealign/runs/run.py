"""A whole run: learn the words, cut the corpus into shards, and write their results in order."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from .. import __version__
from ..aligner import BATCH
from ..arrays.batches import batched
from ..corpus import Corpus
from ..errors import InputError
from ..formats.pairing import PairEntry
from ..formats.pipes import is_stream
from ..formats.writers import Writer
from ..models.stored import from_bytes, to_bytes
from .checkpoints import Checkpoints, digest
from .job import Job, Shard, align_corpus, prepare
from .summary import Summary
from .workers import Workers

SHARD = BATCH  # pairs
_AHEAD = 3  # shards under way for each worker
_RECOUNT = 16  # shards, after which the workers are counted again
_MOST_WORKERS = 8  # by default, since each holds an encoder
# The shards that it takes to pay for one more worker. An encoder has threads of its own.
_WORTH_PARSING, _WORTH_OTHERWISE = 2, 8


@dataclass(kw_only=True)
class RunPlan:
    """How a job is run. None of `workers` and `scheduler` changes the output.

    Attributes:
        workers: The number of local processes. By default a large corpus gets one for each core.
        scheduler: The address of a Dask scheduler, whose workers take their place.
        code: The user's Python files, which workers run first.
        lexicon: The two files of a Moses lexicon.
        learn: Whether to learn word statistics from the corpus. By default, if they are needed.
    """

    workers: int | None = None
    scheduler: str | None = None
    code: Sequence[Path] = ()
    lexicon: Sequence[Path] = ()
    learn: bool | None = None

    def __post_init__(self) -> None:
        if self.workers and self.scheduler:
            raise InputError("give --workers for local processes or --scheduler, not both")


def run(corpus: Corpus, writer: Writer, job: Job, plan: RunPlan) -> Summary:
    """Align a corpus. Given workers or a scheduler, go on from what an earlier run has finished."""
    can_resume = (plan.workers or plan.scheduler) and not is_stream(writer.path)
    done = Checkpoints(writer.path, _signature(corpus, job, plan)) if can_resume else None
    if done and (model := done.load_model()):
        job.aligner = from_bytes(model, device=job.aligner.device)
    else:
        prepare(job, corpus, plan.lexicon, plan.learn)
        if done:
            done.model = to_bytes(job.aligner)
    shards: Iterator[list[PairEntry]] = batched(corpus.entries(), SHARD)
    count, code = plan.workers, [file.read_bytes() for file in plan.code]
    if not (count or plan.scheduler):
        count, shards = _workers_worth(job, shards)
    with ExitStack() as stack:
        if plan.scheduler:
            from .cluster import cluster_workers

            workers = stack.enter_context(cluster_workers(job, plan.scheduler, code))
        elif count and count > 1:
            from .pool import local_workers

            workers = stack.enter_context(local_workers(job, count, code))
        else:
            workers = Workers(lambda number, entries: lambda: job(entries), lambda: 0)
        summary = align_corpus(corpus, writer, job, _results(shards, workers, done))
    if done:
        done.remove()
    return summary


def _signature(corpus: Corpus, job: Job, plan: RunPlan) -> dict[str, str]:
    options = job.renderer, job.keep_links, job.skip_bad, corpus.options, plan.learn, SHARD
    return {
        "input": digest([*corpus.files, *plan.lexicon]),
        "model": digest([to_bytes(job.aligner), __version__.encode(), *plan.code]),
        "options": digest([repr((*options, corpus.first, corpus.last)).encode()]),
    }


def _workers_worth(
    job: Job, shards: Iterator[list[PairEntry]]
) -> tuple[int, Iterator[list[PairEntry]]]:
    """How many workers pay off, which reading ahead shows, and the same shards."""
    start = list(islice(shards, 1))
    passages = (passage for shard in start for entry in shard for passage in entry.passages)
    each = _WORTH_PARSING if any(own.analyser.pipeline for own in passages) else _WORTH_OTHERWISE
    if job.aligner.device != "cpu" or (cores := _cores()) == 1:
        return 1, _handed_on(start, shards)
    start += islice(shards, cores * each - 1)
    count = len(start) // each
    if count > 1:
        from joblib import cpu_count  # which is slow to import, but knows a container's quota

        count = min(count, cpu_count())
    return count, _handed_on(start, shards)


def _handed_on(
    start: list[list[PairEntry]], rest: Iterator[list[PairEntry]]
) -> Iterator[list[PairEntry]]:
    """Both in turn, keeping no shard that is done."""
    return chain((start.pop(0) for _ in range(len(start))), rest)


def _cores() -> int:
    """Those that this process may use."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    asked = os.environ.get("OMP_NUM_THREADS", "")
    return min(cores or 1, (asked.isdecimal() and int(asked)) or _MOST_WORKERS, _MOST_WORKERS)


def _results(
    shards: Iterable[list[PairEntry]], workers: Workers, done: Checkpoints | None
) -> Iterator[Shard]:
    """The results in order, with a bounded number under way."""
    pending: deque[tuple[int, Shard | Callable[[], Shard]]] = deque()

    def collect() -> Shard:
        number, result = pending.popleft()
        if isinstance(result, Shard):
            return result
        shard = result()
        if done:
            done.save(number, shard)
        return shard

    for number, entries in enumerate(shards):
        if not number % _RECOUNT:
            most = _AHEAD * workers.size()
        pending.append((number, (done and done.load(number)) or workers.submit(number, entries)))
        while len(pending) > most:
            yield collect()
    while pending:
        yield collect()
