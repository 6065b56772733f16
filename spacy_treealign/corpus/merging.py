"""Joining files of corrections, and how far the people who made them agree."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations, count
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..formats.files import refuse_overwrite
from ..formats.treealigner.reading import LinkedPairs
from ..progress import track
from .base import Corpus
from .corrections import refuse_loss
from .naming import DistinctIds, pair_name
from .reading import read_links
from .versions import Version, join, newly_reviewed
from .writing import writer_for

_Pairs = dict[str, Version]  # by `pair_name`


def merge_files(
    files: Sequence[Path], output: Path, *, base: Path | None = None, force: bool = False
) -> dict[str, Any]:
    """Write one file with the pairs and corrections of several.

    Args:
        files: Files of links. They may share pairs, which are known by sentence ids and words.
        output: The file to write, in any link format.
        base: The file that was corrected. What the others only took over from it is nobody's
            correction, and its other pairs are kept.
        force: Whether to replace an output that has people's work which the new one lacks.

    Returns:
        The numbers of `pairs` and of `reviewed` ones, a row for each of the `conflicts`, and a row
        of `agreement` for each two files that reviewed the same pairs.
    """
    paths = [base, *files] if base else list(files)
    if len({path.resolve() for path in paths}) < len(paths):
        raise InputError("a file is named twice, so its corrections would count twice")
    corpora = [read_links(path) for path in paths]
    refuse_overwrite(output, [file for corpus in corpora for file in corpus.files])
    read = list(map(_versions, paths, corpora))
    originals, corrected = (read[0], read[1:]) if base else ({}, read)
    for path, pairs in zip(files, corrected):
        if base and originals.keys().isdisjoint(pairs):
            raise InputError(f"it has no pair of {base}, with the same side as the source", path)

    merged, conflicts, on_first_trees = [], [], True
    counts: dict[tuple[Path, Path], Counter[str]] = defaultdict(Counter)
    distinct = DistinctIds()
    for number, key in enumerate(_in_order(read), 1):
        versions, original = [pairs[key] for pairs in corrected if key in pairs], originals.get(key)
        alignment, found = join(versions, original)
        merged.append(distinct(alignment, number))
        on_first_trees &= key in read[0] and _same_trees(read[0][key], Version(output, merged[-1]))
        source, target = alignment.pair.source, alignment.pair.target
        conflicts += [
            {"pair": number, "source": repr(source[s]), "target": repr(target[t]), "conflict": text}
            for s, t, text in found
        ]
        reviews = [own for own in versions if newly_reviewed(own, original)]
        for one, other in combinations(reviews, 2):
            counts[one.file, other.file].update(_compared(one, other))

    if not force:
        refuse_loss(output, merged)
    for treebank in corpora[0].treebanks:
        treebank.temporary |= not on_first_trees  # the output then gets trees of its own
    _gather_leftovers(corpora)
    writer_for(output, corpora[0], same_links=True).write(merged)
    return {
        "pairs": len(merged),
        "reviewed": sum(bool(alignment.reviewed) for alignment in merged),
        "conflicts": conflicts,
        "agreement": [_agreement(*two, own) for two, own in counts.items()],
    }


def _versions(path: Path, corpus: Corpus) -> _Pairs:
    pairs = map(DistinctIds(), track(corpus, f"Reading {path.name}"), count(1))
    return {pair_name(alignment.pair): Version(path, alignment) for alignment in pairs}


def _in_order(files: list[_Pairs]) -> list[str]:
    """As they come, or by sentence number if each file is in that order: ranges come in any."""
    ranks = {key: _rank(own) for pairs in files for key, own in pairs.items()}
    numbered = all(list(pairs) == sorted(pairs, key=ranks.__getitem__) for pairs in files)
    return sorted(ranks, key=ranks.__getitem__) if numbered else list(ranks)


def _rank(version: Version) -> list[int]:
    return [int(digits) for digits in re.findall(r"\d{1,18}", version.alignment.pair.source.id)]


def _same_trees(one: Version, other: Version) -> bool:
    ours, theirs = one.alignment.pair, other.alignment.pair
    same_ids = (ours.source.ids, ours.target.ids) == (theirs.source.ids, theirs.target.ids)
    return same_ids and one.names == other.names


def _gather_leftovers(corpora: list[Corpus]) -> None:
    """Give the first file everyone's elements that belong to no pair, such as <to-empty>."""
    first, *others = (corpus.pairing for corpus in corpora)
    if isinstance(first, LinkedPairs):
        files = [first, *(other for other in others if isinstance(other, LinkedPairs))]
        items = {repr(item._replace(line=0)): item for file in files for item in file.leftovers}
        first.leftovers = list(items.values())


def _compared(one: Version, other: Version) -> dict[str, int]:
    shared = one.links.keys() & other.links.keys()
    same_kind = sum(one.links[ends].kind == other.links[ends].kind for ends in shared)
    return {
        "pairs": 1,
        "identical": same_kind == len(one.links) == len(other.links),
        "links": len(one.links) + len(other.links),
        "shared": len(shared),
        "same_kind": same_kind,
    }


def _agreement(one: Path, other: Path, counts: Counter[str]) -> dict[str, Any]:
    """F is twice the links that both have, over the links of both."""

    def f(agreed: int) -> float:
        return round(200 * agreed / counts["links"], 2) if counts["links"] else 100.0

    return {
        "file": str(one),
        "other_file": str(other),
        "both_reviewed": counts["pairs"],
        "identical": int(counts["identical"]),
        "F": f(counts["shared"]),
        "F_with_types": f(counts["same_kind"]),
    }
