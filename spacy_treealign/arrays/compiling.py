"""Numba, with its compiled code kept in the user's cache and never in the installed package."""

from collections.abc import Callable
from typing import Any

import numba
import numpy as np

from .caching import cache_folder

# Compiled code tests a signed index for being negative, which keeps loops from being vectorised.
Index = np.uint64


def compiled[Function: Callable[..., Any]](**options: Any) -> Callable[[Function], Function]:
    """`numba.njit` with these options. Without a writable cache, each process compiles anew."""

    def decorate(function: Function) -> Function:
        # Numba has one cache folder for the whole program, and reads it as it decorates.
        config: Any = numba.config
        programs = config.CACHE_DIR
        folder = programs or cache_folder("numba")
        config.CACHE_DIR = str(folder or "")
        try:
            return numba.njit(cache=bool(folder), **options)(function)
        finally:
            config.CACHE_DIR = programs

    return decorate
