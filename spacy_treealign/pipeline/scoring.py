"""The scores that `spacy train` and `spacy evaluate` report."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from spacy.language import Language
from spacy.training import Example
from spacy.util import registry

from ..errors import InputError
from ..evaluation import PARTS, evaluate
from . import doc_state


def score_links(examples: Iterable[Example], **_: Any) -> dict[str, Any]:
    examples = list(examples)
    gold = [doc_state.alignment(example.reference) for example in examples]
    if not any(map(len, gold)):
        raise InputError("the evaluation data has no gold links to score against")
    scores = evaluate(gold, (doc_state.alignment(example.predicted) for example in examples))
    parts = {part: dict(zip("prf", scores.prf(part))) for part in PARTS}
    own: dict[str, Any] = parts.pop("all") | {"per_type": parts}
    # `spacy evaluate` prints only the keys that it knows, so ours also go under those of spans.
    taken = any("sc" in example.reference.spans for example in examples)
    prefixes = ("tree",) if taken else ("tree", "spans_sc")
    return {f"{prefix}_{name}": value for prefix in prefixes for name, value in own.items()}


@registry.scorers("spacy_treealign.scorer.v1")
def make_scorer() -> Callable[..., dict[str, Any]]:
    return score_links


def evaluate_on_pairs(nlp: Language) -> None:
    """Make this one pipeline's `evaluate` give each Doc its pair, without the gold links.

    `spacy evaluate` always predicts on bare text, which has nothing to align.
    """
    nlp.evaluate = partial(_evaluate, nlp)  # type: ignore[method-assign]


def _evaluate(nlp: Language, examples: Iterable[Example], **options: Any) -> dict[str, Any]:
    examples = list(examples)
    for example in examples:
        gold = doc_state.read(example.reference)
        if "pair" in gold and "pair" not in doc_state.read(example.predicted):
            doc_state.write_links(example.predicted, gold | {"text": None}, None)
    return type(nlp).evaluate(nlp, examples, **options)
