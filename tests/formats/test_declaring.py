"""Our TIGER files, held to what the Stockholm TreeAligner and Lingua-Align ask of them."""

import pytest
from format_cases import conllu, linked, put
from lxml import etree

from spacy_treealign import Alignment, Tree, TreePair, read_corpus, read_trees, write_corpus
from spacy_treealign.trees.tree import Details


def check(path):
    root = etree.parse(str(path))
    features = [(own.get("name"), own.get("domain")) for own in root.iter("feature")]
    assert all(name.isalpha() for name, _ in features) and len(dict(features)) == len(features)
    for kind in ("edge", "secedge"):
        assert set(root.xpath(f"//{kind}/@label")) <= set(root.xpath(f"//{kind}label/value/@name"))
    assert "--" in root.xpath("//edgelabel/value/@name")
    for sentence in root.iter("s"):
        for number, node in enumerate(sentence.iter("t", "nt"), 1):
            prefix, own = node.get("id").split("_")
            assert prefix == sentence.get("id") and (node.tag == "nt" or int(own) == number)
            assert {(name, node.tag.upper()) for name in node.keys()[1:]} <= set(features)


def test_links_between_trees_with_odd_ids_and_features(tmp_path):
    nodes = {"w9": {"cat": "x", "lemma": "a", "my-tag2": 'b="c"'}, "p": {"lemma": "d"}}
    tree = Tree.build(
        ["Dogs", "bark"],
        ["N", "V", "S"],
        [2, 2, -1],
        edges=["<SB>", "HD", "--"],
        ids=["w9", "w3", "p"],
        id="doc_1",
        details=Details(nodes=nodes, secondary=[("w9", "p", "RE")]),
        spaces=[True, False],
    )
    write_corpus(tmp_path / "out.xml", [Alignment.from_links(TreePair(tree, tree), [(0, 2)])])
    check(tmp_path / "out.source.xml")
    (one,) = read_corpus(tmp_path / "out.xml")
    source = one.pair.source
    assert (linked(one), source.spaces) == ([("Dogs", "Dogs bark", "good")], [True, False])
    assert (source.id, source.sentences[0].details.sentence) == ("doc-1", {"origid": "doc_1"})
    assert source.attributes["doc-1_1"] == {
        "origid": "w9",
        "cat": "x",
        "lemma": "a",
        "mytag": 'b="c"',
    }
    assert source.attributes["doc-1_500"] == {"origid": "p", "lemma": "d"}


def test_one_treebank(cli, tmp_path):
    rows = conllu("# sent_id = blog_7", "1 Dogs NOUN 2", "2 bark VERB 0 SpaceAfter=No")
    cli("convert", put(tmp_path, "in.conllu", rows), "-o", tmp_path / "out.xml")
    check(tmp_path / "out.xml")


@pytest.mark.parametrize("name", ["spaceafter", "space_after"])
def test_spacing_is_read_as_either_release_wrote_it(tmp_path, name):
    words = f'<t id="s1_1" word="a" {name}="no"/><t id="s1_2" word="!"/>'
    (tree,) = read_trees(put(tmp_path, "a.xml", f'<s id="s1"><graph>{words}</graph></s>'))
    assert (tree.spaces, tree.attributes) == ([False, True], {})
