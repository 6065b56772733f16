"""Training: word statistics, then each pass on the one before, then kinds, then the search."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np
from threadpoolctl import threadpool_limits

from ..aligner import Aligner
from ..aligner.linking import candidates
from ..classifier.bundled import bundled
from ..classifier.stage import Classifier, Stage
from ..evidence.lexicon import Lexicon
from ..features import Features, Grid, history
from ..features.language import value
from ..progress import track
from ..search import Search
from ..settings import Settings
from ..trees.alignment import Alignment, check_alignments
from ..trees.node_types import WORD
from ..trees.pair import TreePair
from ..trees.parts import Parts
from . import maxent
from .examples import GOOD_LINK, Block, Design, fill_gaps
from .selection import usable
from .starting import caution, fitting_style, lenient
from .tuning import STRICT_THRESHOLD, THRESHOLDS, Trial, choose_search

FOLDS = 5
# A weighted sample stands in for the node pairs that are easy to rule out.
_HARD, _RELATED, _EASY_SHARE = 0.1, 0.5, 0.05
_DRAFT_HARD, _DRAFT_SHARE = 0.02, 0.02
_COPIES = 0.9  # people never agree with a word aligner on so many of the pairs
_SOME = 0.1  # the share of pairs without phrases that teaches how to link such pairs
_MOST_TRIALS = 25  # blocks


def train(
    gold: Iterable[Alignment],
    settings: Settings | str | None = None,
    *,
    text: Sequence[TreePair] = (),
    lexicon: Lexicon | None = None,
    device: str = "cpu",
) -> Aligner:
    """Learn an aligner from gold links.

    Args:
        gold: Aligned pairs, such as a corpus from `read_corpus`.
        settings: `Settings`, or a preset's name. The default preset is `accurate`.
        text: More pairs to count words in, beside the gold's own.
        lexicon: Word statistics to start from, such as another aligner's.
        device: Where the encoder runs: `cpu`, or a GPU such as `cuda:0`.

    Returns:
        The trained aligner. The same input and seed give the same one.
    """
    settings = settings if isinstance(settings, Settings) else Settings.of(settings)
    return teach(Aligner(settings, lexicon=lexicon, device=device), gold, text)


def teach(
    aligner: Aligner,
    gold: Iterable[Alignment],
    text: Sequence[TreePair] = (),
) -> Aligner:
    """Train this aligner in place."""
    settings, everything = aligner.settings, list(gold)
    check_alignments(everything)
    pairs = usable(own for whole in usable(everything) for own in Parts(whole.pair).divide(whole))
    aligner.learn_words([*(alignment.pair for alignment in everything), *text])
    blocks = []
    ends = [len(pairs) * fold // FOLDS for fold in range(FOLDS + 1)]
    steps = track(list(pairwise(ends)), "Reading words", "folds")
    for fold, (start, end) in enumerate(steps):
        for block, words in aligner.evidence([alignment.pair for alignment in pairs[start:end]]):
            blocks.append(Block.of([pairs[start + number] for number in block], words, fold))
    if settings.bundled and _words_are_copied(pairs):
        for own in blocks:
            own.teaches[:, WORD] = False
    with_links = 2 * sum(bool(alignment.pair.word_links) for alignment in pairs) > len(pairs)
    shallow = 2 * sum(alignment.pair.shallow for alignment in pairs) > len(pairs)
    bare = [own.fresh(own.words.without_links()) for own in blocks] if with_links else []
    style = settings.style or (fitting_style(blocks, settings) if settings.bundled else None)

    def learn(own: list[Block], settings: Settings, links: bool) -> tuple[Classifier, Search]:
        prior = bundled(settings.preset, style, links, shallow) if settings.bundled else None
        classifier, search = fit(own, settings, prior)
        if prior and prior.judge:
            classifier.judge = lenient(prior.judge, own, settings)
        return classifier, search

    aligner.classifier, aligner.search = learn(blocks, settings, with_links)
    aligner.set_search(threshold=settings.threshold)
    chosen = settings.changed(search=aligner.search.strategy, threshold=aligner.search.threshold)
    aligner.unaided = learn(bare, chosen, False)[0] if bare else None
    only_trees = settings.fits_bundle and sum(a.pair.bare for a in pairs) < _SOME * len(pairs)
    aligner.stand_in = style if only_trees else None
    return aligner


def _words_are_copied(pairs: Sequence[Alignment]) -> bool:
    """Whether the gold's word links just repeat a word aligner's, which teaches only copying."""
    copies = 0
    for alignment in pairs:
        own = {
            (link.source.index, link.target.index) for link in alignment if link.node_type == "word"
        }
        copies += any(
            own == set(map(tuple, words.tolist())) for words, _ in alignment.pair.word_links
        )
    return len(pairs) >= FOLDS and copies > _COPIES * len(pairs)


def fit(
    blocks: Sequence[Block],
    settings: Settings,
    prior: Classifier | None,
    *,
    labels: bool = True,
) -> tuple[Classifier, Search]:
    """Each pass learns from probabilities that models of the other folds gave, if there are any."""
    fill_gaps(blocks, mixed=settings.mixed, has_prior=prior is not None)
    folds = {block.fold for block in blocks}
    folds = folds if len(folds) == FOLDS else set()
    search = _known_search(settings)
    tune = search is None
    regularisation = settings.regularisation * (caution(blocks) if prior else np.ones(3))
    strings, passes = (settings.features, *settings.later_passes), list[Stage]()
    with threadpool_limits(1):  # the matrices are small, and sums in one order repeat exactly
        for string in track(strings, "Training", "passes"):
            features, number = Features(string), len(passes)
            start = prior.passes[min(number, len(prior.passes) - 1)] if prior else None
            options = start, regularisation, () if number else settings.history
            design = _design(blocks, features, settings, labels)
            if not number and (settings.history or not settings.later_passes):
                draft, _ = maxent.fit(design, (), *options)
                design = _design(blocks, features, settings, labels, draft)
            wanted = folds if tune or number < len(strings) - 1 else ()
            whole, held_out = maxent.fit(design, wanted, *options)
            passes.append(whole)
            for block in blocks:
                block.classify(held_out.get(block.fold, whole), settings.live[number:])
        design = _kind_design(blocks, Features(settings.kind_features), labels)
        options = prior.kinds if prior else None, regularisation, ()
        kinds, others = maxent.fit(design, folds if tune else (), *options, usually=True)
    if search is not None:
        return Classifier(passes, kinds), search
    sample = blocks[:: -(-len(blocks) // _MOST_TRIALS)]
    trials = [_trial(block, others.get(block.fold, kinds), settings) for block in sample]
    return Classifier(passes, kinds), choose_search(trials, settings.strategies, settings.threshold)


def _known_search(settings: Settings) -> Search | None:
    """The search, if there is nothing to choose.

    A strict one does about as well at any low threshold. Folds for that alone are not worth it.
    """
    search = Search(settings.strategies[0], STRICT_THRESHOLD)
    if len(settings.strategies) > 1:
        return None
    if settings.threshold is not None:
        return Search(search.strategy, settings.threshold)
    return search if search.is_strict and not settings.later_passes else None


def _design(
    blocks: Sequence[Block],
    features: Features,
    settings: Settings,
    labels: bool,
    draft: Stage | None = None,
) -> Design:
    """A `draft` of the pass picks the hard rows, and gives the history that prediction will see."""
    design, random = Design(features, labels=labels), np.random.default_rng(settings.seed)
    by_answer = np.array([settings.nonlink_weight, settings.fuzzy_weight, settings.good_weight])
    for block in blocks:
        grid, past = block.grid(), None
        if draft is None:
            decided, chance = (block.gold > 0).astype(np.float32), _chance(grid, block)
        else:
            decided = draft.predict(grid)
            likely = np.clip(decided / _DRAFT_HARD, _DRAFT_SHARE, 1)
            chance = np.where(block.gold > 0, 1, likely)
        cells = grid.cells(random.random(len(chance)) < chance * block.taught(grid))
        gold = block.gold[cells.places]
        if settings.history and block.probabilities is None:
            used = [history.NAMES.index(name) for name in settings.history]
            past = history.of_links(grid, decided)[:, cells.places][used]
        weights = block.weight * by_answer[gold] / chance[cells.places]
        design.add(cells, gold > 0, weights, block.fold, past)
    design.finish()
    return design


def _chance(grid: Grid, block: Block) -> np.ndarray:
    """How likely each node pair is to be a training row."""
    if block.probabilities is not None:
        likely = np.where(block.gold > 0, 1, np.clip(block.probabilities / _HARD, 0.1, 1))
        return likely * block.live
    related = value("union_votes+union_srchmm+union_trghmm").matrix(grid)
    return np.where(block.gold > 0, 1, np.clip(np.square(related / _RELATED), _EASY_SHARE, 1))


def _kind_design(blocks: Sequence[Block], features: Features, labels: bool) -> Design:
    design = Design(features, labels=labels)
    for block in blocks:
        grid = block.grid()
        cells = grid.cells((block.gold > 0) & block.taught(grid))
        good = block.gold[cells.places] == GOOD_LINK
        design.add(cells, good, np.full(len(cells), block.weight), block.fold)
    design.finish()
    return design


def _trial(block: Block, kinds: Stage, settings: Settings) -> Trial:
    grid = block.grid()
    found = candidates(grid, kinds, settings.fuzzy_discount, min(THRESHOLDS))
    taught = block.taught(grid)
    at, good = found.places, grid.types[(block.gold == GOOD_LINK) & taught]
    return Trial(
        grid.sides, found.nodes, found.worth, grid.types[at], block.gold[at], taught[at], good
    )
