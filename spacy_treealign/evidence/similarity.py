"""How alike a multilingual encoder finds the words of two sentences."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import batched
from typing import Any

import numpy as np

from ..trees.pair import TreePair
from .encoder import ADAPTED_LAYER, TEMPERATURE, Pieces, Transformer, is_labse
from .sources import WordMatrices, sources

SHARPNESS = 30  # of a softmax over cosines
_BATCH = 256  # pairs whose vectors are held at once; the more, the more share a length


@dataclass(frozen=True)
class Similarity:
    """Gives the `cosine` of two words' vectors, and `srcpieces` and `trgpieces`.

    Each word piece spreads its attention over the other side's pieces, by a softmax. `srcpieces` is
    the share that a source word's pieces give to a target word's, and `trgpieces` the reverse.
    """

    encoder: Transformer

    def matrices(self, pairs: Sequence[TreePair]) -> list[WordMatrices]:
        found: list[WordMatrices] = []
        for batch in batched(pairs, _BATCH):
            sides = self.encoder.pieces([t.spoken for p in batch for t in (p.source, p.target)])
            found += map(self._compared, sides[::2], sides[1::2])
        return found

    def _compared(self, source: Pieces, target: Pieces) -> WordMatrices:
        logits = source.vectors @ target.vectors.T
        if self.encoder.adapters:  # they were trained on these very softmaxes
            logits /= TEMPERATURE
        else:
            logits *= SHARPNESS / np.outer(*(_lengths(own.vectors) for own in (source, target)))
        rows, columns = _members(source), _members(target)
        return {
            "cosine": source.word_vectors() @ target.word_vectors().T,
            "srcpieces": _attention(logits, rows, columns),
            "trgpieces": _attention(logits.T, columns, rows).T,
        }


def _lengths(vectors: np.ndarray) -> np.ndarray:
    return np.maximum(np.linalg.norm(vectors, axis=1), 1e-9)


def _members(pieces: Pieces) -> np.ndarray:
    """(words, pieces): 1 where the piece is part of the word."""
    return (np.arange(pieces.length)[:, None] == pieces.words).astype(np.float32)


def _attention(logits: np.ndarray, own: np.ndarray, other: np.ndarray) -> np.ndarray:
    """The softmax of each row, summed over the other's words and averaged over one's own."""
    weights = np.exp(logits - logits.max(axis=1, keepdims=True, initial=-np.inf))
    weights /= weights.sum(axis=1, keepdims=True)
    return own @ weights @ other.T / np.maximum(own.sum(axis=1, keepdims=True), 1)


def encoder_of(settings: Any, device: str) -> Transformer:
    """The encoder that the `Settings` name. Adapters fit only the one that they were made for."""
    fits = settings.adapters and settings.layer == ADAPTED_LAYER and is_labse(settings.encoder)
    return Transformer(
        settings.encoder, settings.layer, settings.adapters if fits else None, device
    )


sources.add("encoder", lambda settings, device: Similarity(encoder_of(settings, device)))
