"""The time and peak memory of a process on so many cores. It needs Linux and GNU time."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

COMMAND = (sys.executable, "-m", "spacy_treealign")
_THREADS = ("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS")


class Run(NamedTuple):
    seconds: float  # of CPU time, which other work on the machine changes least
    wall_seconds: float
    megabytes: float
    output: str


def timed(command: Sequence[object], *, cores: int = 1, cwd: Path | None = None, **env: str) -> Run:
    allowed = ",".join(map(str, sorted(os.sched_getaffinity(0))[-cores:]))
    # A process inherits its parent's peak memory, so the small `time` stands between the two.
    wrapped = [
        "taskset",
        "--cpu-list",
        allowed,
        "time",
        "--format",
        "\n%U %S %M",
        *map(str, command),
    ]
    start = time.perf_counter()
    result = subprocess.run(
        wrapped,
        cwd=cwd,
        env=os.environ | dict.fromkeys(_THREADS, "1") | env,
        capture_output=True,
        errors="replace",
    )
    if result.returncode:
        raise RuntimeError(f"{command} failed:\n{result.stderr[-2000:]}")
    user, system, kilobytes = map(float, result.stderr.split()[-3:])
    return Run(user + system, time.perf_counter() - start, kilobytes / 1024, result.stdout)


def cost(run: Run) -> str:
    return f"{run.seconds:.3g} s, {run.megabytes:,.0f} MB"
