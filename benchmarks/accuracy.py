"""The accuracy table: each preset on the four benchmarks, trained and untrained."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import spacy
import typer
from spacy.language import Language
from spacy.tokens import Doc
from tqdm import tqdm

from spacy_treealign.aligner import Aligner
from spacy_treealign.corpus import read_corpus
from spacy_treealign.evaluation import Scores
from spacy_treealign.evidence.lexicon import Lexicon
from spacy_treealign.experiments.folds import Lab, Split, folds_of, tested
from spacy_treealign.experiments.tables import ScoreTable
from spacy_treealign.pipeline.trees import tree_of
from spacy_treealign.settings import Settings
from spacy_treealign.trees.alignment import Alignment
from spacy_treealign.trees.pair import TreePair

from .pages import rewrite

WORD_LINKS = ("intersect.align", "grow-diag.align", "src-trg.A3.gz", "trg-src.A3.gz")


class Benchmark(NamedTuple):
    training: int | None  # the number of pairs to train on, or None for five folds
    part: str  # the links that count; gold word links are partly automatic in the last two


BENCHMARKS = {
    "europarl": Benchmark(None, "all"),
    "smultron": Benchmark(None, "all"),
    "tblign": Benchmark(250, "phrases"),
    "squoia": Benchmark(100, "phrases"),
}


class Row(NamedTuple):
    preset: str
    pairs: int | None  # the most pairs to train on
    word_links: bool
    style: str | None = None

    @property
    def name(self) -> str:
        training = {None: "trained", 0: "untrained"}.get(self.pairs, f"{self.pairs} training pairs")
        style = f", `{self.style}`" if self.style else ""
        return f"`{self.preset}`, {training}{style}{'' if self.word_links else ', no word links'}"


ROWS = [Row("paper", None, True), Row("paper", None, False)] + [
    row
    for preset in ("fast", "accurate")
    for row in (
        Row(preset, None, True),
        Row(preset, None, False),
        Row(preset, 10, True),
        Row(preset, 0, True, "sparse"),
        Row(preset, 0, False, "sparse"),
        Row(preset, 0, False, "full"),
    )
]


def splits_of(folder: Path, word_links: bool) -> list[Split]:
    """The training and test pairs of the benchmark in this folder."""
    files = [folder / name for name in WORD_LINKS] if word_links else []
    gold: list[Alignment] = list(read_corpus(folder / "gold.xml", word_links=files))
    cut = BENCHMARKS[folder.name].training
    return folds_of(gold, 5) if cut is None else [Split(gold[:cut], gold[cut:])]


def measure(row: Row, splits: list[Split], lab: Lab, **changes: Any) -> Scores:
    own = [Split(split.train[: row.pairs], split.test) for split in splits]
    if row.pairs == 0:
        own = [Split([], [gold for split in splits for gold in split.test])]
    return replace(lab, lexicon=Lexicon()).scores(
        Settings.of(row.preset, style=row.style, **changes), own
    )


def run(folder: Path) -> list[ScoreTable]:
    """F under each benchmark's protocol, and F of the word links alone where those count."""
    table, words = ScoreTable("F", "F"), ScoreTable("Word links", "F of word links")
    for name, links in tqdm([(name, links) for name in BENCHMARKS for links in (True, False)]):
        splits, lab, part = splits_of(folder / name, links), Lab(), BENCHMARKS[name].part
        for row in ROWS:
            table.rows.setdefault(row.name, {})
            if row.word_links == links:
                scores = measure(row, splits, lab)
                table.add(row.name, name, scores, part)
                if part == "all" and not links and row.preset != "paper":
                    words.add(row.name, name, scores, "words")
    return [table, words]


def word_scores_on_dependencies(
    gold: Iterable[Alignment], parsers: Sequence[Language], aligner: Aligner
) -> tuple[Scores, Scores]:
    """Scores on the gold's own trees, and of the word links after parsing its words anew."""
    pairs, reparsed = list(gold), []
    for alignment in pairs:
        trees = alignment.pair.source, alignment.pair.target
        places = [{old: new for new, old in enumerate(np.flatnonzero(t.spoken))} for t in trees]
        docs = (nlp(Doc(nlp.vocab, [*filter(None, t.spoken)])) for nlp, t in zip(parsers, trees))
        ends = zip(alignment.nodes.tolist(), alignment.kinds)
        links = [
            (places[0][s], places[1][t], k)
            for (s, t), k in ends
            if s in places[0] and t in places[1]
        ]
        reparsed.append(Alignment.from_links(TreePair(*map(tree_of, docs)), links))
    return tested(aligner, Split([], pairs)), tested(aligner, Split([], reparsed))


def dependencies(data: Path) -> ScoreTable:
    table = ScoreTable("Dependencies", "F of word links, untrained")
    gold = list(read_corpus(data / "smultron" / "alignments_banana_de_en.xml"))
    parsers = [spacy.load(name) for name in ("de_core_news_sm", "en_core_web_sm")]
    for preset in ("fast", "accurate"):
        aligner = Lab().aligner(Settings.of(preset, style="sparse"), Split([], gold))
        both = word_scores_on_dependencies(gold, parsers, aligner)
        for column, scores in zip(("treebank's trees", "spaCy's dependencies"), both):
            table.add(f"`{preset}`", column, scores, "words")
    return table


def main(bench: Path, page: Path = Path("docs/accuracy.md")) -> None:
    """Measure, and replace what stands between the page's two marks."""
    tables = *run(bench), dependencies(bench.parent / "data")
    rewrite(page, "trees", [table.markdown() for table in tables])


if __name__ == "__main__":
    typer.run(main)
