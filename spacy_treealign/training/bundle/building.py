"""What each set of bundled weights learns from."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from random import Random

import numpy as np
from sklearn.linear_model import LogisticRegression

from ...arrays import archive
from ...classifier.bundled import STYLES, Style, bundle_file
from ...classifier.judge import Judge, pair_measures
from ...classifier.stage import Classifier
from ...evidence.remembering import Remembered
from ...evidence.sources import EvidenceSource, sources_for
from ...features import Features, Grid
from ...formats.files import replacing
from ...progress import track
from ...settings import Settings
from ...trees.alignment import Alignment
from ...trees.node_types import MIXED, PHRASE, WORD
from ...trees.pair import TreePair
from ..examples import Block
from ..trainer import fit
from . import corpora
from .lessons import Lesson, blocks_of, lessons_of
from .variation import flattened, fragment, mismatched, reordered

_MOST_BLOCKS = 0.1  # the share of a pair's links that may join several words to several
_TBLIGN_WEIGHT = 1.5  # evens out the two treebanks
_PUD_PAIRS = 100  # for each language
# Left out of the weights for words without trees: what depends on the trees, the script or case.
_UNSTEADY = re.compile("sister|short|capital|letterratio")
_WORD_REGULARISATION = {"accurate": 100.0, "fast": 3.0}  # strong, as other languages differ
_TEMPERING = 0.7  # of the last logit, which is too sure of itself in other languages
_JUDGED = {
    "accurate": "cosine:cosine*pieces:cosine*hmm:hmm*neighbor11_hmm:spelling*spelling",
    "fast": "hmm:hmm*neighbor11_hmm:lexical:spelling*spelling:srcknown*trgknown",
}
# True pairs for each false one, before the pair is seen. Counts from little text miss so many
# translations that `fast` must be slow to doubt.
_TRUE_PAIRS = {"accurate": 30, "fast": 300}
# Gold calls few links fuzzy, so hardly any is more likely to be so than not.
_LEAST_GOOD = 0.75


@dataclass
class Material:
    """The lessons, by what they teach."""

    unseen: list[Lesson]  # full word links, on pairs that the adapters did not learn from
    seen: list[Lesson]  # more of those, for a preset without the encoder
    squoia: list[Lesson]  # sparse word links, and phrase links
    tblign: list[Lesson]  # phrase links
    parsed: list[Lesson]  # phrase links between a parser's trees
    pairs: list[Lesson]  # only that they are translations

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


def rebuild(folder: Path, output: Path, presets: Sequence[str]) -> None:
    """Write each preset's weights: in each style, with and without word links, for all trees.

    Args:
        folder: The public corpora, with `data/` and `bench/` in it.
        output: The package's `weights` folder.
        presets: `fast`, `accurate` or both.
    """
    material = Material.read(folder)
    for preset in presets:
        settings = Settings.of(preset, mixed=False, search="threshold", threshold=0.5)
        sources = [Remembered(own, _words) for own in sources_for(settings, "cpu")]
        judge = fit_judge(material, preset, sources)
        for style, links in track(list(product(STYLES, (False, True))), preset, "fits"):
            for shallow, classifier in fit_style(material, settings, sources, style, links):
                classifier.judge, classifier.least_good = judge, _LEAST_GOOD
                with replacing(output / bundle_file(preset, style, links, shallow)) as file:
                    file.write(archive.pack(classifier.state()))


def _words(pair: TreePair) -> tuple[tuple[str, ...], ...]:
    return tuple(pair.source.spoken), tuple(pair.target.spoken)


def fit_style(
    material: Material,
    settings: Settings,
    sources: Sequence[EvidenceSource],
    style: Style,
    links: bool,
) -> Iterator[tuple[bool, Classifier]]:
    """The classifier for a treebank's trees, and that for shallow ones.

    Without labels, a few hundred weights cannot overfit thousands of pairs: there are no folds.
    """

    def taught(lessons: Sequence[Lesson], *types: int, weight: float = 1.0) -> list[Block]:
        blocks = [replace(own, weight=weight) for own in blocks_of(lessons, sources, links)]
        for block in blocks:
            block.teaches &= np.isin((WORD, MIXED, PHRASE), types)
        return blocks

    if style == "full":
        flat = [
            own
            for own in material.unseen + ([] if sources else material.seen)
            if _literal(own.gold)
        ]
    else:
        flat = [own._replace(gold=flattened(own.gold)) for own in material.squoia]
    words = fit_words(taught(flat, WORD), settings)
    with_phrases = [
        own for own in material.squoia if any(x.node_type == "phrase" for x in own.gold)
    ]
    treebanks = taught(with_phrases, WORD, PHRASE) + taught(
        material.tblign, PHRASE, weight=_TBLIGN_WEIGHT
    )
    if style == "sparse":  # the one gold with word links between trees
        yield False, fit([own.fresh() for own in treebanks], settings, None, labels=False)[0]
    for block in treebanks:
        block.teaches[:, WORD] = False
    if style == "full":
        yield False, fit([own.fresh() for own in treebanks], settings, words, labels=False)[0]
    # Parsers' trees alone would teach that phrases which the treebanks lack are no translations.
    share = len(with_phrases + material.tblign) / len(material.parsed)
    yield (
        True,
        fit(
            treebanks + taught(material.parsed, PHRASE, weight=share), settings, words, labels=False
        )[0],
    )


def _literal(gold: Alignment) -> bool:
    """Whether few links only say that two stretches belong together, which blurs the rest."""
    several = [np.bincount(ends)[ends] > 1 for ends in gold.nodes.T]
    return len(gold) > 0 and (several[0] & several[1]).mean() <= _MOST_BLOCKS


def fit_words(blocks: list[Block], settings: Settings) -> Classifier:
    """Weights for word links alone, from flat pairs, so that no tree changes these links."""

    def steady(string: str) -> str:
        return ":".join(name for name in string.split(":") if not _UNSTEADY.search(name))

    own = settings.changed(
        features=steady(settings.features),
        later_passes=[*map(steady, settings.later_passes)],
        regularisation=_WORD_REGULARISATION[settings.preset],
    )
    classifier, _ = fit(blocks, own, None, labels=False)
    classifier.passes[-1].weights[WORD] *= _TEMPERING
    classifier.kinds.active[PHRASE] = False
    return classifier


def fit_judge(material: Material, preset: str, sources: Sequence[EvidenceSource]) -> Judge:
    """Tell translations, whole and in part, from neighbouring sentences that are none."""
    random, features = Random(0), Features(_JUDGED[preset])
    pieces = [
        own._replace(gold=fragment(own.gold, random))
        for own in material.squoia + material.unseen[::4]
    ]
    true = [*material.unseen[::2], *material.squoia[::3], *material.pairs, *pieces]
    false = [
        own._replace(gold=other) for own, other in zip(true, mismatched([own.gold for own in true]))
    ]
    rows = [
        np.concatenate(
            [pair_measures(Grid(b.words), features) for b in blocks_of(own, sources, False)]
        )
        for own in (false, true)
    ]
    model = LogisticRegression(C=100, solver="newton-cholesky")
    model.fit(np.concatenate(rows, dtype=float), np.repeat([0, 1], [*map(len, rows)]))
    weights = np.r_[model.coef_[0], model.intercept_ + np.log(_TRUE_PAIRS[preset])]
    return Judge(features, weights.astype(np.float32))
