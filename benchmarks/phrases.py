"""Phrase links from ordinary parsers, by the benchmark's own scorer, and sentence pairing."""

import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from benchmarks.accuracy import BENCHMARKS
from spacy_treealign import Aligner, Settings, TreePair, read_corpus, write_corpus
from spacy_treealign.sentences import pairer
from spacy_treealign.trees.dependencies import subtrees, tree_from_heads
from spacy_treealign.trees.tree import NO_LABEL


def one_phrase_a_head(pair: TreePair) -> TreePair:
    return replace(pair, source=subtrees(pair.source), target=subtrees(pair.target))


def source_only(pair: TreePair) -> TreePair:
    words, blank = pair.target.words, [NO_LABEL] * len(pair.target.words)
    bare = tree_from_heads(words, blank, [-1] * len(words), blank, id=pair.target.id)
    return replace(pair, target=bare)


# A row's settings, and what is done to the parsed pairs.
ROWS = {
    "Both parsed": (Settings.of(), None),
    'Both parsed, `phrases = "parsed"`': (Settings.of(phrases="parsed"), None),
    "Both parsed, one phrase for each head": (Settings.of(), one_phrase_a_head),
    "Source parsed only": (Settings.of(), source_only),
    "`fast`, both parsed": (Settings.of("fast"), None),
    "`fast`, source parsed only": (Settings.of("fast"), source_only),
}


def phrase_scores(bench: Path, name: str, row: str) -> dict[str, float]:
    """P, R and F on the benchmark's test pairs."""
    (settings, change), folder = ROWS[row], bench / "parsed" / name
    corpus = read_corpus(source=folder / "source.conllu", target=folder / "target.conllu")
    pairs = [change(own.pair) if change else own.pair for own in corpus]
    aligner = Aligner(settings)
    aligner.learn_words(pairs)
    with TemporaryDirectory() as scratch:
        write_corpus(out := Path(scratch, "out.xml"), aligner.pipe(pairs))
        first = str((BENCHMARKS[name].training or 0) + 1)
        scorer = [sys.executable, bench / "phrases.py", bench / name / "gold.xml", out]
        return json.loads(subprocess.check_output([*map(str, scorer), "--from", first]))


def sentence_f(folder: Path, preset: str) -> float:
    """F of the groups that are exactly the gold's, without those that have an empty side."""
    match, right, total = pairer(Settings.of(preset)), 0, 0
    for file in sorted(folder.glob("*.gold")):
        texts = (file.with_suffix(side).read_text("utf-8").splitlines() for side in (".de", ".fr"))
        found = match(*([line.split() for line in lines] for lines in texts))
        groups = (tuple(map(json.loads, line.split(":"))) for line in file.read_text().splitlines())
        gold = list(filter(all, groups))
        right += sum(group in gold for group in found)
        total += len(found) + len(gold)
    return 200 * right / total


def main(bench: Path) -> None:
    """Print the table of docs/phrases.md, and the Text+Berg figures of docs/sentences.md."""
    print("| F (recall) |", " | ".join(BENCHMARKS), "|\n" + "|---" * (len(BENCHMARKS) + 1) + "|")
    for row in ROWS:
        scores = (phrase_scores(bench, name, row) for name in BENCHMARKS)
        print(f"| {row} |", " | ".join(f"{own['F']:.1f} ({own['R']:.0f})" for own in scores), "|")
    for preset in ("fast", "accurate"):
        print(f"Sentence pairing, {preset}: F {sentence_f(bench / 'sentences', preset):.1f}")


if __name__ == "__main__":
    typer.run(main)
