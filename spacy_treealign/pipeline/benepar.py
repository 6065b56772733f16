"""The `benepar` factory: benepar's own component, mended for today's libraries and real text.

benepar has no entry point, and registers this name itself when it is imported. spaCy refuses a
second registration, so ours steps aside for that moment.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib.machinery import ModuleSpec, PathFinder
from itertools import pairwise
from types import ModuleType
from typing import Any
from unittest.mock import patch

import catalogue
import numpy as np
from spacy.language import Language
from spacy.tokens import Doc, Token
from spacy.util import registry

from ..errors import InputError
from ..evidence.encoder import special_tokens

_LONGEST = 250  # words that are parsed together; the chart costs their cube
_PLUGIN = "benepar.integrations.spacy_plugin"


def make_benepar(
    nlp: Language, name: str, model: str, subbatch_max_tokens: int, disable_tagger: bool
) -> "Benepar":
    return Benepar(model, subbatch_max_tokens, disable_tagger)


class Benepar:
    """Leaves out white space, and parses a sentence that is too long for the model in pieces."""

    def __init__(self, model: str, subbatch_max_tokens: int, disable_tagger: bool) -> None:
        try:
            from benepar import BeneparComponent
        except ImportError as error:
            raise InputError("benepar is not installed. Install the extra [benepar].") from error
        with mended():
            try:
                self.component = BeneparComponent(model, subbatch_max_tokens, disable_tagger)
            except LookupError as error:
                cause = f"there is no benepar model {model!r}. Get it with benepar.download()."
                raise InputError(cause) from error

    def __call__(self, doc: Doc) -> Doc:
        from benepar.integrations.spacy_plugin import PartialConstituentData

        data = PartialConstituentData()
        for sentence in doc.sents if len(doc) else ():
            pieces = list(self._pieces([token for token in sentence if not token.is_space]))
            if [len(piece) for piece in pieces] != [len(sentence)]:
                # An unlabelled span keeps `sentence._.parse_string` working.
                _add(data, [sentence.start], [sentence.end], [0])
            for piece in pieces:
                parsed = self.component(_doc(piece))
                own, places = parsed._._constituent_data, np.array([token.i for token in piece])
                _add(data, places[own.starts], places[own.ends - 1] + 1, own.labels)
                for token, tagged in zip(piece, parsed):
                    token.tag = tagged.tag or token.tag
        whole = doc._._constituent_data = data.finalize(doc, self.component._label_from_index)
        # benepar looks for a token's spans up to where the next token's begin, also white space's.
        whole.loc_to_constituent = np.searchsorted(whole.starts, np.arange(len(doc)))
        return doc

    def _pieces(self, tokens: list[Token]) -> Iterator[list[Token]]:
        """Runs that the model can take, cut after punctuation near the middle if there is any."""
        if tokens and len(tokens) <= _LONGEST and self._fits(tokens):
            yield tokens
        elif len(tokens) > 1:
            middle, reach = len(tokens) // 2, len(tokens) // 4
            marks = [i for i in range(middle - reach, middle + reach) if tokens[i - 1].is_punct]
            cut = min(marks, key=lambda i: abs(i - middle), default=middle)
            yield from self._pieces(tokens[:cut])
            yield from self._pieces(tokens[cut:])

    def _fits(self, tokens: list[Token]) -> bool:
        from benepar.integrations.spacy_plugin import SentenceWrapper

        try:
            encoded = self.component._parser.encode(SentenceWrapper(_doc(tokens)[:]))
        except (ValueError, StopIteration, AssertionError):  # too many pieces, or a word without
            return False
        return -100 not in encoded.get("words_from_tokens", ())


def _doc(tokens: list[Token]) -> Doc:
    return Doc(
        tokens[0].vocab,
        words=[token.text for token in tokens],
        spaces=[bool(a.whitespace_) or b.i > a.i + 1 for a, b in pairwise(tokens)] + [False],
        sent_starts=[token is tokens[0] for token in tokens],
    )


def _add(data: Any, *columns: Any) -> None:
    for known, column in zip((data.starts, data.ends, data.labels), columns):
        known.append(np.asarray(column))


@contextmanager
def mended() -> Iterator[None]:
    """While this lasts, benepar's models load under transformers 5."""
    from benepar.parse_chart import ChartParser
    from transformers import PreTrainedTokenizerBase

    with (
        patch.object(
            PreTrainedTokenizerBase, "build_inputs_with_special_tokens", _framed, create=True
        ),
        patch.object(ChartParser, "load_state_dict", _load_weights),
    ):
        yield


def _framed(tokenizer: Any, ids: list[int]) -> list[int]:
    """The method that transformers 5 dropped."""
    before, after = special_tokens(tokenizer)
    return before + ids + after


def _load_weights(parser: Any, weights: dict[str, Any]) -> None:
    """Older checkpoints hold a `position_ids` buffer, which transformers no longer stores."""
    import torch

    known = parser.state_dict()
    kept = {k: v for k, v in weights.items() if k in known or not k.endswith(".position_ids")}
    torch.nn.Module.load_state_dict(parser, kept)


def _register() -> None:
    _unregister()
    defaults = {"subbatch_max_tokens": 500, "disable_tagger": False}
    Language.factory("benepar", default_config=defaults, func=make_benepar)


def _unregister() -> None:
    catalogue.REGISTRY.pop((*registry.factories.namespace, "benepar"), None)


def _without_ours(run: Callable[[ModuleType], None], module: ModuleType) -> None:
    _unregister()
    try:
        run(module)
    finally:
        _register()


class _StepAside:
    """An import hook around the module in which benepar registers its factory."""

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        spec: Any = PathFinder.find_spec(name, path) if name == _PLUGIN else None
        if spec:
            spec.loader.exec_module = partial(_without_ours, spec.loader.exec_module)
        return spec


_register()
sys.meta_path.insert(0, _StepAside())
