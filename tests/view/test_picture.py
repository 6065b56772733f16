import re
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree
from view_pages import garden

from spacy_treealign import Alignment, Tree, TreePair, read_corpus
from spacy_treealign.trees.tree import CARRIED, Details
from spacy_treealign.view import html, svg, write_page
from spacy_treealign.view.drawing import draw

ARABIC = ["قرأ", "الولد", "كتابا", "جديدا", "عن", "COVID-19", "."]
NEW_YORK = ["زار", "نيويورك", "(", "New", "York", ")", "أمس", "."]
CHINESE = ["男孩", "读了", "一本", "关于", "新型冠状病毒肺炎", "的", "书", "。"]
MARKUP = ["<h2>", "</script><img src=x>", "&amp;", '"', "]]>", "$title", "<!--"]


def flat(words, label="S"):
    return Tree.build(words, ["X"] * len(words) + [label], [len(words)] * len(words) + [-1])


def select(picture, path):
    return etree.fromstring(picture).xpath(path, namespaces={"s": "http://www.w3.org/2000/svg"})


@st.composite
def trees(draw):
    """Any forest: each new phrase takes some of the roots so far, adjacent or not."""
    script = draw(st.sampled_from(["iW.", "אבג", "אבגאבi(1", "中文"]))
    words = draw(st.lists(st.text(script, max_size=9), max_size=12))
    labels, parents = ["X"] * len(words), [-1] * len(words)
    for _ in range(draw(st.integers(0, 10)) if words else 0):
        roots = [node for node, parent in enumerate(parents) if parent < 0]
        for child in draw(st.lists(st.sampled_from(roots), min_size=1, max_size=3)):
            parents[child] = len(parents)
        labels.append(draw(st.sampled_from(["S", "WHADVP", "NP-SBJ-TMP-LONG"])))
        parents.append(-1)
    return Tree.build(words, labels, parents)


@given(trees(), trees())
def test_nodes_are_apart_in_the_frame_and_beyond_their_children(source, target):
    places = draw(TreePair(source, target))
    left, top, width, height = places.frame
    for tree, side, sign in ((source, places.source, -1), (target, places.target, 1)):
        for box, parent in zip(side.boxes, tree.parents, strict=True):
            assert left <= box.x - box.width / 2 and box.x + box.width / 2 <= left + width
            assert top <= box.y - box.height / 2 and box.y + box.height / 2 <= top + height
            assert parent < 0 or 0 < sign * box.y < sign * side.boxes[parent].y
        for one, other in combinations(side.boxes, 2):
            assert (
                2 * abs(one.x - other.x) >= one.width + other.width
                or 2 * abs(one.y - other.y) >= one.height + other.height
            )


def test_a_discontinuous_phrase_hops_over_the_branch_in_its_gap():
    labels = ["V", "N", "PRT", "VP", "S"]
    broken = Tree.build(["ruf", "mich", "an"], labels, [3, 4, 3, 4, -1])
    whole = Tree.build(["ruf", "an", "mich"], labels, [3, 3, 4, 4, -1])
    places = draw(TreePair(broken, whole))
    gap, phrase = places.source.boxes[1], places.source.boxes[3]
    assert re.findall(r"H(\d+)a", places.source.branches) == [str(gap.x - 5)]
    assert abs(phrase.x - gap.x) > phrase.width / 2
    assert "a" not in places.target.branches


def from_the_left(side):
    words = [(box.x, word) for box, word in zip(side.boxes, side.words)]
    return [word for _, word in sorted(words)]


def test_links_between_scripts_of_two_directions_do_not_cross():
    places = draw(TreePair(flat(CHINESE), flat(NEW_YORK)))
    assert from_the_left(places.source) == CHINESE
    assert from_the_left(places.target) == NEW_YORK


def test_two_right_to_left_sentences_start_at_the_right():
    places = draw(TreePair(flat(ARABIC), flat(NEW_YORK)))
    assert from_the_left(places.source) == ARABIC[::-1]
    # A right-to-left mark turns a bracket round.
    expected = [".", "أمس", "\u200f)", "New", "York", "\u200f(", "نيويورك", "زار"]
    assert from_the_left(places.target) == expected


