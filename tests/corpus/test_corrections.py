"""People's corrections are never dropped unless they say so."""

from dataclasses import replace
from pathlib import Path

import pytest

from spacy_treealign import read_corpus, write_corpus
from spacy_treealign.training.selection import usable
from spacy_treealign.trees.alignment import Note

CORRECTIONS = {
    "reviewed": lambda own, gold: replace(own, reviewed=True),
    "rejected": lambda own, gold: replace(own, notes=[Note(0, 1, {"rejected": "true"})]),
    "added": lambda own, gold: gold.select([0]).plus(own.select([len(own) - 1])),
}


@pytest.fixture
def align(cli, model, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments, **options: cli("align", "--model", model, *arguments, **options)


@pytest.mark.parametrize("name", ["work.xml", "work.jsonl"])
@pytest.mark.parametrize("kind", CORRECTIONS)
def test_corrections_are_kept_or_dropped_only_on_request(align, cli, paper, gold, kind, name):
    first, second = paper.pipe(own.pair for own in gold[:2])
    write_corpus(f"plain-{name}", [first, second])
    write_corpus(name, [first, CORRECTIONS[kind](second, gold[1])])
    before = Path(name).read_bytes()
    assert "pair 2. Say --keep-links" in align(name, "-o", "out.xml", fails=True).stderr
    assert "--force" in align(f"plain-{name}", "-o", name, fails=True).stderr
    assert "--force" in cli("convert", f"plain-{name}", "-o", name, fails=True).stderr
    assert Path(name).read_bytes() == before
    align(name, "--drop-links", "-o", "out.xml")
    for _ in range(2):  # the second run replaces a file whose corrections it keeps
        align(name, "--keep-links", "-o", "out.xml")
    align(f"plain-{name}", "-o", name, "--force")
    assert Path(name).read_bytes() != before


def test_plain_gold_is_aligned_afresh_but_not_replaced(align, gold):
    write_corpus("gold.xml", gold[:2])
    align("gold.xml", "-o", "out.xml")
    assert not any(len(own.by_hand()) for own in read_corpus("out.xml"))
    assert "--force" in align("out.xml", "-o", "gold.xml", fails=True).stderr


def test_reviewing_one_pair_leaves_the_others_gold(paper, gold):
    reviewed, unmarked = replace(gold[0], reviewed=True), gold[1]
    others = [replace(gold[2], reviewed=False), paper(gold[3].pair)]
    assert usable([reviewed, unmarked, *others]) == [reviewed, unmarked]
