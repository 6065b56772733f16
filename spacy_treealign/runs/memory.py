"""glibc's allocator, tuned for processes that do nothing but align.

Aligning frees and takes megabytes at a time. Giving each array back to the system costs a twelfth
of a run's time in page faults, and half of it under Dask's settings.
"""

import ctypes
import os
import sys

_TRIM_THRESHOLD, _TOP_PAD, _MMAP_THRESHOLD = -1, -2, -3  # the options of mallopt(3)
_DEFAULT = 128 << 10  # bytes, for each of the three


def keep_freed_memory() -> None:
    """Keep up to 256 MB that was freed, for reuse."""
    _set({_MMAP_THRESHOLD: 32 << 20, _TRIM_THRESHOLD: 256 << 20, _TOP_PAD: 64 << 20})


def return_freed_memory() -> None:
    """Go back to the settings that the process started with."""
    trim = int(os.environ.get("MALLOC_TRIM_THRESHOLD_", _DEFAULT))
    _set({_MMAP_THRESHOLD: _DEFAULT, _TRIM_THRESHOLD: trim, _TOP_PAD: _DEFAULT})


def _set(sizes: dict[int, int]) -> None:
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        for option, size in sizes.items():
            mallopt(option, size)
