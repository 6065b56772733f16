"""Corpora of any size and sentence length, made from a benchmark's pairs."""

import gzip
import re
from itertools import cycle, islice
from pathlib import Path

import numpy as np

from spacy_treealign import Tree, read_corpus
from spacy_treealign.formats import tiger

SIDES = ("source.xml", "target.xml")
WORD_LINKS = ("intersect.align", "src-trg.A3.gz", "trg-src.A3.gz")  # what Lingua-Align is given
_ID = re.compile(r'(\s(?:id|idref|root)=")')


def word_link_options(folder: Path) -> list[str]:
    files = [folder / name for name in WORD_LINKS if (folder / name).exists()]
    return [part for file in files for part in ("--word-links", str(file))]


def repeated(bench: Path, folder: Path, pairs: int) -> Path:
    """The benchmark's files over and over, with all their attributes, under fresh ids."""
    folder.mkdir()
    for name in SIDES:
        records = list(tiger.records(bench / name))
        with (folder / name).open("w", encoding="utf-8") as file:
            file.write(tiger.HEAD)
            for number, record in enumerate(islice(cycle(records), pairs)):
                file.write(_ID.sub(rf"\1r{number // len(records)}", record.text) + "\n")
            file.write(tiger.TAIL)
    for name in WORD_LINKS:
        opener, lines = (gzip.open, 3) if name.endswith(".gz") else (open, 1)
        with opener(bench / name, "rb") as original, opener(folder / name, "wb") as file:
            file.writelines(islice(cycle(original), pairs * lines))
    return folder


def of_length(bench: Path, folder: Path, pairs: int, words: int) -> Path:
    """Pairs whose source has about this many words: sentences are put under one root to fit."""
    folder.mkdir()
    corpus = read_corpus(bench / "gold.xml", word_links=bench / WORD_LINKS[0])
    pool = cycle(a.pair for a in corpus if len(a.pair.source.words) <= 1.2 * words)
    texts, links = [[tiger.HEAD], [tiger.HEAD]], []
    for number in range(pairs):
        parts, offsets, line = [], np.zeros(2, int), []
        while offsets[0] < 0.8 * words:
            parts.append(part := next(pool))
            line += [f"{s}-{t}" for s, t in part.word_links[0].words + offsets]
            offsets += len(part.source.words), len(part.target.words)
        links.append(" ".join(line) + "\n")
        for text, side in zip(texts, ("source", "target")):
            forest = Tree.join([getattr(part, side) for part in parts])
            parents = [*np.where(forest.parents < 0, len(forest), forest.parents).tolist(), -1]
            tree = Tree.build(forest.words, [*forest.labels, "TOP"], parents, id=f"s{number}")
            text.append(tiger.render(tree))
    for name, text in zip(SIDES, texts):
        (folder / name).write_text("".join([*text, tiger.TAIL]), encoding="utf-8")
    (folder / WORD_LINKS[0]).write_text("".join(links))
    return folder
