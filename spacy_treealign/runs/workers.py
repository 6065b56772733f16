"""What every kind of worker has in common: the job that it loads, and the shards that it gets."""

import gc
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from .. import __version__
from ..errors import InputError
from ..models.stored import from_bytes, to_bytes
from .job import Job

THREADS = ("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS")  # each 1 on a worker

Task = Callable[[Job, Sequence[Any]], Any]  # what a worker does with the job and a shard


class Workers(NamedTuple):
    """Processes that wait for shards.

    Attributes:
        submit: Sends off a task, a shard's number and the shard. Its value waits for the result.
        size: How many shards can be worked on at once, which may change during a run.
    """

    submit: Callable[[Task, int, Sequence[Any]], Callable[[], Any]]
    size: Callable[[], int]


class PackedJob:
    """A job as plain data, with the user's own `--code`, for a process that starts afresh."""

    def __init__(self, job: Job, code: Sequence[bytes]) -> None:
        self.model, self.device = to_bytes(job.aligner), job.aligner.device
        self.rest = {name: value for name, value in vars(job).items() if name != "aligner"}
        self.code, self.version = code, __version__
        self.collection = gc.get_threshold()  # the command's, which collects garbage seldom

    @cached_property
    def job(self) -> Job:
        if self.version != __version__:
            raise InputError(f"a worker has spacy_treealign {__version__}, not {self.version}")
        for source in self.code:
            exec(source, {"__name__": "treealign_code"})
        return Job(from_bytes(self.model, device=self.device), **self.rest)
