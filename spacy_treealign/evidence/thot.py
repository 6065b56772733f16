"""Word links learned from parallel text, by sil-thot's Bayesian aligner (after eflomal)."""

from collections.abc import Sequence
from importlib.util import find_spec

import numpy as np

from ..progress import track
from .counts import Stems

LONGEST = 150  # words; longer sentences cost much and teach little
_PLENTY = 10_000  # pairs; with more, averaging three samplers gains only 0.1 of AER over one


def learn_links(texts: Sequence[Stems], *, seed: int) -> list[tuple[np.ndarray, np.ndarray]]:
    """For each pair, its (m, n) links when sources choose, and when targets choose."""
    forward = _one_direction([(target, source) for source, target in texts], seed)
    backward = _one_direction(texts, seed)
    return [(one.T, other) for one, other in zip(forward, backward)]


def _one_direction(texts: Sequence[Stems], seed: int) -> list[np.ndarray]:
    if not texts:
        return []
    if not find_spec("thot"):  # it has no wheel for Linux on ARM
        from .diagonal import one_direction

        return one_direction(texts)
    from thot.alignment import EflomalAlignmentModel

    model = EflomalAlignmentModel()
    model.seed, model.deterministic, model.emit_training_alignments = seed + 1, True, True
    model.auto_iterations, model.num_samplers = False, 1 if len(texts) > _PLENTY else 3
    rounds = int(np.clip(300 / np.sqrt(len(texts)), 3, 20))  # a small corpus mixes slowly
    model.set_iterations(rounds, rounds, 3 * rounds)
    for source, target in texts:
        model.add_sentence_pair(_marked(source), _marked(target))
    model.start_training()
    for _ in track(range(5 * rounds), "Learning word links", "rounds"):
        model.train()
    model.end_training()
    return [model.get_training_alignment(number)[1].to_numpy() for number in range(len(texts))]


def _marked(words: list[str]) -> list[str]:
    """Tokens that are never empty, never hold a space and never clash with thot's own symbols."""
    return [f"w{word.encode(errors='replace').hex()}" for word in words]
