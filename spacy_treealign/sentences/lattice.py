"""The best sequence of groups. Scores are log odds against the sentences being unrelated."""

import math
from collections.abc import Sequence

import numpy as np

from ..arrays.compiling import compiled
from .clues import Clues, Group, Profile

LARGEST = 4  # sentences on one side of a group
# The cost of a group, by its numbers of source and target sentences.
COSTS = np.array(
    [
        [0.0, 2.7, 6.0, 9.0],
        [2.7, 5.0, 9.0, np.inf],
        [6.0, 9.0, np.inf, np.inf],
        [9.0, np.inf, np.inf, np.inf],
    ]
)
RUN_ON = 1.5  # taken off that cost for a sentence that runs on into the next
GAP_START, GAP_MORE = 4.0, 0.3  # the costs of the first unmatched sentence and of each further one
# The difference in length follows Student's t, with a variance that grows with the length.
VARIANCE, LEAST_VARIANCE, FREEDOM = 2.0, 20.0, 6.0
USUAL_LENGTH, USUAL_SENTENCES = 100, 5  # a belief about the mean length, and what it is worth
SURPRISE = 10.0  # the most that an unusual length counts for
CLUE_WEIGHT = 0.7  # below 1, since clues are not independent

# A cell's step is its group's place in COSTS, with these flags.
_GAP, _GAP_GOES_ON, _SKIPS_SOURCE = 16, 32, 64
_ROWS = LARGEST + 1
_SIZES = np.arange(1, LARGEST + 1)


def best_groups(
    source: Sequence[Profile],
    target: Sequence[Profile],
    clues: Clues,
    bounds: np.ndarray,
    ratio: float,
    meaning: np.ndarray | None = None,
) -> tuple[float, list[Group]]:
    """The score of the best groups within a corridor, and those groups.

    Args:
        source: The text's sentences.
        target: The translation's.
        clues: What the two may share.
        bounds: The corridor.
        ratio: Of target length to source length.
        meaning: An encoder's scores to add, from `meaning_scores`.
    """
    # Each clue is charged as missed on its own side, and a find pays both charges back.
    missed = CLUE_WEIGHT * np.log1p(-clues.kept) / 2
    # (clues, source size, target size): a larger group has a clue more often by chance.
    chance = 1 - (1 - clues.chance[:, None, None]) ** np.sqrt(np.outer(_SIZES, _SIZES))
    kept = clues.kept[:, None, None]
    found = CLUE_WEIGHT * np.log(1 - kept + kept / chance) - 2 * missed[:, None, None]
    widths = bounds[1] - bounds[0] + 1
    steps = np.empty(widths.sum(), np.uint8)
    score = _fill(
        _runs(source, ratio**0.5, missed, *clues.flat[0]),
        _runs(target, ratio**-0.5, missed, *clues.flat[1]),
        *clues.flat[0],
        *clues.flat[1],
        found,
        np.empty((0, LARGEST, LARGEST), np.float32) if meaning is None else meaning,
        bounds,
        steps,
        np.full((2, _ROWS, len(target) + _ROWS), -np.inf),
        np.full((2, len(found)), -LARGEST),
        np.empty_like(COSTS),
    )
    offsets = widths.cumsum() - widths - bounds[0]
    groups, i, j, in_gap = [], len(source), len(target), False
    while i or j:
        step = int(steps[offsets[i] + j])
        if step & _GAP or (in_gap and step & _GAP_GOES_ON):
            i, j, in_gap = (i - 1, j, True) if step & _SKIPS_SOURCE else (i, j - 1, True)
        else:
            a, b = divmod(step % _GAP, LARGEST)
            groups.append((list(range(i - a - 1, i)), list(range(j - b - 1, j))))
            i, j, in_gap = i - a - 1, j - b - 1, False
    return score, groups[::-1]


