"""Workers on this machine.

Each has a pipe of its own, which breaks when it dies. The standard library's process pools share
their pipes, and hang if a worker is ended at the wrong moment, as by Ctrl-C or want of memory.
"""

import gc
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from multiprocessing.connection import Connection
from queue import SimpleQueue
from threading import Thread
from typing import Any

from ..errors import InputError
from . import memory
from .job import Job
from .workers import THREADS, PackedJob, Task, Workers

# A forked worker shares the loaded parsers and compiled code. Elsewhere forking is not safe.
START = "fork" if sys.platform == "linux" else "spawn"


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


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _serve(job: Job | PackedJob, pipe: Connection) -> None:
    """A worker's life. Any error but one of the input ends it, with its traceback."""
    _start(job)
    while True:
        try:
            task, items = pipe.recv()
            pipe.send(task(job.job if isinstance(job, PackedJob) else job, items))
        except InputError as error:
            pipe.send(error)
        except EOFError, ConnectionError:  # the command has ended
            return


def _ask(idle: SimpleQueue[Connection], task: Task, items: Sequence[Any]) -> Any:
    pipe = idle.get()
    try:
        pipe.send((task, items))
        result = pipe.recv()
    except (EOFError, OSError) as error:
        raise InputError("a worker died. If memory is short, try fewer --workers.") from error
    finally:
        idle.put(pipe)
    if isinstance(result, InputError):
        raise result
    return result


@contextmanager
def local_workers(job: Job, count: int, code: Sequence[bytes]) -> Iterator[Workers]:
    """So many processes, which end with the block."""
    context: Any = multiprocessing.get_context(START)
    own = job if START == "fork" else PackedJob(job, code)
    idle, threads = SimpleQueue[Connection](), ThreadPoolExecutor(count)

    def submit(task: Task, number: int, items: Sequence[Any]) -> Callable[[], Any]:
        return threads.submit(_ask, idle, task, items).result

    with ExitStack() as ending:  # which runs backwards: the workers end first
        ending.callback(threads.shutdown, cancel_futures=True)
        for _ in range(count):
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(own, theirs))
            with theirs:
                process.start()
            ending.callback(process.join)
            ending.callback(process.kill)
            idle.put(ours)
        yield Workers(submit, lambda: count)
