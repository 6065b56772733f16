"""Feature strings: `:` separates, `*` multiplies, `+` averages, `.` conjoins, `prefix_` moves."""

import re
from functools import partial, reduce
from typing import NamedTuple

import numpy as np

from ..errors import InputError, unknown
from . import context, text
from .grid import Cells, GridSide
from .registry import Term, features
from .terms import Coded, Combined, Labels, Value

_AFFIX = re.compile(r"(prefix|suffix)=([1-9]\d{0,3})")


class LabelGroup(NamedTuple):
    """The features that share a pair of labels, and so one look-up. None is the constant 1."""

    labels: Labels
    values: list[Value | None]

    @property
    def names(self) -> list[str]:
        return [f"{v.name}.{self.labels.name}" if v else self.labels.name for v in self.values]

    def values_at(self, cells: Cells) -> np.ndarray:
        """(values, cells)"""
        return np.array(
            [v.at(cells) if v else np.ones(len(cells), np.float32) for v in self.values]
        )


class Features:
    """A parsed feature string."""

    def __init__(self, string: str) -> None:
        self.string = string
        values: dict[str, Value] = {}
        groups: dict[str, LabelGroup] = {}
        for item in dict.fromkeys(filter(None, "".join(string.split()).split(":"))):
            terms = list(map(_mean, item.split(".")))
            numbers = [term for term in terms if isinstance(term, Value)]
            value = _product(numbers) if numbers else None
            if labels := [term for term in terms if isinstance(term, Labels)]:
                joined = reduce(_conjoined, labels)
                groups.setdefault(joined.name, LabelGroup(joined, [])).values.append(value)
            elif value:
                values[value.name] = value
        self.values, self.groups = list(values.values()), list(groups.values())
        if not values and not groups:
            raise InputError("the feature string is empty")
        used = self.values + [value for group in self.groups for value in group.values if value]
        self.needs = frozenset().union(*(value.needs for value in used))

    def __reduce__(self) -> tuple[type[Features], tuple[str]]:
        return Features, (self.string,)

    @property
    def names(self) -> list[str]:
        return [value.name for value in self.values]

    def at(self, cells: Cells) -> np.ndarray:
        """(values, cells)"""
        rows = [value.at(cells) for value in self.values]
        return np.array(rows, np.float32).reshape(len(rows), len(cells))


def value(name: str) -> Value:
    """One numeric feature."""
    return _numbers(name, [_mean(name)])[0]


def _mean(item: str) -> Term:
    terms = list(map(_factors, item.split("+")))
    if len(terms) == 1:
        return terms[0]
    return Combined(item, lambda *parts: np.mean(parts, axis=0), _numbers(item, terms))


def _factors(item: str) -> Term:
    terms = list(map(_named, item.split("*")))
    return terms[0] if len(terms) == 1 else _product(_numbers(item, terms))


def _product(values: list[Value]) -> Value:
    def times(one: Value, other: Value) -> Value:
        names = (f"({v.name})" if "+" in v.name else v.name for v in (one, other))
        return Combined("*".join(names), np.multiply, [one, other])

    return reduce(times, values)


def _numbers(item: str, terms: list[Term]) -> list[Value]:
    for term in terms:
        if isinstance(term, Labels):
            raise InputError(f"in {item!r}, {term.name!r} is a pair of labels: join it with '.'")
    return [term for term in terms if isinstance(term, Value)]


def _named(name: str) -> Term:
    if term := features.find(name):
        return term
    if affix := _AFFIX.fullmatch(name):
        return text.affix(affix[1], int(affix[2]))
    prefix, mark, rest = name.partition("_")
    if mark and context.is_prefix(prefix):
        return context.apply(prefix, _named(rest))
    known = features.all()
    if mark and rest.rpartition("_")[2] in known:
        raise unknown("feature prefix", prefix, [*context.PREFIXES, "neighbor10"])
    raise unknown("feature", name, [*known, "prefix=3", "suffix=3"])


def _conjoined(one: Labels, other: Labels) -> Labels:
    return Labels(f"{one.name}.{other.name}", partial(_both_labels, one, other))


def _both_labels(one: Labels, other: Labels, side: GridSide, which: int) -> Coded:
    first, second = one.of(side, which), other.of(side, which)
    count = np.int64(max(len(second.names), 1))
    keys = [
        np.where((a < 0) | (b < 0), -1, a * count + b) for a in first.layers for b in second.layers
    ]
    found, codes = np.unique(np.concatenate([[-1], *keys]), return_inverse=True)
    pairs = zip(*(part.tolist() for part in np.divmod(found[1:], count)))
    names = [f"{first.names[a]} & {second.names[b]}" for a, b in pairs]
    return Coded(names, list((codes[1:] - 1).astype(np.int32).reshape(len(keys), -1)))
