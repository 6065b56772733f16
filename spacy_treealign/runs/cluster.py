"""Workers on a Dask cluster. The client cuts the files and writes the output, so they need none."""

import gc
import pickle
import uuid
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from ..errors import InputError
from . import memory
from .job import Job
from .workers import PackedJob, Task, Workers

try:
    import distributed
except ImportError as error:
    cause = "--scheduler needs Dask. Install spacy_treealign with the extra [dask]."
    raise InputError(cause) from error


class _Loaded(PackedJob, distributed.WorkerPlugin):
    """The job, which the scheduler hands to each worker once, also to one that joins later."""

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


def _work(name: str, data: bytes) -> Any:
    """Bad input is returned, since a worker would log it with a traceback."""
    try:
        loaded: Any = distributed.get_worker().plugins[name]
        task, items = pickle.loads(data)
        return task(loaded.job, items)
    except InputError as error:
        return error


def _result(future: Any) -> Any:
    try:
        result = future.result()
    except (distributed.KilledWorker, distributed.CancelledError, OSError) as error:
        cause = f"the cluster failed ({error!r:.200}). Run the same command to resume."
        raise InputError(cause) from error
    if isinstance(result, InputError):
        raise result
    return result


@contextmanager
def cluster_workers(job: Job, scheduler: str, code: Sequence[bytes]) -> Iterator[Workers]:
    """The workers of the scheduler at this address."""
    try:
        client = distributed.Client(scheduler, timeout=15, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"no Dask scheduler answers at {scheduler} ({error})") from error
    name = f"treealign-{uuid.uuid4().hex}"

    def submit(task: Task, number: int, items: Sequence[Any]) -> Callable[[], Any]:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Sending large graph")
            data, key = pickle.dumps((task, items)), f"{name}-{number}"
            return partial(_result, client.submit(_work, name, data, key=key, priority=-number))

    with client:
        client.register_plugin(_Loaded(job, code), name=name)
        try:
            yield Workers(submit, lambda: max(sum(client.nthreads().values()), 1))
        finally:
            if client.status == "running":
                client.unregister_worker_plugin(name)
