"""Everything that decides how an aligner is trained and run, and the three presets."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from functools import cache, cached_property
from itertools import pairwise
from typing import Annotated, Any, Literal, get_type_hints

from annotated_types import Ge, Gt, Interval, Lt, MinLen

from ..classifier.bundled import Style, bundled
from ..errors import InputError, unknown
from ..features import Features, history
from ..search import Search, Threshold
from . import presets

DEFAULT_PRESET = "accurate"

Positive = Annotated[float, Gt(0), Lt(float("inf"))]
Probability = Annotated[float, Interval(ge=0, le=1)]
Seed = Annotated[int, Interval(ge=0, le=2**31 - 2)]  # thot takes the next, in 32 bits


@dataclass(frozen=True, kw_only=True)
class Settings:
    """Make one with `Settings.of(preset, ...)`. docs/configuration.md explains each field."""

    preset: str
    features: str
    later_passes: tuple[str, ...] = ()
    live: Annotated[tuple[Probability, ...], MinLen(1)] = (0.003,)  # also of version 1's models
    kind_features: str
    history: tuple[str, ...] = ()
    mixed: bool = True
    phrases: Literal["joint", "parsed"] = "joint"
    search: str | None = None  # None: chosen in training, among `searches`
    searches: Annotated[tuple[str, ...], MinLen(1)] = presets.SEARCHES
    threshold: Threshold | None = None
    fuzzy_discount: Probability = 0.5
    good_weight: Positive = 1.0
    fuzzy_weight: Positive = 1.0
    nonlink_weight: Positive = 1.0
    regularisation: Positive = 1.0
    bundled: bool = True
    encoder: str | None = None
    layer: Annotated[int, Ge(0)] | None = None
    adapters: str | None = None
    style: Style | None = None  # None: `full`, or in training the one that fits the gold
    seed: Seed = 0

    @classmethod
    def of(cls, preset: str | None = None, **changes: Any) -> Settings:
        """A preset's settings with some changed.

        Args:
            preset: `paper`, `fast` or `accurate`, which is the default.
            changes: Settings by name. A value of None leaves the preset's.
        """
        return _preset(preset or DEFAULT_PRESET).changed(**changes)

    def changed(self, **changes: Any) -> Settings:
        """A copy with these settings. A value of None leaves this one's."""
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
        return replace(self, **given) if given else self

    def __post_init__(self) -> None:
        usual = {field.name: field.default for field in fields(self)} | {"preset": self.preset}
        usual |= presets.PRESETS.get(self.preset, {})
        own = {name: getattr(self, name) for name in usual}
        # pydantic takes a tenth of a second to load, which a preset's own values need not wait for.
        if changed := {k: v for k, v in own.items() if repr(v) != repr(usual[k])}:
            _validate(changed)
        for strategy in filter(None, (self.search, *self.searches)):
            Search(strategy, 0.5 if self.threshold is None else self.threshold)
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
        if self.encoder and self.layer is None:
            raise InputError(f"say which `layer` of the encoder {self.encoder!r} to use, from 0")
        if self.style and not self.bundled:
            raise InputError("a `style` chooses among bundled weights, which these settings lack")
        if any(later < earlier for earlier, later in pairwise(self.live)):
            raise InputError(f"live must be rising probabilities, unlike {list(self.live)}")

    @cached_property
    def fits_bundle(self) -> bool:
        """Whether there are bundled weights for just these features, in whatever order."""
        if not self.bundled:
            return False
        theirs = [stage.features.string for stage in bundled(self.preset, self.style).passes]
        own, usual = (
            [set(string.split(":")) for string in strings]
            for strings in ((self.features, *self.later_passes), theirs)
        )
        return own == usual

    @property
    def strategies(self) -> tuple[str, ...]:
        """What training chooses among."""
        return (self.search,) if self.search else self.searches

    @cached_property
    def needs(self) -> frozenset[str]:
        """The kinds of evidence that the features rest on, such as `encoder`."""
        strings = {self.features, *self.later_passes, self.kind_features}
        return frozenset().union(*(Features(string).needs for string in strings))


@cache
def _preset(name: str) -> Settings:
    if name not in presets.PRESETS:
        raise unknown("preset", name, presets.PRESETS)
    return Settings(preset=name, **presets.PRESETS[name])


def _validate(values: Mapping[str, Any]) -> None:
    from pydantic import TypeAdapter, ValidationError

    types = get_type_hints(Settings, include_extras=True)
    for name, value in values.items():
        try:
            TypeAdapter(types[name]).validate_python(value, strict=True)
        except ValidationError as error:
            cause = error.errors()[0]["msg"].lower().replace("input", "it")
            raise InputError(f"{name} cannot be {value!r}: {cause}") from error
