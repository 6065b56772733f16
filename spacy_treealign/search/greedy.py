"""Best-first choice of links under constraints, which every strategy ends in."""

import numpy as np

from ..arrays.compiling import compiled

FREE, WELL_FORMED, WEAKLY_WELL_FORMED = range(3)
# Which ends of a new link must be unlinked, as bits.
SOURCE, TARGET, EITHER = 1, 2, 4


@compiled()
def _intervals(parents: np.ndarray) -> np.ndarray:
    """(2, nodes): each subtree's start and size in a pre-order walk, for dominance tests."""
    count = len(parents)
    out, free = np.zeros((2, count + 1), np.int64), np.zeros(count + 1, np.int64)
    for node in range(count):
        out[1, node] += 1
        out[1, parents[node]] += out[1, node]
    for node in range(count - 1, -1, -1):
        out[0, node] = free[parents[node]]
        free[parents[node]] += out[1, node]
        free[node] = out[0, node] + 1
    return out


@compiled(inline="always")
def _dominance(intervals: np.ndarray, one: int, other: int) -> int:
    """1 if `one` is above `other`, -1 if it is below, and 0 if neither."""
    ahead = intervals[0, other] - intervals[0, one]
    return int(0 < ahead < intervals[1, one]) - int(0 < -ahead < intervals[1, other])


@compiled()
def choose(
    nodes: np.ndarray,
    taken: np.ndarray,
    unlinked: int,
    structure: int,
    owners: np.ndarray,
    source_parents: np.ndarray,
    target_parents: np.ndarray,
) -> np.ndarray:
    """Go through the (candidates, 2) `nodes` in order, and mark those added to the `taken` ones.

    `owners` has the pair of each source node. The candidates of one pair stand together.
    """
    above_source, above_target = _intervals(source_parents), _intervals(target_parents)
    s_used, t_used = (
        np.zeros(len(source_parents), np.int64),
        np.zeros(len(target_parents), np.int64),
    )
    chosen, taken, end = np.zeros(len(nodes), np.int64), taken.copy(), 0
    while end < len(nodes):
        start, count = end, 0
        while end < len(nodes) and owners[nodes[end, 0]] == owners[nodes[start, 0]]:
            if taken[end]:
                s_used[nodes[end, 0]], t_used[nodes[end, 1]], chosen[count] = 1, 1, end
                count += 1
            end += 1
        for link in range(start, end):
            s, t = nodes[link, 0], nodes[link, 1]
            fits = not (
                taken[link]
                or (unlinked & SOURCE and s_used[s])
                or (unlinked & TARGET and t_used[t])
                or (unlinked & EITHER and s_used[s] and t_used[t])
            )
            for earlier in range(count if fits and structure else 0):
                old_s, old_t = nodes[chosen[earlier], 0], nodes[chosen[earlier], 1]
                in_source = _dominance(above_source, s, old_s)
                in_target = _dominance(above_target, t, old_t)
                if s != old_s and t != old_t:
                    fits = in_source == in_target
                elif structure == WEAKLY_WELL_FORMED:
                    fits = in_source != in_target  # the other ends are on one chain
                if not fits:
                    break
            if fits:
                taken[link], s_used[s], t_used[t], chosen[count] = True, 1, 1, link
                count += 1
    return taken
