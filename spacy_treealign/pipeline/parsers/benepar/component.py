"""The `benepar` component, mended for real text, and with Docs that can be saved."""

import os
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np
from spacy.tokens import Doc, Token

from ....errors import InputError
from ... import extensions
from . import parses

try:
    import torch
    from benepar.integrations.spacy_extensions import NOT_PARSED_SENTINEL, ConstituentData
    from benepar.integrations.spacy_plugin import SentenceWrapper

    from .loading import load_parser
except ImportError as error:
    raise InputError("benepar is not installed. Install the extra [benepar].") from error

_LONGEST = 250  # words that are parsed together; the chart costs their cube
_NO_PIECE = -100  # benepar's position for a word that its tokenizer dropped
_OF_TOKENS = ("labels", "parse_string", "parent")  # extensions that a token takes from its span


class Benepar:
    """Leaves out white space, and parses a sentence that is too long for the model in pieces."""

    def __init__(self, model: str, subbatch_max_tokens: int, disable_tagger: bool) -> None:
        extensions.register()
        # benepar's extensions, such as `parse_string`, all read this one. It cannot be saved.
        Doc.set_extension("_constituent_data", getter=_get_data, setter=_set_data, force=True)
        for name in _OF_TOKENS:  # its own getters are lambdas, which `n_process` cannot pickle
            Token.set_extension(name, getter=partial(_as_span, name), force=True)
        self.parser, self.subbatch_max_tokens = load_parser(model), subbatch_max_tokens
        config, self._process = self.parser.config, os.getpid()
        self.chains: dict[int, list[str]] = {
            n: name.split("::") if name else [] for name, n in config["label_vocab"].items()
        }
        self.chains.setdefault(0, [])
        self.tags = {} if disable_tagger else {n: tag for tag, n in config["tag_vocab"].items()}

    def __call__(self, doc: Doc) -> Doc:
        if self._process != os.getpid():
            torch.set_num_threads(1)  # OpenMP's threads do not survive a fork
        spans: list[tuple[int, int, int]] = []
        for sentence in doc.sents if len(doc) else ():
            pieces = list(self._pieces([token for token in sentence if not token.is_space]))
            if [len(piece) for piece in pieces] != [len(sentence)]:
                # An unlabelled span keeps `sentence._.parse_string` working.
                spans.append((sentence.start, sentence.end, 0))
            for piece in pieces:
                spans += self._parse(piece)
        starts, ends, labels = np.array(spans, int).reshape(-1, 3).T.copy()
        doc.user_data[parses.KEY] = parses.plain(len(doc), starts, ends, labels, self.chains)
        return doc

    def _parse(self, tokens: list[Token]) -> Iterator[tuple[int, int, int]]:
        """Tag the tokens, and give the start, end and label of each of their spans."""
        (parse,) = self.parser.parse(
            [_sentence(tokens)],
            return_compressed=True,
            subbatch_max_tokens=self.subbatch_max_tokens,
        )
        if self.tags and parse.tags is not None:
            for token, tag in zip(tokens, parse.tags):
                token.tag_ = self.tags[tag]
        places = np.array([token.i for token in tokens])
        return zip(places[parse.starts], places[parse.ends - 1] + 1, parse.labels)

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
        try:
            encoded = self.parser.encode(_sentence(tokens))
        except ValueError, StopIteration, AssertionError:  # too many pieces, or a word without
            return False
        return _NO_PIECE not in encoded.get("words_from_tokens", ())


def _sentence(tokens: list[Token]) -> SentenceWrapper:
    spaces = [bool(a.whitespace_) or b.i > a.i + 1 for a, b in pairwise(tokens)] + [False]
    return SentenceWrapper(Doc(tokens[0].vocab, [token.text for token in tokens], spaces))


def _as_span(name: str, token: Token) -> Any:
    return token.doc[token.i : token.i + 1]._.get(name)


def _get_data(doc: Doc) -> Any:
    if (parse := parses.parse_of(doc)) is None:
        return NOT_PARSED_SENTINEL
    # benepar looks for a token's spans up to where the next token's begin, also white space's.
    firsts = np.searchsorted(parse["starts"], np.arange(parse["length"]))
    chains = [*map(tuple, parse["chains"])]
    return ConstituentData(parse["starts"], parse["ends"], parse["labels"], firsts, chains)


def _set_data(doc: Doc, data: ConstituentData) -> None:
    doc.user_data[parses.KEY] = parses.plain(
        len(doc), data.starts, data.ends, data.labels, data.label_vocab
    )
