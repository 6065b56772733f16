"""Training on some pairs and testing on others."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import reduce
from itertools import pairwise
from operator import add
from typing import NamedTuple

from ..aligner import Aligner
from ..errors import InputError
from ..evaluation import Scores, evaluate
from ..evidence.lexicon import Lexicon
from ..evidence.remembering import Remembered
from ..evidence.sources import EvidenceSource
from ..progress import track
from ..settings import Settings
from ..training.selection import usable
from ..training.trainer import teach
from ..trees.alignment import Alignment


class Split(NamedTuple):
    train: Sequence[Alignment]
    test: Sequence[Alignment]


def folds_of(gold: Sequence[Alignment], folds: int) -> list[Split]:
    """Folds of consecutive pairs, so that neighbouring sentences seldom help each other."""
    if not 2 <= folds <= len(gold):
        raise InputError(f"{len(gold)} pairs cannot be cut into {folds} folds")
    ends = [len(gold) * fold // folds for fold in range(folds + 1)]
    return [Split([*gold[:a], *gold[b:]], gold[a:b]) for a, b in pairwise(ends)]


@dataclass
class Lab:
    """Runs that share what is known of the text. None of that comes from gold links."""

    lexicon: Lexicon = field(default_factory=Lexicon)
    sources: dict[EvidenceSource, Remembered] = field(default_factory=dict)

    def aligner(self, settings: Settings, split: Split) -> Aligner:
        """Trained on the split's training pairs, if it has any, as the commands would do it."""
        aligner = Aligner(settings, lexicon=self.lexicon)
        aligner.sources = [self.sources.setdefault(s, Remembered(s)) for s in aligner.sources]
        if bare := [a.pair for a in (*split.train, *split.test) if not a.pair.word_links]:
            aligner.learn_words(bare)
            self.lexicon = aligner.lexicon
        return teach(aligner, split.train) if split.train else aligner

    def scores(self, settings: Settings, splits: Iterable[Split]) -> Scores:
        return pooled(tested(self.aligner(settings, split), split) for split in splits)


def tested(aligner: Aligner, split: Split) -> Scores:
    return evaluate(split.test, aligner.pipe(gold.pair for gold in split.test))


def pooled(scores: Iterable[Scores]) -> Scores:
    return reduce(add, scores)


def crossval(
    gold: Iterable[Alignment],
    settings: Settings | str | None = None,
    *,
    folds: int = 5,
    lexicon: Lexicon | None = None,
) -> Scores:
    """Train and test on folds of consecutive pairs.

    Args:
        gold: Aligned pairs, such as a corpus from `read_corpus`.
        settings: `Settings`, or a preset's name. The default preset is `accurate`.
        folds: How many parts the pairs are cut into.
        lexicon: Word statistics to start from.

    Returns:
        The pooled scores of each fold, by a model that was trained on the others.
    """
    settings = settings if isinstance(settings, Settings) else Settings.of(settings)
    return Lab(lexicon or Lexicon()).scores(
        settings, track(folds_of(usable(gold), folds), "Folds", "folds")
    )
