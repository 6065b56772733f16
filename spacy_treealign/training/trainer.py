"""Training: word statistics, then each pass on the one before, then kinds, then the search."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import numpy as np
from threadpoolctl import threadpool_limits
from tqdm import tqdm

from ..aligner import Aligner, candidates
from ..alignment import Alignment, TreePair
from ..errors import InputError
from ..evidence.words import Lexicon
from ..features import Features, Grid, history
from ..features.context import shares
from ..model import LIVE, Classifier, Stage
from ..search import Search
from ..settings import Settings
from . import maxent
from .examples import GOOD_LINK, Design, Example, fill_gaps
from .tuning import Trial, choose_search

FOLDS = 5
_EASY_SHARE = 0.1  # of the hopeless node pairs, which a sample stands in for
_MOST_TRIALS = 1000


def usable(gold: Iterable[Alignment]) -> list[Alignment]:
    """The pairs to learn from: the reviewed ones if any pair is marked, else all with links."""
    pairs = [a for a in gold if a.pair.source.words and a.pair.target.words]
    if any(alignment.reviewed is not None for alignment in pairs):
        pairs = [alignment for alignment in pairs if alignment.reviewed]
        if not pairs:
            raise InputError("no pair is marked as reviewed, so there is nothing to learn from")
    else:
        pairs = [alignment for alignment in pairs if len(alignment)]
    if not any(map(len, pairs)):
        raise InputError("there are no links to learn from")
    return pairs


def train(
    gold: Iterable[Alignment],
    settings: Settings | str | None = None,
    *,
    text: Sequence[TreePair] = (),
    lexicon: Lexicon | None = None,
    device: str = "cpu",
    progress: bool = False,
) -> Aligner:
    """Learn an aligner. Word statistics come from the pairs' text, and from any more `text`."""
    settings = settings if isinstance(settings, Settings) else Settings.of(settings)
    return teach(Aligner(settings, lexicon=lexicon, device=device), gold, text, progress)


def teach(
    aligner: Aligner,
    gold: Iterable[Alignment],
    text: Sequence[TreePair] = (),
    progress: bool = False,
) -> Aligner:
    """Train this aligner in place."""
    settings, everything = aligner.settings, list(gold)
    pairs = usable(everything)
    aligner.learn_words([*(alignment.pair for alignment in everything), *text], progress=progress)
    evidence = aligner.evidence(alignment.pair for alignment in pairs)
    steps = tqdm(
        zip(pairs, evidence), "Reading words", len(pairs), disable=not progress, leave=False
    )
    examples = [Example.of(alignment, words) for alignment, words in steps]
    with_links = 2 * sum(bool(alignment.pair.word_links) for alignment in pairs) > len(pairs)
    prior = aligner.bundled(with_links) if settings.bundled else None
    aligner.classifier, aligner.search = fit(examples, settings, prior, progress=progress)
    return aligner


def fit(
    examples: Sequence[Example],
    settings: Settings,
    prior: Classifier | None,
    *,
    labels: bool = True,
    folds: int = FOLDS,
    progress: bool = False,
) -> tuple[Classifier, Search]:
    """Each pass learns from probabilities that models of the other folds gave."""
    fill_gaps(examples, mixed=settings.mixed, has_prior=prior is not None)
    for number, example in enumerate(examples):
        example.fold = number * folds // len(examples)
    tune = settings.search is None or settings.threshold is None
    strings, passes = (settings.features, *settings.later_passes), []
    with threadpool_limits(1):  # the matrices are small, and sums in one order repeat exactly
        for number, string in enumerate(
            tqdm(strings, "Training", disable=not progress, leave=False)
        ):
            design = _design(examples, Features(string), settings, labels)
            start = prior.passes[min(number, len(prior.passes) - 1)] if prior else None
            options = start, settings.regularisation, () if number else settings.history
            passes.append(maxent.fit(design, design.folds >= 0, *options))
            held_out = {}
            if (tune or number < len(strings) - 1) and len(examples) >= folds:
                held_out = {
                    f: maxent.fit(design, design.folds != f, *options) for f in range(folds)
                }
            for example in examples:
                example.probabilities = held_out.get(example.fold, passes[-1]).predict(
                    example.grid()
                )
        design = _kind_design(examples, Features(settings.kind_features), labels)
        options = prior.kinds if prior else None, settings.regularisation, ()
        kinds = maxent.fit(design, design.folds >= 0, *options, usually=True)
        if settings.search is not None and settings.threshold is not None:
            return Classifier(passes, kinds), Search(settings.search, settings.threshold)
        others = [
            maxent.fit(design, design.folds != f, *options, usually=True) for f in range(folds)
        ]
    sample = examples[:: -(-len(examples) // _MOST_TRIALS)]
    trials = [_trial(example, others[example.fold], settings) for example in sample]
    return Classifier(passes, kinds), choose_search(trials, settings.search, settings.threshold)


def _design(
    examples: Sequence[Example], features: Features, settings: Settings, labels: bool
) -> Design:
    design, random = Design(features, labels=labels), np.random.default_rng(settings.seed)
    by_answer = np.array([settings.nonlink_weight, settings.fuzzy_weight, settings.good_weight])
    for example in examples:
        grid, past = example.grid(), None
        chance = _chance(grid, example) * example.teaches[grid.types()]
        cells = grid.cells(random.random(grid.shape) < chance)
        at = cells.rows, cells.columns
        if settings.history and example.probabilities is None:
            used = [history.NAMES.index(name) for name in settings.history]
            past = history.of_links(grid, (example.gold > 0).astype(np.float32))[used][
                :, at[0], at[1]
            ]
        weights = example.weight * by_answer[example.gold[at]] / chance[at]
        design.add(cells, example.gold[at] > 0, weights, example.fold, past)
    design.finish()
    return design


def _chance(grid: Grid, example: Example) -> np.ndarray:
    """(S, T): how likely each node pair is to be a training row."""
    if example.probabilities is not None:
        return (example.probabilities >= LIVE).astype(float)
    words = example.words
    related = shares(grid, words.votes + words.posteriors[0] + words.posteriors[1])[0] > 0.05
    return np.where(related | (example.gold > 0), 1, _EASY_SHARE)


def _kind_design(examples: Sequence[Example], features: Features, labels: bool) -> Design:
    design = Design(features, labels=labels)
    for example in examples:
        grid = example.grid()
        cells = grid.cells((example.gold > 0) & example.teaches[grid.types()])
        good = example.gold[cells.rows, cells.columns] == GOOD_LINK
        design.add(cells, good, np.full(len(cells), example.weight), example.fold)
    design.finish()
    return design


def _trial(example: Example, kinds: Stage, settings: Settings) -> Trial:
    grid = example.grid()
    found = candidates(grid, kinds, settings.fuzzy_discount, 0.2)
    at = found.nodes[:, 0], found.nodes[:, 1]
    types, gold = grid.types(), example.gold
    return Trial(
        example.words.pair,
        found.nodes,
        found.worth,
        types[at],
        gold[at],
        types[gold == GOOD_LINK],
        example.teaches,
    )
