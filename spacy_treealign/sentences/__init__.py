"""Pair the sentences of a text and its translation."""

from .pairing import pair_sentences, pairer
from .paragraphs import by_sentence

__all__ = ["by_sentence", "pair_sentences", "pairer"]
