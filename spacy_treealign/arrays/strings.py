"""Many strings of which few differ, so that what depends on one alone is worked out once."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import count
from typing import NamedTuple

import numpy as np


class Strings(NamedTuple):
    """String n is `names[codes[n]]`."""

    names: list[str]
    codes: np.ndarray  # int32

    @classmethod
    def of(cls, strings: Iterable[str | None]) -> Strings:
        """No two of its names are the same. None has the code -1."""
        codes: defaultdict[str | None, int] = defaultdict(count().__next__, {None: -1})
        found = np.fromiter(map(codes.__getitem__, strings), np.int32)
        return cls([*codes][1:], found)  # type: ignore[arg-type]

    def changed(self, function: Callable[[str], str]) -> Strings:
        return Strings([*map(function, self.names)], self.codes)

    def measured(self, function: Callable[[str], float]) -> np.ndarray:
        """(strings,) float32"""
        return np.fromiter(map(function, self.names), np.float32, len(self.names)).take(self.codes)

    def tolist(self) -> list[str]:
        return np.array(self.names, object).take(self.codes).tolist()
