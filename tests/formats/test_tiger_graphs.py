from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_treealign import InputError, read_trees
from spacy_treealign.formats import tiger
from spacy_treealign.formats.files import Record


def test_comments_and_the_like_hide_their_tags(tmp_path):
    hidden = '<!-- </s> --><![CDATA[ <s> </s> ]]><?note <s id="old"/> ?>'
    sentence = f'<s id="s1">{hidden}<graph><terminals><t id="a" word="x"/></terminals></graph></s>'
    (tmp_path / "a.xml").write_text(f"<corpus>{hidden}<body>{sentence}</body></corpus>")
    assert [(tree.id, tree.words) for tree in read_trees(tmp_path / "a.xml")] == [("s1", ["x"])]


@st.composite
def graphs(draw):
    """Words, phrases, and edges that may or may not make a forest."""
    words = [f"w{n}" for n in range(draw(st.integers(0, 5)))]
    phrases = draw(st.permutations([f"p&{n}" for n in range(draw(st.integers(0, 3)))]))
    above = {id: draw(st.sampled_from([*phrases, *phrases, None])) for id in words + phrases}
    return words, phrases, above


@given(graphs())
def test_a_graph_gives_the_tree_that_its_edges_describe(graph):
    words, phrases, above = graph
    text = "".join(f'<t id="{id}" word="{id.upper()}" pos=""/>' for id in words)
    for phrase in phrases:
        edges = (f'<edge idref="{id}" label="to {id}"/>' for id in above if above[id] == phrase)
        spelt = phrase.replace("&", "&#38;")
        text += f'<nt id="{spelt}" cat="X">{"".join(edges).replace("&", "&amp;")}</nt>'
    record = Record(f"<s>{text}</s>", "file", 1, "s1")
    yields, cyclic = {phrase: [] for phrase in phrases}, False
    for place, word in enumerate(words):
        node = above[word]
        while node and not (cyclic := cyclic or place in yields[node]):
            yields[node].append(place)
            node = above[node]
    if cyclic or not all(yields.values()):
        with pytest.raises(InputError, match="cycle"):
            tiger.parse(record)
        return
    tree = tiger.parse(record)
    assert (tree.ids[: len(words)], tree.words) == (words, [id.upper() for id in words])
    assert dict(zip(tree.ids, ([*tree.ids, None][p] for p in tree.parents))) == above
    assert tree.labels == ["--"] * len(words) + ["X"] * len(phrases)
    assert tree.edges == [f"to {id}" if above[id] else "--" for id in tree.ids]
    order = [(yields[id][-1], -tree.depths[tree.index[id]]) for id in tree.ids[len(words) :]]
    assert order == sorted(order)


SPELLINGS = ["a", " ", "\t", "\n", ">", "'", "é", "😀", "\x85", "\u2028", "&amp;", "&lt;", "&quot;"]
SPELLINGS += ["&#10;", "&#x9;", "&#128;", "&#x1F600;", "&#32;"]
FAULTS = [
    "&",
    "<",
    "&nbsp;",
    "&#0;",
    "&#xD800;",
    "&#x110000;",
    "&amp",
    "\x01",
    "\uffff",
    '" word="',
]


@given(st.lists(st.sampled_from(SPELLINGS * 4 + FAULTS), min_size=1, max_size=5).map("".join))
def test_a_word_is_read_or_refused_as_by_another_xml_parser(spelt):
    record = Record(f'<s><t id="a" word="{spelt}"/></s>', "file", 1, "s1")
    try:
        word = ElementTree.fromstring(record.text)[0].get("word")
    except ElementTree.ParseError:
        with pytest.raises(InputError, match="file"):
            tiger.parse(record)
    else:
        assert tiger.parse(record).words == [word]


@pytest.mark.parametrize(
    ("outer", "inner"),
    [
        ('xmlns="urn:tiger"', ""),
        ("", 'xmlns="urn:tiger"'),
        ('xmlns:own="urn:own"', 'own:note="x"'),
        ('xmlns:own="urn:own"', 'xmlns:own="urn:other" own:note="x"'),
        ("", 'xml:lang="en"'),
    ],
)
def test_namespaces_change_nothing(tmp_path, outer, inner):
    words = f'<terminals><t id="a" word="x" lemma="y" {inner}/></terminals>'
    text = f'<corpus {outer}><body><s id="s1" {inner}><graph>{words}</graph></s></body></corpus>'
    (tmp_path / "a.xml").write_text(text)
    (tree,) = read_trees(tmp_path / "a.xml")
    assert (tree.words, tree.lemmas) == (["x"], ["y"])
