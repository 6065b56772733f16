"""Everything that decides how an aligner is trained and run, and the three presets."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from functools import cached_property
from itertools import pairwise
from numbers import Real
from typing import Any

from . import presets
from .errors import InputError, unknown
from .features import Features, history
from .search import Search, Threshold

DEFAULT_PRESET = "accurate"


def _is_number(value: Any) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


_TYPES: dict[str, Callable[[Any], bool]] = {
    "None": lambda value: value is None,
    "str": lambda value: isinstance(value, str),
    "bool": lambda value: isinstance(value, bool),
    "int": lambda value: _is_number(value) and isinstance(value, int),
    "float": _is_number,
    "tuple[str, ...]": lambda own: isinstance(own, tuple) and all(isinstance(n, str) for n in own),
    "tuple[float, ...]": lambda own: isinstance(own, tuple) and all(map(_is_number, own)),
    "Threshold": lambda own: all(map(_is_number, own.values() if isinstance(own, dict) else [own])),
}


@dataclass(frozen=True, kw_only=True)
class Settings:
    """Make one with `Settings.of(preset, ...)`. docs/configuration.md explains each field."""

    preset: str
    features: str
    later_passes: tuple[str, ...] = ()
    live: tuple[float, ...] = (0.003,)  # models of format version 1 lack it, and had this
    kind_features: str
    history: tuple[str, ...] = ()
    mixed: bool = True
    search: str | None = None  # None: chosen in training, among `searches`
    searches: tuple[str, ...] = presets.SEARCHES
    threshold: Threshold | None = None
    fuzzy_discount: float = 0.5
    good_weight: float = 1.0
    fuzzy_weight: float = 1.0
    nonlink_weight: float = 1.0
    regularisation: float = 1.0
    bundled: bool = True
    encoder: str | None = None
    layer: int | None = None
    seed: int = 0

    @classmethod
    def of(cls, preset: str | None = None, **changes: Any) -> Settings:
        """A preset's settings with these changes. A value of None leaves the preset's."""
        name = preset or DEFAULT_PRESET
        if name not in presets.PRESETS:
            raise unknown("preset", name, presets.PRESETS)
        return cls(preset=name, **presets.PRESETS[name]).changed(**changes)

    def changed(self, **changes: Any) -> Settings:
        names = [field.name for field in fields(self)]
        for name in changes:
            if name not in names:
                raise unknown("setting", name, names)
        given = {name: value for name, value in changes.items() if value is not None}
        if "encoder" in given and given["encoder"] != self.encoder:
            given.setdefault("layer", presets.LAYERS.get(str(given["encoder"]), self.layer))
        for name in {"later_passes", "live", "history", "searches"}.intersection(given):
            given[name] = (
                tuple(given[name]) if isinstance(given[name], list | tuple) else (given[name],)
            )
        return replace(self, **given)

    def __post_init__(self) -> None:
        for field in fields(self):
            value, kinds = getattr(self, field.name), str(field.type).split(" | ")
            if not any(_TYPES[kind](value) for kind in kinds):
                raise InputError(f"{field.name} cannot be {value!r}: its type is {field.type}")
        for strategy in filter(None, (self.search, *self.searches)):
            Search(strategy, 0.5 if self.threshold is None else self.threshold)
        if not self.searches:
            raise InputError("`searches` needs a strategy for training to choose")
        for name in self.history:
            if name not in history.NAMES:
                raise unknown("history feature", name, history.NAMES)
        if "prob" in Features(self.features).needs:
            raise InputError("'prob' is the pass before, so it is for `later_passes` alone")
        if "encoder" in self.needs and not self.encoder:
            raise InputError("the features 'cosine' and 'encoder' need an `encoder`")
        if self.encoder and "encoder" not in self.needs:
            raise InputError(
                "these features have no use for an encoder. Use the preset 'accurate'."
            )
        if self.encoder and (self.layer is None or self.layer < 0):
            raise InputError(f"say which `layer` of the encoder {self.encoder!r} to use, from 0")
        for name in ("good_weight", "fuzzy_weight", "nonlink_weight", "regularisation"):
            if not 0 < getattr(self, name) < float("inf"):
                raise InputError(f"{name} must be above 0, unlike {getattr(self, name)}")
        if not 0 <= self.fuzzy_discount <= 1:
            raise InputError(f"fuzzy_discount must be from 0 to 1, unlike {self.fuzzy_discount}")
        if not self.live or not all(a <= b for a, b in pairwise((0, *self.live, 1))):
            raise InputError(f"live must be rising probabilities, unlike {list(self.live)}")
        if not 0 <= self.seed < 2**31 - 1:
            raise InputError(f"the seed must be from 0 to {2**31 - 2}, unlike {self.seed}")

    @property
    def strategies(self) -> tuple[str, ...]:
        """What training chooses among."""
        return (self.search,) if self.search else self.searches

    @cached_property
    def needs(self) -> frozenset[str]:
        strings = (self.features, *self.later_passes, self.kind_features)
        return frozenset().union(*(Features(string).needs for string in strings))
