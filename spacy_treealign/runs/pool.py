"""Workers on this machine."""

from __future__ import annotations

import gc
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from threading import Thread

from ..errors import InputError
from ..formats.pairing import PairEntry
from . import memory
from .job import Job, Shard
from .workers import THREADS, PackedJob, Workers

# A forked worker shares the loaded parsers and compiled code. Elsewhere forking is not safe.
START = "fork" if sys.platform == "linux" else "spawn"

_own: list[Job | PackedJob] = []  # in a worker, its job


def _start(job: Job | PackedJob) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the command, which ends us
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    Thread(target=_leave_with_parent, daemon=True).start()
    os.environ.update(dict.fromkeys(THREADS, "1"))
    if torch := sys.modules.get("torch"):  # benepar's, whose threads do not survive a fork
        torch.set_num_threads(1)
    if isinstance(job, PackedJob):
        memory.keep_freed_memory()
        gc.set_threshold(*job.collection)
    gc.freeze()  # or the collector would write to every shared page
    _own.append(job)


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work(entries: Sequence[PairEntry]) -> Shard:
    return (_own[0].job if isinstance(_own[0], PackedJob) else _own[0])(entries)


@contextmanager
def _explaining() -> Iterator[None]:
    try:
        yield
    except BrokenProcessPool as error:
        cause = "a worker died, most likely for want of memory. Try fewer --workers."
        raise InputError(cause) from error


def _result(future: Future[Shard]) -> Shard:
    with _explaining():
        return future.result()


@contextmanager
def local_workers(job: Job, count: int, code: Sequence[bytes]) -> Iterator[Workers]:
    """So many processes, which end with the block."""
    others, context = multiprocessing.active_children(), multiprocessing.get_context(START)
    own = job if START == "fork" else PackedJob(job, code)
    pool = ProcessPoolExecutor(count, context, _start, (own,))

    def submit(number: int, entries: Sequence[PairEntry]) -> Callable[[], Shard]:
        with _explaining():
            return partial(_result, pool.submit(_work, entries))

    try:
        yield Workers(submit, lambda: count)
    except BaseException:
        for process in set(multiprocessing.active_children()) - set(others):
            process.kill()
        raise
    finally:
        pool.shutdown()
