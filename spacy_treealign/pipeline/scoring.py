"""The scores that `spacy train` and `spacy evaluate` report."""

from collections.abc import Callable, Iterable
from typing import Any

from spacy.training import Example
from spacy.util import registry

from ..errors import InputError
from ..evaluation import PARTS, evaluate
from . import store


def score_links(examples: Iterable[Example], **_: Any) -> dict[str, Any]:
    examples = list(examples)
    gold = [store.alignment(example.reference) for example in examples]
    if not any(map(len, gold)):
        raise InputError("the evaluation data has no gold links to score against")
    scores = evaluate(gold, (store.alignment(example.predicted) for example in examples))
    parts = {part: dict(zip("prf", scores.prf(part))) for part in PARTS}
    own: dict[str, Any] = parts.pop("all") | {"per_type": parts}
    # `spacy evaluate` prints only the keys that it knows, so ours also go under those of spans.
    taken = any("sc" in example.reference.spans for example in examples)
    prefixes = ("tree",) if taken else ("tree", "spans_sc")
    return {f"{prefix}_{name}": value for prefix in prefixes for name, value in own.items()}


@registry.scorers("spacy_treealign.scorer.v1")
def make_scorer() -> Callable[..., dict[str, Any]]:
    return score_links
