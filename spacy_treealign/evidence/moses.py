"""Lexical probabilities from the lex.e2f and lex.f2e files of Moses."""

from collections.abc import Sequence

import numpy as np

from ..arrays.pair_table import PairTable, number
from ..errors import InputError
from ..formats.files import AnyPath, lines
from ..formats.positions import tokens_of
from ..trees.pair import TreePair
from .counts import NULL


def read_lexicon(e2f: AnyPath, f2e: AnyPath) -> PairTable:
    """P(source | target) and P(target | source). A line is `word given-word probability`."""
    sources: dict[str, int] = {}
    targets: dict[str, int] = {}
    rows, columns, values = [], [], []
    for direction, path in enumerate((e2f, f2e)):
        entries = _entries(path)
        words = [[pair[side] for pair in entries] for side in (direction, 1 - direction)]
        rows.append(number(words[0], sources))
        columns.append(number(words[1], targets))
        values.append(np.outer(list(entries.values()), np.eye(2)[direction]))
    return PairTable.build(sources, targets, *map(np.concatenate, (rows, columns, values)))


def _entries(path: AnyPath) -> dict[tuple[str, str], float]:
    entries: dict[tuple[str, str], float] = {}
    for line, text in lines(path):
        if not text:
            continue
        try:
            word, given, figure = tokens_of(text)
            if not 0 <= float(figure) <= 1:
                raise ValueError(figure)
        except ValueError as error:
            cause = f"expected two words and a probability, found {text!r:.60}"
            raise InputError(cause, path, line) from error
        key = word if word == NULL else word.lower(), given if given == NULL else given.lower()
        entries[key] = max(float(figure), entries.get(key, 0))
    if not entries:
        raise InputError("the file is empty", path)
    return entries


def check_direction(lexicon: PairTable, pairs: Sequence[TreePair]) -> None:
    """Refuse a lexicon whose languages are the other way round."""
    sources = {word.lower() for pair in pairs for word in pair.source.words}
    targets = {word.lower() for pair in pairs for word in pair.target.words}
    straight = len(sources & lexicon.sources.keys()) + len(targets & lexicon.targets.keys())
    if len(sources & lexicon.targets.keys()) + len(targets & lexicon.sources.keys()) > 2 * straight:
        raise InputError(
            "the lexicon fits the text the other way round. Give first the file whose first "
            "column holds source words."
        )
