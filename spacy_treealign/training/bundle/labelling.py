"""Model-labelled word links for PUD, whose languages lie far from those that have gold."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ...aligner import Aligner
from ...trees.alignment import Alignment, Link
from .lessons import Lesson

_CONTENT = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM"})  # UD's tags


def labelled(lessons: Sequence[Lesson], teacher: Aligner) -> list[Lesson]:
    """The lessons with the teacher's word links for their gold."""
    found = teacher.pipe(replace(own.gold.pair, word_links=()) for own in lessons)
    return [
        own._replace(gold=replace(links, pair=own.gold.pair)) for own, links in zip(lessons, found)
    ]


def made_sparse(full: Alignment) -> Alignment:
    """The links between content words, and those between function words that have no other."""
    sources, targets = (Counter(ends.tolist()) for ends in full.nodes.T)

    def stays(link: Link) -> bool:
        tags = {link.source.label, link.target.label}
        alone = sources[link.source.index] == targets[link.target.index] == 1
        return tags <= _CONTENT or (alone and "PUNCT" not in tags)

    return full.select([number for number, link in enumerate(full) if stays(link)])
