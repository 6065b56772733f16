"""All the lessons that the bundled weights learn from, by what they teach."""

from dataclasses import dataclass
from pathlib import Path
from random import Random

from ...trees.alignment import Alignment
from . import corpora
from .lessons import Lesson, lessons_of
from .variation import reordered

_PUD_PAIRS = 100  # for each language


@dataclass
class Material:
    """The lessons of each corpus."""

    unseen: list[Lesson]  # full word links, on pairs that the adapters did not learn from
    seen: list[Lesson]  # more of those, for a preset without the encoder
    squoia: list[Lesson]  # sparse word links, and phrase links
    tblign: list[Lesson]  # phrase links
    parsed: list[Lesson]  # phrase links between a parser's trees
    pud: list[Lesson]  # translations into far languages, which a model labels

    @classmethod
    def read(cls, folder: Path) -> Material:
        random, unseen, seen = Random(0), list[Lesson](), list[Lesson]()

        def varied(pairs: list[Alignment], step: int) -> list[Alignment]:
            return [own if n % step else reordered(own, random) for n, own in enumerate(pairs)]

        for new, old in corpora.copenhagen(folder):
            lessons = lessons_of([*new, *varied(old[::3], 2)])
            unseen += lessons[: len(new)]
            seen += lessons[len(new) :]
        return cls(
            unseen,
            seen,
            lessons_of(varied(corpora.squoia(folder), 7)),
            lessons_of(corpora.tblign(folder)),
            [own for pairs in corpora.parsed(folder) for own in lessons_of(pairs)],
            [
                own
                for pairs in corpora.translations(folder, _PUD_PAIRS)
                for own in lessons_of(pairs)
            ],
        )
