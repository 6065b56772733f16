"""Spreading shards over workers, and getting their results back in order."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Protocol

from ..arrays.cores import MOST_CORES, default_cores
from ..errors import InputError
from .job import Job
from .workers import Workers

_AHEAD = 3  # shards under way for each worker
_RECOUNT = 16  # shards, after which the workers are counted again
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


class Finished[Result](Protocol):
    """The results that outlast an interruption, by their shards' numbers."""

    def load(self, number: int) -> Result | None: ...

    def save(self, number: int, result: Result) -> None: ...


@contextmanager
def spread[Item, Result](
    task: Callable[[Job, Sequence[Item]], Result],
    shards: Iterator[Sequence[Item]],
    job: Job,
    plan: RunPlan,
    *,
    needs_parser: Callable[[Item], bool],
    done: Finished[Result] | None = None,
) -> Iterator[Iterator[Result]]:
    """The task's result for each shard, in order. Any workers end with the block.

    Args:
        task: It is sent to the workers, as are the items and the results.
        shards: Lists of items, which are read only a little ahead.
        job: What the task is given, which each worker gets once.
        plan: Says which workers.
        needs_parser: Whether an item is slow enough to make workers pay off soon.
        done: Where results are kept, and taken from in the place of the task.
    """
    count = plan.workers
    if not (count or plan.scheduler):
        count, shards = _workers_worth(job, shards, needs_parser)
    with _workers(job, plan, count or 1) as workers:
        yield _in_order(partial(workers.submit, task), shards, workers.size, done)


def _workers(job: Job, plan: RunPlan, count: int) -> AbstractContextManager[Workers]:
    code = [file.read_bytes() for file in plan.code]
    if plan.scheduler:
        from .cluster import cluster_workers

        return cluster_workers(job, plan.scheduler, code)
    if count > 1:
        from .pool import local_workers

        return local_workers(job, count, code)
    return nullcontext(Workers(lambda task, number, items: partial(task, job, items), lambda: 0))


def _workers_worth[Item](
    job: Job, shards: Iterator[Sequence[Item]], needs_parser: Callable[[Item], bool]
) -> tuple[int, Iterator[Sequence[Item]]]:
    """How many workers pay off, which reading ahead shows, and the same shards."""
    if job.aligner.device != "cpu" or (cores := min(default_cores(), MOST_CORES)) == 1:
        return 1, shards
    start = list(islice(shards, 1))
    each = _WORTH_PARSING if any(map(needs_parser, chain(*start))) else _WORTH_OTHERWISE
    start += islice(shards, cores * each - 1)
    count = len(start) // each
    if count > 1:
        from joblib import cpu_count  # which is slow to import, but knows a container's quota

        count = min(count, cpu_count())
    return count, chain(
        (start.pop(0) for _ in range(len(start))), shards
    )  # keeping none that is done


def _in_order[Item, Result](
    submit: Callable[[int, Sequence[Item]], Callable[[], Result]],
    shards: Iterable[Sequence[Item]],
    size: Callable[[], int],
    done: Finished[Result] | None,
) -> Iterator[Result]:
    """The results, with a bounded number under way."""
    pending: deque[Callable[[], Result]] = deque()

    def start(number: int, items: Sequence[Item]) -> Callable[[], Result]:
        if done is None:
            return submit(number, items)
        if (earlier := done.load(number)) is not None:
            return lambda: earlier
        return partial(_saved, done, number, submit(number, items))

    for number, items in enumerate(shards):
        if not number % _RECOUNT:
            most = _AHEAD * size()
        pending.append(start(number, items))
        while len(pending) > most:
            yield pending.popleft()()
    while pending:
        yield pending.popleft()()


def _saved[Result](done: Finished[Result], number: int, wait: Callable[[], Result]) -> Result:
    done.save(number, result := wait())
    return result
