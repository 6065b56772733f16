"""The time and peak memory of a whole process, on a fixed number of cores. It needs Linux."""

from __future__ import annotations

import os
import subprocess
import time
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

_THREADS = ("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS")


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def timed(command: Sequence[object], *, cores: int = 1, cwd: Path | None = None, **env: str) -> Run:
    allowed = ",".join(map(str, sorted(os.sched_getaffinity(0))[-cores:]))
    with TemporaryFile("w+") as out, TemporaryFile("w+", errors="replace") as errors:
        start = time.perf_counter()
        process = subprocess.Popen(
            ["taskset", "--cpu-list", allowed, *map(str, command)],
            stdout=out,
            stderr=errors,
            cwd=cwd,
            env=os.environ | dict.fromkeys(_THREADS, "1") | env,
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - start, status
        out.seek(0)
        errors.seek(0)
        if status:
            raise RuntimeError(f"{command} failed:\n{errors.read()[-2000:]}")
        return Run(seconds, usage.ru_maxrss / 1024, out.buffer.read().decode(errors="replace"))
