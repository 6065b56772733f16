"""Settings that are given anew when a stored aligner is loaded."""

from collections.abc import Mapping
from typing import Any

from ..aligner import Aligner
from ..errors import InputError

# What a trained classifier does not depend on. The encoder may have moved to another folder.
_FREE = frozenset({"search", "threshold", "fuzzy_discount", "live", "phrases", "encoder"})


def overridden(stored: Aligner, config: Mapping[str, Any]) -> Aligner:
    """The aligner with each setting that the config gives differently, or an error.

    Args:
        stored: An aligner as it was saved.
        config: Settings by name. A value of None leaves the stored one.
    """
    own, given = stored.settings, {k: v for k, v in config.items() if v is not None}
    if (preset := given.pop("preset", own.preset)) != own.preset:
        raise InputError(
            f"the preset {preset!r} is asked for, but the model is {own.preset!r}. Leave the "
            "preset out, or train again."
        )
    settings = own.changed(**({"layer": own.layer} if stored.classifier else {}) | given)
    changed = {name for name in given if getattr(settings, name) != getattr(own, name)}
    if stored.classifier and (fixed := sorted(changed - _FREE)):
        raise InputError(
            f"`{fixed[0]}` is not what the model was trained with, and only training can change "
            "it. Leave it out, or train again."
        )
    aligner = Aligner(settings, lexicon=stored.lexicon, device=stored.device)
    aligner.classifier, aligner.unaided = stored.classifier, stored.unaided
    aligner.search, aligner.stand_in = stored.search, stored.stand_in
    aligner.set_search(*(given[n] if n in changed else None for n in ("search", "threshold")))
    return aligner