def _runs(
    side: Sequence[Profile], scale: float, missed: np.ndarray, flat: np.ndarray, starts: np.ndarray
) -> np.ndarray:
    """(2, end, size - 1): each run of sentences' length, and the score that needs no partner."""
    ends = np.arange(len(side) + 1)[:, None]
    firsts = np.maximum(ends - _SIZES, 0)
    total = scale * np.cumsum([0, *(sentence.length for sentence in side)])
    lengths = np.maximum(total[ends] - total[firsts], 1)
    # The length of n unrelated sentences follows a gamma distribution of shape 2n.
    spread = (total[-1] + USUAL_SENTENCES * USUAL_LENGTH) / (len(side) + USUAL_SENTENCES) / 2
    x, gamma = lengths / spread, np.array([math.gamma(2 * size) for size in _SIZES])
    surprise = np.minimum(x - (2 * _SIZES - 1) * np.log(x) + np.log(gamma * spread), SURPRISE)
    misses = np.append(0, missed[flat].cumsum())[starts]
    joins = RUN_ON * np.cumsum([0, 0, *(sentence.runs_on for sentence in side)])
    own = misses[ends] - misses[firsts] + joins[ends] - joins[firsts + 1] + surprise / 2
    return np.array([lengths, own])


@compiled(error_model="numpy")
def _fill(
    left: np.ndarray,
    right: np.ndarray,
    source: np.ndarray,
    source_starts: np.ndarray,
    target: np.ndarray,
    target_starts: np.ndarray,
    found: np.ndarray,
    meaning: np.ndarray,
    bounds: np.ndarray,
    steps: np.ndarray,
    scores: np.ndarray,
    last: np.ndarray,
    shared: np.ndarray,
) -> float:
    """Write the best step into each cell (i, j): i source and j target sentences are used up.

    The last three arrays are work space. `scores` is a ring of rows that holds each cell's best
    score, and the same less the cost of skipping a sentence next. It is -inf outside the corridor,
    also at negative indices. `last` is the last row and the last cell that saw each clue.
    """
    cell, best = 0, 0.0
    for i in range(bounds.shape[1]):
        row = i % _ROWS
        if i >= _ROWS:
            for j in range(bounds[0, i - _ROWS], bounds[0, i]):
                scores[0, row, j] = scores[1, row, j] = -np.inf
        for j in range(bounds[0, i], bounds[1, i] + 1):
            for a in range(LARGEST):
                for b in range(LARGEST):
                    shared[a, b] = (meaning[cell, a, b] if len(meaning) else 0) - COSTS[a, b]
            for back in range(LARGEST if j > LARGEST else j):
                for k in range(target_starts[j - back - 1], target_starts[j - back]):
                    clue = target[k]
                    if last[1, clue] != cell:
                        last[1, clue] = cell
                        for a in range(i - last[0, clue], LARGEST):
                            for b in range(back, LARGEST - a):
                                shared[a, b] += found[clue, a, b]
            best, step = -np.inf if cell else 0.0, 0
            for a in range(LARGEST):
                for b in range(LARGEST - a):
                    x, y = left[0, i, a], right[0, j, b]
                    variance = LEAST_VARIANCE + VARIANCE * (x + y) / 2
                    score = (
                        scores[0, (i - a - 1) % _ROWS, j - b - 1]
                        + (left[1, i, a] + right[1, j, b] + shared[a, b])
                        - math.log(2 * math.pi * variance) / 2
                        - math.log(1 + (x - y) * (x - y) / variance / FREEDOM) * (FREEDOM + 1) / 2
                    )
                    if score > best:
                        best, step = score, a * LARGEST + b
            gap, above = scores[1, row, j - 1], scores[1, row - 1, j]
            if above > gap:
                gap, step = above, step + _SKIPS_SOURCE
            if gap > best:
                best, step = gap, step + _GAP
            skip = best - GAP_START
            if gap - GAP_MORE > skip:
                skip, step = gap - GAP_MORE, step + _GAP_GOES_ON
            scores[0, row, j], scores[1, row, j], steps[cell] = best, skip, step
            cell += 1
        if i + 1 < len(source_starts):
            for k in range(source_starts[i], source_starts[i + 1]):
                last[0, source[k]] = i + 1
    return best
