import pytest
from format_cases import BRACKETABLE, everything, put, random_pairs, shape, word_links, write_all
from lxml import etree

from spacy_treealign import Tree, read_corpus, read_trees, write_corpus
from spacy_treealign.formats import penn, tiger

seeded = pytest.mark.parametrize("seed", range(3))


def sentences(seed, **options):
    return [tree for one in random_pairs(seed, **options) for tree in one.pair.source.split()]


@seeded
def test_tiger(tmp_path, seed):
    trees = sentences(seed)
    text = tiger.HEAD + tiger.render(Tree.join(trees)) + tiger.TAIL
    assert etree.XML(text.encode()).xpath("//t/@word") == [w for tree in trees for w in tree.words]
    read = read_trees(put(tmp_path, "trees.xml", text))
    assert list(map(everything, read)) == list(map(everything, trees))


@seeded
def test_penn_keeps_gaps_and_loose_nodes(tmp_path, seed):
    trees = sentences(seed, **BRACKETABLE)
    read = read_trees(put(tmp_path, "trees.penn", "".join(map(penn.render, trees))))
    assert list(map(shape, read)) == list(map(shape, trees))


def test_characters_that_a_format_cannot_hold():
    tree = Tree.build(["New York", "a\x07"], ["N", "N"], [-1, -1])
    assert penn.loads(penn.render(tree)).words == ["New\xa0York", "a\x07"]
    assert etree.XML(tiger.render(tree)).xpath("//t/@word") == ["New York", "a\ufffd"]


@seeded
@pytest.mark.parametrize("name", ["links.xml", "links.xml.gz", "pairs.jsonl"])
def test_pairs_keep_everything(tmp_path, name, seed):
    pairs = random_pairs(seed)
    write_corpus(tmp_path / name, pairs)
    assert list(map(everything, read_corpus(tmp_path / name))) == list(map(everything, pairs))


@seeded
def test_dublin_keeps_trees_and_links(tmp_path, seed):
    def kept(one):
        return shape(one.pair.source), shape(one.pair.target), one.nodes.tolist()

    pairs = random_pairs(seed, **BRACKETABLE)
    write_corpus(tmp_path / "pairs.dublin", pairs)
    assert list(map(kept, read_corpus(tmp_path / "pairs.dublin"))) == list(map(kept, pairs))


@seeded
def test_pharaoh_keeps_the_links_between_words(tmp_path, seed):
    pairs = random_pairs(seed)
    for name in ("pairs.jsonl", "words.align"):
        write_corpus(tmp_path / name, pairs)
    read = read_corpus(tmp_path / "pairs.jsonl", word_links=tmp_path / "words.align")
    assert list(map(word_links, read)) == [
        [sorted((k.source.index, k.target.index) for k in one if k.node_type == "word")]
        for one in pairs
    ]


def test_json_lines_keep_word_links(tmp_path):
    read = read_corpus(write_all(tmp_path) / "pairs.jsonl")
    assert word_links(list(read)[1]) == [[(0, 0), (1, 0)]]