def test_carried_phrases_look_different(visit, tmp_path):
    details = Details(nodes={"s1_500": {CARRIED: "true"}})
    carried = Tree.build(["a", "b"], ["--", "--", "NP"], [2, 2, -1], details=details)
    alignment = Alignment(TreePair(flat(CHINESE), carried))
    assert select(svg(alignment), "//s:g[@class='node phrase carried']//text()") == ["NP"]
    write_page(tmp_path / "page.html", [alignment])
    tab = visit(tmp_path / "page.html")
    assert tab.texts(".node.carried") == ["NP"] and tab.page.is_visible("#carried")


def test_edge_labels_are_drawn_on_request(sample, cli, tmp_path):
    path = tmp_path / "pair.svg"
    (alignment,) = read_corpus(sample, first=22, last=22)
    edges = {*alignment.pair.source.edges, *alignment.pair.target.edges} - {"--"}
    for options, expected in (((), set()), (("--edge-labels",), edges)):
        cli("view", sample, "-o", path, "--pair", 22, *options)
        assert set(select(path.read_bytes(), "//s:text[@class='edge']/text()")) == expected
    assert edges


def test_corpus_text_stays_text():
    pair = TreePair(flat(MARKUP, "<b>"), flat(["\x07"]))
    picture = svg(Alignment.from_links(pair, [(0, 0, '"><script>')]))
    assert select(picture, "//s:g[@class='node word']/s:text[2]/text()") == [*MARKUP, "\ufffd"]
    assert "<b>" in select(picture, "//s:text/text()")
    assert not select(picture, "//s:script | //s:img | //s:h2 | //s:b")


def test_links_tell_their_type_and_score():
    picture = html(garden(scores=[0.9, 0.456, 0.7]))
    assert select(picture, "//s:g[starts-with(@class, 'link')]/s:title/text()") == [
        "NN(garden) ⇄ NN(lustgård): good 0.90",
        "NNP(Eden) ⇄ PM(Edens): fuzzy 0.46",
        "NP(The garden of Eden) ⇄ NP(Edens lustgård): good 0.70",
    ]


@pytest.mark.parametrize(
    "words",
    [
        (ARABIC, CHINESE),
        (["WWW", "Donaudampfschiff", "Щёлково", "ı"] * 15, ["한국어", "हिन्दी", "ไทย"] * 20),
    ],
    ids=["scripts", "long"],
)
def test_text_is_legible_in_the_browser(words, visit, tmp_path):
    links = [(0, 0), (1, 1, "fuzzy"), (2, 2, "weak")]
    Alignment.from_links(TreePair(*map(flat, words)), links).to_svg(tmp_path / "pair.svg")
    page = visit(tmp_path / "pair.svg").page
    frame, *boxes = page.locator("svg, text").evaluate_all(
        "all => all.map(element => element.getBoundingClientRect().toJSON())"
    )
    for box in boxes:
        assert box["height"] >= 10
        assert frame["left"] <= box["left"] and box["right"] <= frame["right"]
        assert frame["top"] <= box["top"] and box["bottom"] <= frame["bottom"]
    for one, other in combinations(boxes, 2):
        if abs(one["top"] - other["top"]) < 8:
            assert one["right"] <= other["left"] or other["right"] <= one["left"]
    dashes = page.locator(".link path").evaluate_all(
        "all => all.map(path => getComputedStyle(path).strokeDasharray)"
    )
    assert len(set(dashes)) == 3


def test_the_page_draws_what_the_picture_shows(sample, visit, tmp_path):
    (alignment,) = read_corpus(sample, first=4, last=4)
    write_page(tmp_path / "page.html", [alignment])
    page, picture = visit(tmp_path / "page.html").page, svg(alignment)

    def drawn(selector, name):
        script = "(all, name) => all.map(element => element.getAttribute(name))"
        return sorted(page.locator(selector).evaluate_all(script, name))

    links = select(picture, "//s:g[starts-with(@class, 'link')]/s:path/@d")
    assert len(links) == len(alignment) and drawn(".link .line", "d") == sorted(links)
    for tag, name in (("rect", "x"), ("rect", "y"), ("text", "x"), ("text", "y")):
        expected = select(picture, f"//s:g[starts-with(@class, 'node')]/s:{tag}/@{name}")
        assert drawn(f".node {tag}", name) == sorted(expected)
