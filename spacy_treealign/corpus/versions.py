"""Joining the versions of one pair that several people corrected."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..errors import InputError
from ..trees.alignment import Alignment, Note, rejects
from ..trees.pair import index_pairs
from .naming import node_names

Ends = tuple[str, str]  # two nodes, by `node_names`
Verdicts = dict[Ends, str | None]  # a link's kind, or None for "no link"


class _LinkFacts(NamedTuple):
    kind: str
    score: float  # NaN for a person's link
    attributes: dict[str, str]


@dataclass(eq=False)
class Version:
    """A pair as one file has it."""

    file: Path
    alignment: Alignment

    @cached_property
    def names(self) -> tuple[list[str], list[str]]:
        return node_names(self.alignment.pair.source), node_names(self.alignment.pair.target)

    @cached_property
    def links(self) -> dict[Ends, _LinkFacts]:
        own, (sources, targets) = self.alignment, self.names
        rows = map(_LinkFacts, own.kinds, own.scores.tolist(), own.attributes or [{}] * len(own))
        return {(sources[s], targets[t]): row for (s, t), row in zip(own.nodes.tolist(), rows)}

    @cached_property
    def notes(self) -> list[tuple[Ends, dict[str, str]]]:
        sources, targets = self.names
        return [((sources[s], targets[t]), own) for s, t, own in self.alignment.notes]

    @cached_property
    def verdicts(self) -> Verdicts:
        """What people made or rejected. A review vouches for the predicted links too."""
        rejected: Verdicts = {ends: None for ends, own in self.notes if rejects(own)}
        return rejected | {
            ends: row.kind
            for ends, row in self.links.items()
            if self.alignment.reviewed or np.isnan(row.score)
        }


class Conflict(NamedTuple):
    """Two nodes on which files differ, and what each of them says."""

    source: int
    target: int
    verdicts: str


def newly_reviewed(version: Version, base: Version | None) -> bool:
    """Whether the mark is this file's own, and did not just come with the pair."""
    return bool(version.alignment.reviewed and not (base and base.alignment.reviewed))


def _changes(version: Version, base: Version | None, everything: list[Ends]) -> Verdicts:
    """What a file says that the base did not. A review also says that all else is no link."""
    if newly_reviewed(version, base):
        return dict.fromkeys(everything) | version.verdicts
    before = base.verdicts if base else {}
    return {ends: kind for ends, kind in version.verdicts.items() if before.get(ends, "") != kind}


def join(versions: list[Version], base: Version | None) -> tuple[Alignment, list[Conflict]]:
    """One pair with everyone's corrections. A link in conflict gives way to a note.

    The trees and the predicted links are those of the first reviewed version, or else of the
    first that has corrections.
    """
    everyone = [*versions, base] if base else versions
    everything = [ends for own in everyone for ends in (*own.links, *own.verdicts)]
    changes = {own: _changes(own, base, everything) for own in versions}
    lead = max(everyone, key=lambda own: (newly_reviewed(own, base), bool(changes.get(own))))
    reviewed = any(newly_reviewed(own, base) for own in versions)
    said: dict[Ends, dict[Version, str | None]] = {}
    for own, verdicts in changes.items():
        for ends, kind in verdicts.items():
            said.setdefault(ends, {})[own] = kind

    links, disputes = dict(lead.links), {}
    for ends, kinds in said.items():
        links.pop(ends, None)
        if len(set(kinds.values())) > 1:
            disputes[ends] = "; ".join(
                f"{v.file}: {kind or 'no link'}" for v, kind in kinds.items()
            )
        elif all(kinds.values()):
            links[ends] = max(
                (own.links[ends] for own in kinds), key=lambda row: np.isnan(row.score)
            )
    notes = _notes(everyone, said, links, disputes, reviewed)
    if disputes:  # the pair loses its mark, so what was agreed must count as people's links
        links |= {ends: links[ends]._replace(score=np.nan) for ends in said if ends in links}

    # Someone who took a mark off is heard unless another has reviewed the pair.
    marks = {own.alignment.reviewed for own in everyone}
    mark = not disputes and (reviewed or (False not in marks and (True in marks or None)))
    alignment = _on_trees_of(lead, links, notes, mark)
    conflicts = [
        Conflict(s, t, own["conflict"]) for s, t, own in alignment.notes if "conflict" in own
    ]
    return alignment, conflicts


def _notes(
    versions: list[Version],
    said: dict[Ends, dict[Version, str | None]],
    links: dict[Ends, _LinkFacts],
    disputes: dict[Ends, str],
    reviewed: bool,
) -> list[tuple[Ends, dict[str, str]]]:
    """Everyone's notes, once each, but for overruled rejections and settled conflicts."""
    notes = []
    for ends, own in (note for version in versions for note in version.notes):
        overruled = rejects(own) and (ends in links or ends in disputes)
        settled = "conflict" in own and (reviewed or ends in said)
        if not (overruled or settled or (ends, own) in notes):
            notes.append((ends, own))
    return notes + [(ends, {"conflict": text}) for ends, text in disputes.items()]


def _on_trees_of(
    lead: Version,
    links: dict[Ends, _LinkFacts],
    notes: list[tuple[Ends, dict[str, str]]],
    reviewed: bool | None,
) -> Alignment:
    sources, targets = ({name: at for at, name in enumerate(names)} for names in lead.names)
    notes = [n for n in notes if not rejects(n[1]) or (n[0][0] in sources and n[0][1] in targets)]
    for source, target in (*links, *(ends for ends, _ in notes)):
        if source not in sources or target not in targets:
            raise InputError(
                f"another file has a correction at a phrase that sentence pair "
                f"{lead.alignment.pair.source.id} lacks here ({source} and {target}). Merge files "
                "that were corrected on the same trees.",
                lead.file,
            )
    return replace(
        lead.alignment,
        nodes=index_pairs((sources[s], targets[t]) for s, t in links),
        kinds=[row.kind for row in links.values()],
        scores=np.array([row.score for row in links.values()], float),
        attributes=[row.attributes for row in links.values()],
        notes=[Note(sources[s], targets[t], own) for (s, t), own in notes],
        reviewed=reviewed,
    )
