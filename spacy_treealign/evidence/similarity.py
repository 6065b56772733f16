"""How alike a multilingual encoder finds the words of two sentences."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ..arrays.batches import batched
from ..trees.pair import TreePair
from .encoder import Transformer
from .sources import WordMatrices, sources

_BATCH = 256  # pairs whose vectors are held at once


@dataclass(frozen=True)
class Similarity:
    """Gives `cosine`, of the words' vectors."""

    encoder: Transformer

    def matrices(self, pairs: Sequence[TreePair]) -> list[WordMatrices]:
        found = []
        for batch in batched(pairs, _BATCH):
            sentences = [t.spoken for p in batch for t in (p.source, p.target)]
            vectors = [pieces.word_vectors() for pieces in self.encoder.pieces(sentences)]
            found += [{"cosine": s @ t.T} for s, t in zip(vectors[::2], vectors[1::2])]
        return found


def encoder_of(settings: Any, device: str) -> Transformer:
    """The encoder that the `Settings` name."""
    return Transformer(settings.encoder, settings.layer, device=device)


sources.add("encoder", lambda settings, device: Similarity(encoder_of(settings, device)))
