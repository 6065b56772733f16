"""The untrained default on text as it comes. It downloads the encoder, so it needs the corpora."""

from unicodedata import normalize

import numpy as np
import pytest

from benchmarks import words
from spacy_treealign import Aligner, Alignment, InputError, Settings, Tree, TreePair, read_trees
from spacy_treealign.classifier.judge import Judge
from spacy_treealign.evidence.encoder import Pieces, Transformer
from spacy_treealign.evidence.similarity import Similarity

ENGLISH = "The mayor of Zurich opened the new café yesterday ."
CZECH = "Starosta Curychu včera otevřel novou kavárnu ."
JAPANESE = "チューリッヒ の 市長 は 昨日 新しい カフェ を 開い た 。"


def flat(source, target):
    sides = source.split(), target.split()
    return TreePair(*(Tree.build(own, ["--"] * len(own), [-1] * len(own)) for own in sides))


def linked(source, target, **settings):
    found = Aligner(Settings.of(**settings))(flat(source, target))
    return {(link.source.text, link.target.text) for link in found}


@pytest.mark.parametrize("style", ["full", "sparse"])
def test_content_words_link_in_any_order_and_script(corpora, style):
    expected = {
        ("mayor", "市長"),
        ("Zurich", "チューリッヒ"),
        ("opened", "開い"),
        ("new", "新しい"),
    }
    expected |= {("café", "カフェ"), ("yesterday", "昨日")}
    assert linked(ENGLISH, JAPANESE, style=style) >= expected


def test_only_the_full_style_links_punctuation_and_lone_articles(corpora):
    extra = {(".", "."), ("The", "Starosta")}
    assert linked(ENGLISH, CZECH) >= extra
    assert not linked(ENGLISH, CZECH, style="sparse") & extra


@pytest.mark.parametrize("change", [str.upper, lambda text: normalize("NFD", text)])
def test_capitals_and_decomposed_accents_change_no_link(corpora, change):
    expected = {tuple(map(change, link)) for link in linked(ENGLISH, CZECH)}
    assert linked(change(ENGLISH), change(CZECH)) == expected


def test_trees_change_no_word_link(corpora):
    pud = corpora / "data" / "pud"
    sides = ([*read_trees(pud / f"{n}_pud-ud-test.conllu")][:10] for n in ("en", "tr"))
    for parsed in map(TreePair, *sides):
        bare = TreePair(
            *(
                Tree.build(t.words, t.labels[: len(t.words)], [-1] * len(t.words))
                for t in (parsed.source, parsed.target)
            )
        )
        assert words.links_of(Aligner()(parsed)) == words.links_of(Aligner()(bare))


def test_unrelated_sentences_get_no_links_unless_a_person_has_linked_them(corpora):
    wrong = flat("Heavy rain has delayed the harvest in most of the northern valleys .", CZECH)
    found = Aligner()(wrong)
    assert (len(found), found.confidence < 0.1) == (0, True)
    assert Aligner()(flat(ENGLISH, CZECH)).confidence > 0.99
    assert Aligner()(Alignment.from_links(wrong, [(0, 0)])).confidence == 1


def test_a_doubtful_pair_keeps_its_word_links_unless_a_threshold_is_set(corpora, monkeypatch):
    sure = Aligner()(flat(ENGLISH, CZECH))
    monkeypatch.setattr(Judge, "logits", lambda self, grid: np.log([1 / 9]))
    doubtful = Aligner()(sure.pair)
    assert doubtful.nodes.tolist() == sure.nodes.tolist()
    np.testing.assert_allclose(doubtful.scores, sure.scores / 10, rtol=0.01)
    assert not Aligner(Settings.of(threshold=0.3))(sure.pair)


def test_error_rates_on_a_development_set(corpora):
    pairs, gold = words.read([corpora / "bench" / "words" / "dev" / "en-ru.tsv"])
    assert words.ours("accurate", pairs, gold) < 10
    assert words.ours("fast", pairs, gold) < words.sil_thot(pairs, gold)


def test_a_style_needs_bundled_weights():
    with pytest.raises(InputError, match="chooses among bundled weights"):
        Settings.of("paper", style="sparse")
    with pytest.raises(InputError, match="style cannot be 'dense'"):
        Settings.of(style="dense")


def test_piece_evidence_against_values_worked_out_by_hand(monkeypatch):
    # The first source word has two pieces, each of which matches another target word.
    source = Pieces(np.eye(3, dtype=np.float32)[[0, 1, 1]], np.array([0, 0, 1]), 3)
    target = Pieces(np.eye(3, dtype=np.float32)[[0, 1]], np.array([0, 1]), 2)
    monkeypatch.setattr(Transformer, "pieces", lambda self, sentences: [source, target])
    (found,) = Similarity(Transformer("any", 1)).matrices([flat("a b c", "x y")])
    np.testing.assert_allclose(found["srcpieces"], [[0.5, 0.5], [0, 1], [0, 0]], atol=1e-6)
    np.testing.assert_allclose(found["trgpieces"], [[1, 0.5], [0, 0.5], [0, 0]], atol=1e-6)
    np.testing.assert_allclose(found["cosine"], [[0.5**0.5] * 2, [0, 1], [0, 0]], atol=1e-6)
