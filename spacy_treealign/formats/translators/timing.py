"""Which cues of two subtitle files are shown together."""

from collections.abc import Iterator

import numpy as np

from ...trees.pair import Groups

STEP = 0.1  # seconds
LONGEST_DELAY = 120.0  # seconds by which one file may be ahead of the other
# Releases for cinema and for television run at 23.976, 24 or 25 frames a second.
SPEEDS = (1.0, 25 / 23.976, 23.976 / 25, 25 / 24, 24 / 25, 24 / 23.976, 23.976 / 24)
TOLERANCE = 0.4  # seconds between two subtitlers' times for one utterance
JUMP = 6.0  # the cost of a new delay or speed. A cue that fits at both ends is worth 2.
LEAST_OVERLAP = 0.5  # of the shorter of two cues


def synchronised(source: np.ndarray, target: np.ndarray) -> np.ndarray:
    """The target's times on the source's clock. Both are (cues, 2), in seconds and in order.

    The speed holds for the whole file. The delay can change, as it does at a cut.
    """
    clock = np.arange(0, source.max() + LONGEST_DELAY, STEP)
    nearness = [np.exp(-((_distances(clock, times) / TOLERANCE) ** 2)) for times in source.T]
    tries = []
    for speed in SPEEDS:
        score, delays = _delays(nearness, target * speed)
        tries.append((score - JUMP * (speed != 1), target * speed + delays[:, None]))
    return max(tries, key=lambda one: one[0])[1]


def _distances(clock: np.ndarray, times: np.ndarray) -> np.ndarray:
    """From each moment to the nearest of these times."""
    times = np.r_[-np.inf, np.sort(times), np.inf]
    after = np.searchsorted(times, clock)
    return np.minimum(times[after] - clock, clock - times[after - 1])


def _delays(nearness: list[np.ndarray], times: np.ndarray) -> tuple[float, np.ndarray]:
    """The best delay for each cue, by Viterbi's algorithm, and the score of them all."""
    most = round(LONGEST_DELAY / STEP)
    lags = np.arange(-most, most + 1)
    best, leaders, jumps = np.where(lags == 0, 0, -JUMP), [], []
    padded = [np.r_[0, near, 0] for near in nearness]
    for cue in np.rint(times / STEP).astype(int):
        leaders.append(int(best.argmax()))
        jumps.append(best < best.max() - JUMP)
        fits = (near.take(at + 1 + lags, mode="clip") for near, at in zip(padded, cue))
        best = np.maximum(best, best.max() - JUMP) + sum(fits)
    path = [int(best.argmax())]
    for leader, jumped in zip(leaders[:0:-1], jumps[:0:-1]):
        path.append(leader if jumped[path[-1]] else path[-1])
    return float(best.max()), lags[path[::-1]] * STEP


def simultaneous(source: np.ndarray, target: np.ndarray) -> Groups:
    """The groups of cues that overlap in time, in order. A cue without a partner is in none."""
    groups: Groups = []
    for one, other in _overlapping(source, target):
        if groups and (one in groups[-1][0] or other in groups[-1][1]):
            for side, cue in zip(groups[-1], (one, other)):
                side += [cue] * (cue not in side)
        else:
            groups.append(([one], [other]))
    return groups


def _overlapping(source: np.ndarray, target: np.ndarray) -> Iterator[tuple[int, int]]:
    one = other = 0
    while one < len(source) and other < len(target):
        (start, end), (other_start, other_end) = source[one], target[other]
        shared = min(end, other_end) - max(start, other_start)
        if shared >= LEAST_OVERLAP * min(end - start, other_end - other_start):
            yield one, other
        one, other = one + (end <= other_end), other + (other_end <= end)
