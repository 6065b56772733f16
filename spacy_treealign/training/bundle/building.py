"""What each set of bundled weights learns from."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from ...aligner import Aligner
from ...arrays import archive
from ...classifier.bundled import Style, bundle_file
from ...classifier.stage import Classifier
from ...evidence.remembering import Remembered
from ...evidence.sources import EvidenceSource, sources_for
from ...formats.files import replacing
from ...progress import track
from ...settings import Settings
from ...trees.alignment import Alignment
from ...trees.node_types import MIXED, PHRASE, WORD
from ...trees.pair import TreePair
from ..examples import Block
from ..trainer import fit
from .judging import fit_judge
from .labelling import labelled, made_sparse
from .lessons import Lesson, blocks_of
from .material import Material
from .variation import flattened

_MOST_BLOCKS = 0.1  # the share of a pair's links that may join several words to several
# Left out of the weights for words without trees: what depends on the trees, the script or case.
_UNSTEADY = re.compile("sister|short|capital|letterratio")
_REGULARISATION = 3.0  # of those weights
_FULL_REGULARISATION = 100.0  # with the encoder, so as not to learn Danish's own ways
# The scale and the shift of the last logit of `full`, set on development pairs. With the encoder it
# is too sure of itself in other languages, and without it too shy where word orders differ.
_CALIBRATION = {"accurate": (0.7, -0.3), "fast": (1.0, 0.25)}
_TBLIGN_WEIGHT = 1.5  # evens out the two treebanks
_PUD_WEIGHT = 0.6
_LEAST_GOOD = 0.75  # gold calls so few links fuzzy that hardly any is more likely so than not


def rebuild(folder: Path, output: Path) -> None:
    """Write each preset's weights: in each style, with and without word links, for all trees.

    Args:
        folder: The public corpora, with `data/` and `bench/` in it.
        output: The package's `weights` folder.
    """
    material = Material.read(folder)
    courses = [Course.of(material, preset, False) for preset in ("accurate", "fast")]
    teacher = Aligner(Settings.of("accurate", phrases="parsed"))
    teacher.classifier, teacher.sources = courses[0].full_words(), [*courses[0].sources]
    material.pud = labelled(material.pud, teacher)
    for course in courses:
        preset = course.settings.preset
        judge = fit_judge(material, preset, course.sources)
        for links in track((False, True), preset, "fits"):
            for style, shallow, classifier in replace(course, with_links=links).classifiers():
                classifier.judge, classifier.least_good = judge, _LEAST_GOOD
                with replacing(output / bundle_file(preset, style, links, shallow)) as file:
                    file.write(archive.pack(classifier.state()))


@dataclass
class Course:
    """Fits one preset's classifiers, for pairs with word links or without.

    Without labels, a few hundred weights cannot overfit thousands of pairs: there are no folds.
    """

    material: Material
    settings: Settings
    sources: Sequence[EvidenceSource]
    with_links: bool

    @classmethod
    def of(cls, material: Material, preset: str, with_links: bool) -> Course:
        settings = Settings.of(preset, mixed=False, search="threshold", threshold=0.5)
        sources = [Remembered(own, _words) for own in sources_for(settings, "cpu")]
        return cls(material, settings, sources, with_links)

    def classifiers(self) -> Iterator[tuple[Style, bool, Classifier]]:
        """For each style, that for a treebank's trees, and that for shallow ones."""
        material = self.material
        squoia = [own for own in material.squoia if any(x.node_type == "phrase" for x in own.gold)]
        pud = [own._replace(gold=made_sparse(own.gold)) for own in material.pud]
        flat = self._blocks(_flat(material.squoia), WORD)
        flat += self._blocks(_flat(pud), WORD, weight=_PUD_WEIGHT)
        both = self._blocks(squoia, WORD, PHRASE)
        tblign = self._blocks(material.tblign, PHRASE, weight=_TBLIGN_WEIGHT)
        # Only sparse links come with trees, so only they can learn from them.
        words = self._blocks(pud, WORD, weight=_PUD_WEIGHT)
        yield "sparse", False, self._fit(both + tblign + words, self.settings)

        treebanks = tblign + [_only(own, PHRASE) for own in both]
        # Alone, parsers' trees would teach that phrases which treebanks lack are no translations.
        share = len(squoia + material.tblign) / len(material.parsed)
        shallow = treebanks + self._blocks(material.parsed, PHRASE, weight=share)
        full, sparse = self.full_words(), self._words(flat, _REGULARISATION)
        yield "sparse", True, self._fit(shallow, self.settings, sparse)
        yield "full", False, self._fit(treebanks, self.settings, full)
        yield "full", True, self._fit(shallow, self.settings, full)

    def full_words(self) -> Classifier:
        """The word links of the style `full`."""
        lessons = self.material.unseen + ([] if self.sources else self.material.seen)
        blocks = self._blocks([own for own in lessons if _literal(own.gold)], WORD)
        classifier = self._words(blocks, _FULL_REGULARISATION if self.sources else _REGULARISATION)
        (scale, shift), last = _CALIBRATION[self.settings.preset], classifier.passes.pop()
        weights = last.weights * np.float32(scale)
        weights[WORD, -1] += shift
        classifier.passes.append(replace(last, weights=weights))
        return classifier

    def _words(self, blocks: list[Block], regularisation: float) -> Classifier:
        """Weights for word links alone, from flat pairs, so that no tree changes these links."""

        def steady(string: str) -> str:
            return ":".join(name for name in string.split(":") if not _UNSTEADY.search(name))

        settings = self.settings.changed(
            features=steady(self.settings.features),
            later_passes=[*map(steady, self.settings.later_passes)],
            regularisation=regularisation,
        )
        classifier = self._fit(blocks, settings)
        classifier.kinds.active[PHRASE] = False
        return classifier

    def _blocks(self, lessons: Sequence[Lesson], *types: int, weight: float = 1.0) -> list[Block]:
        blocks = blocks_of(lessons, self.sources, self.with_links)
        return [replace(_only(block, *types), weight=weight) for block in blocks]

    @staticmethod
    def _fit(
        blocks: list[Block], settings: Settings, words: Classifier | None = None
    ) -> Classifier:
        """With `words`, the blocks teach phrase links alone."""
        return fit([block.fresh() for block in blocks], settings, words, labels=False)[0]


def _words(pair: TreePair) -> tuple[tuple[str, ...], ...]:
    return tuple(pair.source.spoken), tuple(pair.target.spoken)


def _flat(lessons: Sequence[Lesson]) -> list[Lesson]:
    return [own._replace(gold=flattened(own.gold)) for own in lessons]


def _only(block: Block, *types: int) -> Block:
    """The block as it teaches these node types alone."""
    return replace(block, teaches=block.teaches & np.isin((WORD, MIXED, PHRASE), types))


def _literal(gold: Alignment) -> bool:
    """Whether few links only say that two stretches belong together, which blurs the rest."""
    several = [np.bincount(ends)[ends] > 1 for ends in gold.nodes.T]
    return len(gold) > 0 and float((several[0] & several[1]).mean()) <= _MOST_BLOCKS
