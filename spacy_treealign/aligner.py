"""The aligner that the component and the command line both call."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from . import presets, storage
from .alignment import FUZZY, GOOD, Alignment, TreePair
from .batches import batched
from .errors import InputError
from .evidence.encoder import Encoder
from .evidence.words import Lexicon, WordEvidence
from .features import Grid
from .formats.files import AnyPath
from .model import Classifier, Stage, Weight, sigmoid
from .search import Search, Threshold
from .settings import Settings

WEIGHTS = Path(__file__).parent / "weights"
BUNDLED_SEARCH = Search("threshold", 0.42)
_ENCODER_BATCH = 128  # pairs


class Candidates(NamedTuple):
    """The node pairs that the search chooses among."""

    nodes: np.ndarray  # (candidates, 2)
    scores: np.ndarray  # P(link)
    good: np.ndarray  # P(good | link)
    worth: np.ndarray  # what the search goes by


def candidates(grid: Grid, kinds: Stage, fuzzy_discount: float, least: float) -> Candidates:
    """A fuzzy link helps precision but not recall, so it is worth less than a good one."""
    assert grid.probabilities is not None
    cells = grid.cells(grid.probabilities >= least)
    scores, good = grid.probabilities[cells.rows, cells.columns], sigmoid(kinds.logits(cells))
    worth = scores * (1 - fuzzy_discount + fuzzy_discount * good) if fuzzy_discount else scores
    return Candidates(np.array([cells.rows, cells.columns]).T, scores, good, worth)


class Aligner:
    """Aligns tree pairs. Without a classifier of its own it uses the preset's bundled weights."""

    def __init__(
        self,
        settings: Settings | str | None = None,
        *,
        lexicon: Lexicon | None = None,
        device: str = "cpu",
    ) -> None:
        self.settings = settings if isinstance(settings, Settings) else Settings.of(settings)
        self.lexicon, self.device = lexicon or Lexicon(), device
        self.classifier: Classifier | None = None
        # Experiments meet the same pairs again, and set this to keep the encoder's results.
        self.cosines: dict[TreePair, np.ndarray] | None = None
        self.search = BUNDLED_SEARCH
        self.set_search(self.settings.search, self.settings.threshold)

    def set_search(self, strategy: str | None = None, threshold: Threshold | None = None) -> None:
        """Change the strategy, the threshold or both. That needs no retraining."""
        self.search = Search(
            strategy or self.search.strategy,
            self.search.threshold if threshold is None else threshold,
        )

    def configured(self, config: Mapping[str, Any]) -> Aligner:
        """Take up what a pipeline's config says differently from when the model was trained."""
        own = self.settings
        if config.get("preset") not in (None, own.preset):
            raise InputError(
                f"the config asks for the preset {config['preset']!r}, but the model is "
                f"{own.preset!r}. Leave the preset out, or train again."
            )
        names = ("search", "threshold", "encoder")
        new = {n: config[n] for n in names if config.get(n) not in (None, getattr(own, n))}
        self.settings = own.changed(**new, layer=own.layer)
        self.set_search(new.get("search"), new.get("threshold"))
        return self

    def bundled(self, with_links: bool) -> Classifier:
        """The weights that come with the package, for pairs with or without word links."""
        return _bundled(
            WEIGHTS / self.settings.preset / ("links.npz" if with_links else "text.npz")
        )

    def _classifier(self, pair: TreePair) -> Classifier:
        if self.classifier:
            return self.classifier
        self.check_ready()
        return self.bundled(bool(pair.word_links))

    def check_ready(self) -> None:
        """Refuse to align untrained, unless the bundled weights are for just these features."""
        own, usual = self.settings, presets.PRESETS[self.settings.preset]
        if self.classifier is None and not (
            own.bundled
            and (own.features, own.later_passes) == (usual["features"], usual.get("later_passes"))
        ):
            what = "changed features have" if own.bundled else f"the preset {own.preset!r} has"
            raise InputError(
                f"{what} no bundled weights. Train a model first, or use the preset 'accurate' "
                "or 'fast' as it is."
            )

    def learn_words(self, pairs: Sequence[TreePair], *, progress: bool = False) -> None:
        """Add the word statistics of parallel text. With an encoder, few features need any."""
        if self.counts_words:
            dice = "dice" in self.settings.needs
            self.lexicon = self.lexicon.learn(
                pairs, seed=self.settings.seed, dice=dice, progress=progress
            )

    @property
    def counts_words(self) -> bool:
        return not self.settings.encoder or not self.settings.needs.isdisjoint(("dice", "lexicon"))

    def vectors(self, sentences: Sequence[list[str]]) -> list[np.ndarray]:
        """The encoder's word vectors."""
        assert self.settings.encoder and self.settings.layer is not None
        return Encoder(self.settings.encoder, self.settings.layer, self.device).vectors(sentences)

    def evidence(self, pairs: Iterable[TreePair]) -> Iterator[WordEvidence]:
        for batch in batched(pairs, _ENCODER_BATCH if self.settings.encoder else 1):
            for pair in batch:
                pair.check_size()
            if self.settings.encoder:
                known = {} if self.cosines is None else self.cosines
                new = [pair for pair in batch if pair not in known]
                vectors = self.vectors([t.spoken for p in new for t in (p.source, p.target)])
                known.update(zip(new, (s @ t.T for s, t in zip(vectors[::2], vectors[1::2]))))
                yield from (WordEvidence(pair, self.lexicon, known[pair]) for pair in batch)
            else:
                yield WordEvidence(batch[0], self.lexicon)

    def __call__(self, pair: TreePair | Alignment) -> Alignment:
        return next(self.pipe([pair]))

    def pipe(self, pairs: Iterable[TreePair | Alignment]) -> Iterator[Alignment]:
        """Align pairs in order. Give an `Alignment` to align around the links that it has."""
        for batch in batched(pairs, _ENCODER_BATCH):
            given = [item if isinstance(item, Alignment) else None for item in batch]
            bare = [item.pair if isinstance(item, Alignment) else item for item in batch]
            yield from map(self._align, self.evidence(bare), given)

    def _align(self, words: WordEvidence, given: Alignment | None) -> Alignment:
        pair, classifier = words.pair, self._classifier(words.pair)
        if given is not None and given.reviewed:
            return given
        if not (pair.source.words and pair.target.words):
            return Alignment(pair, confidence=0.0)
        grid = Grid(words)
        probabilities = classifier.probabilities(grid)
        least = self.search.floors.min()
        found = candidates(grid, classifier.kinds, self.settings.fuzzy_discount, least)
        fixed = given.by_hand() if given is not None else None
        if fixed is None:
            chosen = self.search(pair, found.nodes, found.worth)
        else:
            chosen = self._around(fixed, found)
        alignment = Alignment(
            pair,
            found.nodes[chosen].astype(np.int32),
            found.scores[chosen].astype(float),
            [GOOD if good >= 0.5 else FUZZY for good in found.good[chosen].tolist()],
            confidence=_confidence(grid, probabilities),
        )
        return alignment if fixed is None else fixed.plus(alignment)

    def _around(self, fixed: Alignment, found: Candidates) -> np.ndarray:
        """The candidates to add to links that stay."""
        barred = {*map(tuple, fixed.nodes.tolist())}
        barred |= {note[:2] for note in fixed.notes if note.attributes.get("rejected") == "true"}
        free = np.flatnonzero([tuple(nodes) not in barred for nodes in found.nodes.tolist()])
        nodes = np.concatenate([fixed.nodes, found.nodes[free]])
        worth = np.concatenate([np.ones(len(fixed), np.float32), found.worth[free]])
        return free[self.search(fixed.pair, nodes, worth, len(fixed))[len(fixed) :] - len(fixed)]

    def probabilities(self, pair: TreePair) -> np.ndarray:
        """(S, T): the classifier's probability for every node pair, before the search."""
        return self._classifier(pair).probabilities(Grid(next(self.evidence([pair]))))

    def explain(self, pair: TreePair, source: str, target: str) -> list[Weight]:
        """Why the nodes with these ids link or not. The contributions sum to the score's logit."""
        for id, tree in ((source, pair.source), (target, pair.target)):
            if id not in tree.index:
                raise InputError(f"there is no node {id!r} in sentence {tree.id}")
        nodes = pair.source.index[source], pair.target.index[target]
        return self._classifier(pair).explain(Grid(next(self.evidence([pair]))), *nodes)

    def weights(self, top: int | None = 20) -> list[Weight]:
        """The heaviest weights of the last pass."""
        self.check_ready()
        weights = (self.classifier or self.bundled(False)).passes[-1].all_weights()
        return sorted(weights, key=lambda weight: -abs(weight.weight))[:top]

    def to_bytes(self) -> bytes:
        return storage.pack(
            {
                "settings": asdict(self.settings),
                "search": asdict(self.search),
                "classifier": self.classifier and self.classifier.state(),
                "lexicon": self.lexicon.state(),
            }
        )

    @classmethod
    def from_bytes(cls, data: bytes, path: AnyPath | None = None) -> Aligner:
        return storage.unpack(data, cls._from_state, path)

    @classmethod
    def _from_state(cls, state: dict[str, Any]) -> Aligner:
        stored: Any = {
            k: tuple(v) if isinstance(v, list) else v for k, v in state["settings"].items()
        }
        aligner = cls(Settings(**stored), lexicon=Lexicon.from_state(state["lexicon"]))
        aligner.search = Search(**state["search"])
        aligner.classifier = state["classifier"] and Classifier.from_state(state["classifier"])
        return aligner


@cache
def _bundled(path: Path) -> Classifier:
    return storage.unpack(path.read_bytes(), Classifier.from_state, path)


def _confidence(grid: Grid, probabilities: np.ndarray) -> float:
    """The share of the letters on both sides whose word is expected to have a link."""
    words = probabilities[: grid.source.words, : grid.target.words]
    source, target = grid.words.lengths
    linked = words.max(axis=1) @ source + words.max(axis=0) @ target
    return float(linked / max(source.sum() + target.sum(), 1))
