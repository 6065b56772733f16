"""From pairs to their word evidence, in blocks, and from those blocks' links back to pairs."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import batched, compress, islice

import numpy as np

from ..classifier.bundled import Style, bundled
from ..classifier.stage import Classifier, Weight
from ..errors import InputError
from ..evidence.lexicon import Lexicon
from ..evidence.similarity import encoder_of
from ..evidence.sources import WordMatrices, sources_for, word_matrices
from ..evidence.words import WordEvidence, blocks
from ..features import Grid
from ..search import Search, Threshold
from ..settings import Settings
from ..trees.alignment import Alignment
from ..trees.pair import MAX_NODES, TreePair
from ..trees.parts import Parts
from ..trees.phrases.regrouping import regrouped
from .linking import BUNDLED_SEARCH, Linker

BATCH = 256  # pairs


class Aligner:
    """Aligns tree pairs. Without a classifier of its own it uses the preset's bundled weights.

    Args:
        settings: `Settings`, or a preset's name. The default preset is `accurate`.
        lexicon: Word statistics to start from, such as another aligner's.
        device: Where the encoder runs: `cpu`, or a GPU such as `cuda:0`.
    """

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
        self.unaided: Classifier | None = None  # for pairs without word links, if that needs them
        # A classifier that has only seen trees finds no link without them. This style stands in.
        self.stand_in: Style | None = None
        self.sources = sources_for(self.settings, device)
        self.search = BUNDLED_SEARCH
        self.set_search(self.settings.search, self.settings.threshold)

    def set_search(self, strategy: str | None = None, threshold: Threshold | None = None) -> None:
        """Change the strategy, the threshold or both. That needs no retraining.

        Args:
            strategy: One of docs/search.md, such as `wellformed+same-type`.
            threshold: The least score of a link: one number, or one for each node type.
        """
        self.search = Search(
            strategy or self.search.strategy,
            self.search.threshold if threshold is None else threshold,
            self.search.firm or threshold is not None,
        )

    def _classifier(self, pair: TreePair) -> Classifier:
        if self.stand_in and pair.bare:
            return bundled(self.settings.preset, self.stand_in, bool(pair.word_links), True)
        if self.classifier:
            return self.classifier if pair.word_links else self.unaided or self.classifier
        self.check_ready()
        return bundled(
            self.settings.preset, self.settings.style, bool(pair.word_links), pair.shallow
        )

    def check_ready(self) -> None:
        """Refuse to align untrained, unless the bundled weights are for just these features."""
        own = self.settings
        if self.classifier is None and not own.fits_bundle:
            what = "changed features have" if own.bundled else f"the preset {own.preset!r} has"
            raise InputError(
                f"{what} no bundled weights. Train a model first, or use the preset 'accurate' "
                "or 'fast' as it is."
            )

    def learn_words(self, pairs: Sequence[TreePair]) -> None:
        """Add the word statistics of parallel text. With an encoder, few features need any."""
        if self.counts_words:
            dice = "dice" in self.settings.needs
            self.lexicon = self.lexicon.learn(
                [part for pair in pairs for part in Parts(pair).pairs],
                seed=self.settings.seed,
                dice=dice,
            )

    @property
    def counts_words(self) -> bool:
        return not self.settings.encoder or not self.settings.needs.isdisjoint(("dice", "lexicon"))

    @property
    def judges_pairs(self) -> bool:
        """Whether scores allow for a pair being no translation, and `confidence` is that chance.

        The bundled judge knows the cosines of the adapted encoder, and no other's.
        """
        own = self.settings
        if own.encoder and not encoder_of(own, self.device).adapters:
            return False
        return (self.classifier or bundled(own.preset, own.style)).judge is not None

    def evidence(self, pairs: Sequence[TreePair]) -> Iterator[tuple[list[int], WordEvidence]]:
        """The pairs in blocks, each with their positions."""
        return self._evidence(pairs, self._matrices(pairs), by_depth=True)

    def _matrices(self, pairs: Sequence[TreePair]) -> list[WordMatrices]:
        for pair in pairs:
            pair.check_size()
        return word_matrices(self.sources, pairs)

    def _evidence(
        self, pairs: Sequence[TreePair], matrices: Sequence[WordMatrices], *, by_depth: bool
    ) -> Iterator[tuple[list[int], WordEvidence]]:
        for block in blocks(pairs, by_depth=by_depth):
            own = [matrices[number] for number in block]
            yield block, WordEvidence([pairs[number] for number in block], self.lexicon, own)

    def __call__(self, pair: TreePair | Alignment) -> Alignment:
        """The links of one pair. `pipe` is faster on many."""
        return next(self.pipe([pair]))

    def pipe(self, pairs: Iterable[TreePair | Alignment]) -> Iterator[Alignment]:
        """Align pairs in order.

        Args:
            pairs: Tree pairs. In the place of one, an `Alignment` keeps the links that people
                made and gets the rest around them. A reviewed one is passed on as it is.

        Yields:
            Each pair's links, which do not depend on the other pairs. Their `pair` has the trees
            that they join, which differ from those given where phrases were carried or moved.
        """
        self.check_ready()
        for batch in batched(pairs, BATCH):
            todo = [own for own in batch if not (isinstance(own, Alignment) and own.reviewed)]
            results = dict(zip(todo, self._batch(todo)))
            yield from (results.get(own, own) for own in batch)  # type: ignore[misc]

    def _batch(self, batch: list[TreePair | Alignment]) -> Iterator[Alignment]:
        kept = [own.by_hand() if isinstance(own, Alignment) else None for own in batch]
        wholes = [Parts(own.pair if isinstance(own, Alignment) else own) for own in batch]
        pairs = [pair for parts in wholes for pair in parts.pairs]
        fixed: list[Alignment | None] = []
        for parts, own in zip(wholes, kept):
            fixed += [None] * len(parts.pairs) if own is None else parts.divide(own)
        may_change = [
            self.settings.phrases == "joint" and not (own is not None and own.names_phrases)
            for parts, own in zip(wholes, kept)
            for _ in parts.pairs
        ]
        results = iter(self._jointly(pairs, fixed, may_change))
        for parts, own in zip(wholes, kept):
            predicted = parts.join(list(islice(results, len(parts.pairs))))
            yield predicted if own is None else own.plus(predicted)

    def _jointly(
        self, pairs: list[TreePair], fixed: list[Alignment | None], may_change: list[bool]
    ) -> list[Alignment]:
        """Link the pairs. Those whose word links then give them better phrases are linked again."""
        matrices = self._matrices(pairs)
        found = self._linked(pairs, matrices, fixed)
        changed = {}
        for number in compress(range(len(pairs)), may_change):
            kept = fixed[number]
            pair = regrouped(found[number] if kept is None else kept.plus(found[number]))
            if pair is not pairs[number] and max(len(pair.source), len(pair.target)) <= MAX_NODES:
                changed[number] = pair
        again = self._linked(
            [*changed.values()], [matrices[n] for n in changed], [fixed[n] for n in changed]
        )
        for number, alignment in zip(changed, again):
            found[number] = alignment
        return found

    def _linked(
        self, pairs: list[TreePair], matrices: list[WordMatrices], fixed: list[Alignment | None]
    ) -> list[Alignment]:
        found: dict[int, Alignment] = {}
        judged = bool(pairs) and self.judges_pairs
        is_bundled = self.classifier is None  # and so has other weights for shallow trees
        for block, words in self._evidence(pairs, matrices, by_depth=is_bundled):
            linker = Linker(self._classifier(words.pairs[0]), self.search, self.settings, judged)
            found.update(zip(block, linker(Grid(words), [fixed[n] for n in block])))
        return [
            found[n] if n in found else Alignment(pair, confidence=0.0)
            for n, pair in enumerate(pairs)
        ]

    def _grid(self, pair: TreePair) -> Grid:
        for _, words in self.evidence([replace(pair, groups=None)]):
            return Grid(words)
        raise InputError("one side of the pair has no words")

    def probabilities(self, pair: TreePair) -> np.ndarray:
        """(S, T): the probability of every node pair's link, if the pair is a translation."""
        found = self._classifier(pair).probabilities(self._grid(pair), self.settings.live)
        return found.reshape(len(pair.source), -1)

    def explain(self, pair: TreePair, source: str, target: str) -> list[Weight]:
        """Why two nodes link or not.

        Args:
            pair: The two trees.
            source: The id of a source node.
            target: The id of a target node.

        Returns:
            The features, the heaviest first. Their contributions sum to the logit of the link,
            if the pair is a translation.
        """
        place = pair.source.find(source) * len(pair.target) + pair.target.find(target)
        return self._classifier(pair).explain(self._grid(pair), self.settings.live, place)

    def weights(self, top: int | None = 20) -> list[Weight]:
        """The `top` heaviest weights of the last pass, or with None all of them."""
        self.check_ready()
        weights = (
            (self.classifier or bundled(self.settings.preset, self.settings.style))
            .passes[-1]
            .all_weights()
        )
        return sorted(weights, key=lambda weight: -abs(weight.weight))[:top]
