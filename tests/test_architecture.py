"""The package's shape, its compiled code's cache, and the parts that plug in."""

import ast
import os
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest
from conftest import ROOT

from spacy_treealign import Aligner, InputError, Settings, feature, label_feature, read_corpus
from spacy_treealign.evidence.lexicon import Lexicon
from spacy_treealign.evidence.words import WordEvidence

PACKAGE = ROOT / "spacy_treealign"
COMPILE = "from spacy_treealign import Tree; print(Tree.build(['a'], ['X', 'S'], [1, -1]).ids)"


def test_few_modules_are_loose():
    assert len([file for file in PACKAGE.glob("*.py") if not file.stem.startswith("__")]) <= 6


def test_no_name_stands_for_two_classes():
    modules = (ast.parse(file.read_text("utf-8")) for file in PACKAGE.rglob("*.py"))
    names = Counter(n.name for tree in modules for n in tree.body if isinstance(n, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


@pytest.mark.parametrize("writable", [True, False])
def test_compiled_code_goes_to_the_cache_or_nowhere(writable, tmp_path):
    if not writable:
        (tmp_path / "cache").write_text("a file is in the way")
    environment = os.environ | {"TREEALIGN_CACHE": str(tmp_path / "cache"), "NUMBA_CACHE_DIR": ""}
    out = subprocess.check_output([sys.executable, "-c", COMPILE], env=environment, text=True)
    assert out == "['s1_1', 's1_500']\n"
    assert any(tmp_path.rglob("*.nbi")) == writable
    assert not any(PACKAGE.rglob("*.nbi"))


@pytest.mark.parametrize("name", ["spelling", "catpos", "parent_union_votes"])
@pytest.mark.parametrize("register", [feature, label_feature])
def test_a_built_in_feature_cannot_be_replaced(register, name):
    with pytest.raises(InputError, match="is a built-in feature"):
        register(name)(lambda given: 0)


def test_dice_works_on_a_lexicon_that_was_learned_without_it(gold):
    pairs = [alignment.pair for alignment in gold[:12]]
    fresh, reused = (
        Lexicon().learn(pairs, dice=True),
        Lexicon().learn(pairs).learn(pairs, dice=True),
    )
    dice = WordEvidence(pairs, reused).dice
    assert dice.max() > 0.5
    np.testing.assert_array_equal(dice, WordEvidence(pairs, fresh).dice)


def test_word_link_ids_find_the_pairs_of_json_lines(cli, sample, gold, tmp_path):
    cli("convert", sample, "--to", 3, "-o", tmp_path / "pairs.jsonl")
    third = gold[2].pair
    (tmp_path / "ids").write_text(f"{third.source.id}\t{third.target.id}\n")
    (tmp_path / "words.align").write_text("0-1\n")
    corpus = read_corpus(
        tmp_path / "pairs.jsonl",
        word_links=tmp_path / "words.align",
        word_link_ids=tmp_path / "ids",
    )
    found = [[links.words.tolist() for links in own.pair.word_links] for own in corpus]
    assert found == [[], [], [[[0, 1]]]]


def test_only_the_sources_that_features_need_are_run():
    assert Aligner("fast").sources == []
    assert len(Aligner(Settings.of("accurate")).sources) == 1
