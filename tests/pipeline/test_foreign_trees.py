import pytest
import spacy
from docs_of import GARDEN, LUSTGARD, blank, links_of
from parses import brackets

from spacy_treealign import InputError, pair
from spacy_treealign.formats import penn

nltk = pytest.importorskip("nltk")
stanza = pytest.importorskip("stanza")


def stanza_tree(text):
    from stanza.models.constituency.tree_reader import read_trees

    return read_trees(f"(ROOT {text})")[0]


def nltk_tree(text):
    return nltk.Tree.fromstring(f"(ROOT {text})")


@pytest.mark.parametrize("read", [nltk_tree, stanza_tree])
def test_other_trees_align_as_their_brackets_do(read):
    nlp = blank()
    ours = [penn.loads(f"(ROOT {text})", "doc.1") for text in (GARDEN, LUSTGARD)]
    expected = links_of(nlp(pair(*ours, word_links="1-1 3-0")))
    assert len(expected) > 2
    assert links_of(nlp(pair(read(GARDEN), read(LUSTGARD), word_links="1-1 3-0"))) == expected


@pytest.mark.parametrize("read", [nltk_tree, stanza_tree])
def test_a_doc_takes_one_tree_for_each_sentence(read):
    doc = spacy.blank("en")("Go (now). Stop")
    first = "(S (VB Go) (-LRB- -LRB-) (ADVP-TMP (RB now)) (-RRB- -RRB-) (. .))"
    doc._.tree = [read(first), read("(VP (VB Stop))")]
    assert brackets(doc._.tree) == "[ROOT [S Go ( [ADVP now] ) .]] [ROOT [VP Stop]]"
    assert doc._.tree[len(doc._.tree) - 1].span.text == "Stop"


def test_nltk_leaves_may_have_spaces_brackets_tags_or_none():
    tree = nltk.Tree("S", [nltk.Tree("NP", [("Hà Nội", "N")]), "(", nltk.Tree("V", ["đẹp"])])
    ours = pair(tree, "x")._.tree
    assert (ours.words, ours.labels) == (["Hà Nội", "(", "đẹp"], ["N", "--", "V", "NP", "S"])


def test_a_stanza_document_gives_its_sentences_trees():
    document = stanza.Document([[{"id": 1, "text": word}] for word in ("Go", "Stop")])
    with pytest.raises(InputError, match="processor `constituency`"):
        pair(document, "x")
    for sentence in document.sentences:
        sentence.constituency = stanza_tree(f"(VP (VB {sentence.words[0].text}))")
    assert brackets(pair(document, "x")._.tree) == "[ROOT [VP Go]] [ROOT [VP Stop]]"
    assert brackets(pair(document.sentences[1], "x")._.tree) == "[ROOT [VP Stop]]"
