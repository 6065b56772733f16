"""Fitting what is taken over from the bundled weights to the gold at hand."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..classifier.bundled import DEFAULT_STYLE, STYLES, Style, bundled
from ..classifier.judge import Judge
from ..features import Grid
from ..settings import Settings
from .examples import Block

_SAMPLE = 5  # blocks, which are enough to tell a convention
_FEW = 30  # training pairs
_SURE = 4.0  # the log odds that nearly all gold pairs must get of being translations
_DOUBTED = 3  # the percentage that need not


def fitting_style(blocks: Sequence[Block], settings: Settings) -> Style:
    """The style whose links are nearest to the gold's."""
    if not settings.fits_bundle:
        return DEFAULT_STYLE
    sample = blocks[:: -(-len(blocks) // _SAMPLE)]
    return min(STYLES, key=lambda style: sum(_error(own, settings, style) for own in sample))


def _error(block: Block, settings: Settings, style: Style) -> float:
    """The squared error of the bundled probabilities."""
    grid, pair = Grid(block.words), block.words.pairs[0]
    classifier = bundled(settings.preset, style, bool(pair.word_links), pair.shallow)
    errors = classifier.probabilities(grid, settings.live) - (block.gold > 0)
    return float(np.square(errors[block.taught(grid)]).sum())


def caution(blocks: Sequence[Block]) -> np.ndarray:
    """For each node type, how much more firmly than usual the bundled weights are kept.

    The links of one pair go wrong together, so a few pairs tell less than their number of links
    suggests. That holds most for phrases, which nest.
    """
    factor = 1 + (_FEW / sum(len(block.words.pairs) for block in blocks)) ** 2
    return np.array([np.sqrt(factor), 1, factor])  # words, mixed links, phrases


def lenient(judge: Judge, blocks: Sequence[Block], settings: Settings) -> Judge | None:
    """The judge, made to accept pairs like the gold, whose languages it may know little of."""
    if not judge.features.needs <= settings.needs:
        return None
    logits = np.concatenate([judge.logits(Grid(block.words)) for block in blocks])
    weights = judge.weights.copy()
    weights[-1] += max(0, _SURE - np.percentile(logits, _DOUBTED))
    return replace(judge, weights=weights)
