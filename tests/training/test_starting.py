"""What training takes over from the bundled weights, and models that come with or without links."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest
import toy
from conftest import ROOT
from hypothesis import given

from spacy_treealign import (
    Aligner,
    Alignment,
    Settings,
    TreePair,
    evaluate,
    load_aligner,
    read_corpus,
    train,
)
from spacy_treealign.models.stored import from_bytes, to_bytes
from spacy_treealign.training.bundle import variation
from spacy_treealign.training.examples import Block
from spacy_treealign.training.starting import fitting_style
from spacy_treealign.trees.pair import WordLinks


@pytest.mark.parametrize("style", ["full", "sparse"])
def test_training_starts_from_the_style_of_its_gold(gold, style):
    pairs, aligner = [own.pair for own in gold[:30]], Aligner(Settings.of("fast", style=style))
    aligner.learn_words(pairs)
    linked = list(aligner.pipe(pairs))
    blocks = [Block.of([linked[n] for n in own], words) for own, words in aligner.evidence(pairs)]
    assert fitting_style(blocks, Settings.of("fast")) == style


def test_a_model_trained_with_word_links_is_right_without_them(gold):
    def helped(alignment):
        words = [own for own in alignment if own.node_type == "word"]
        links = np.array([(own.source.index, own.target.index) for own in words[::2] + words[1::4]])
        return replace(alignment, pair=replace(alignment.pair, word_links=(WordLinks(links),)))

    def f(aligner):
        return evaluate(gold[40:], aligner.pipe(own.pair for own in gold[40:])).f()

    settings = Settings.of("paper", threshold=0.3)
    aligner = from_bytes(to_bytes(train(map(helped, gold[:40]), settings)))
    both = f(aligner)
    aligner.unaided = None
    assert both > f(aligner) + 0.01


def test_a_model_trained_on_trees_links_plain_text(gold):
    flat = [*map(variation.flattened, gold[40:])]
    trained = train(gold[:40], Settings.of("fast", search="threshold", threshold=0.4))
    released = ROOT / "tests" / "stored" / "2" / "model"
    for aligner in (from_bytes(to_bytes(trained)), load_aligner(released)):
        aligner.learn_words([own.pair for own in gold])
        assert evaluate(flat, aligner.pipe(own.pair for own in flat)).f("words") > 0.6


def test_a_trained_judge_accepts_pairs_like_its_gold(corpora):
    def enciphered(alignment):
        tree, table = alignment.pair.target, str.maketrans("aeinrstlod", "ouyqxzkwej")
        target = replace(tree, words=[word.translate(table) for word in tree.words])
        return replace(alignment, pair=TreePair(alignment.pair.source, target))

    gold = [*map(enciphered, read_corpus(corpora / "bench" / "smultron" / "gold.xml", last=20))]
    pairs = [alignment.pair for alignment in gold]
    assert min(found.confidence for found in Aligner().pipe(pairs)) < 0.5
    trained = train(gold, Settings.of(search="threshold", threshold=0.4))
    assert np.quantile([found.confidence for found in trained.pipe(pairs)], 0.1) > 0.95


@given(toy.pairs(8))
def test_reordering_keeps_each_nodes_words_and_links(pair):
    def bags(alignment):
        return [[sorted(node.text.split()) for node in (x.source, x.target)] for x in alignment]

    gold = Alignment.from_links(pair, [(0, node) for node in range(len(pair.target))])
    assert bags(variation.reordered(gold, Random(0))) == bags(gold)
    assert [own[::-1] for own in bags(variation.swapped(gold))] == bags(gold)
