"""How many cores to compute with, unless a user says."""

import os

MOST_CORES = 8  # a batch is too small to share among more threads, and each worker holds an encoder


def default_cores() -> int:
    """Those that this process may use, up to `OMP_NUM_THREADS` or else `MOST_CORES`."""
    asked = os.environ.get("OMP_NUM_THREADS", "")
    return min(os.process_cpu_count() or 1, (asked.isdecimal() and int(asked)) or MOST_CORES)
