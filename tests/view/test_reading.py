"""Finding pairs and hits, the numbers against gold, and long or treeless pairs."""

import json
from dataclasses import replace
from itertools import combinations

import pytest
from view_pages import SCORES, garden, read, words

from spacy_treealign import Alignment, InputError, Tree, TreePair, read_corpus, write_corpus
from spacy_treealign.training.trainer import usable
from spacy_treealign.trees.alignment import Note
from spacy_treealign.view import write_page

LONG = " ".join(f"word{number}" for number in range(40))


def test_search_the_list_and_the_address(visit, tmp_path):
    texts = [("see s2", "voir"), ("Do n't go", "Ne pars pas"), ("the café", "男孩 读了 书")]
    texts += [(f"filler {number}", "rien") for number in range(60)]
    pairs = [words(*own, [], id=f"s{number}") for number, own in enumerate(texts, 1)]
    write_page(tmp_path / "page.html", pairs)
    tab = visit(tmp_path / "page.html", address="#60")
    assert tab.number == 60 and tab.texts("#pair-rows [aria-current] b") == ["60"]
    assert tab.count("#pair-rows a") < 20
    for query, found in [
        ("CAFE", "3"),
        ("孩读了", "3"),
        ("don’t  go", "2"),
        ("zz", ""),
        ("pars", "2"),
    ]:
        tab.page.fill("#search", query)
        assert tab.texts("#pair-rows b") == found.split()
    tab.press("Escape /")
    tab.page.keyboard.type("s2")
    tab.press("Enter")
    assert tab.number == 2 and tab.page.url.endswith("#2")
    tab.press("n")
    assert tab.number == 1
    tab.page.click("#pair-rows a[href='#20']")
    tab.page.locator("#facts", has_text="s20 ").wait_for()
    tab.page.go_back()
    tab.page.locator("#facts", has_text="s1 ").wait_for()


@pytest.mark.parametrize("options", [(), ("--all-links",)])
def test_a_page_of_hits_opens_on_them_and_saves_whole_pairs(options, cli, visit, tmp_path):
    far = words(f"{LONG} needle", f"Nadel {LONG}", [(0, 1), (40, 0)], id="s3")
    write_corpus(links := tmp_path / "links.jsonl", [garden("s1"), garden("s2"), far])
    query = "--source-words", "needle", "--from", 2
    cli("search", links, *query, *options, "-o", tmp_path / "hits.html")
    tab = visit(tmp_path / "hits.html")
    assert tab.number == 3 and tab.text("#query") == "source words needle"
    assert tab.texts("#sentences .lit") == tab.texts("#picture .node.hit") == ["needle", "Nadel"]
    assert tab.in_sight(".node.end") == [True, True] and tab.count(".link") == 1 + len(options)
    tab.press("a")
    assert tab.count(".link") == 2 and tab.text("#done") == f"{len(options)} reviewed"
    assert len(read(tab.save())[0]["links"]) == 2


def test_a_file_of_bare_hits_cannot_become_gold(sample, cli, visit, tmp_path):
    hits, page = tmp_path / "hits.xml", tmp_path / "page.html"
    cli("search", sample, "--source-label", "NP", "--limit", 2, "-o", hits)
    cli("view", hits, "-o", page)
    tab = visit(page)
    tab.press("a a r")
    assert "--all-links" in tab.text("#status")
    with pytest.raises(InputError):
        usable(read_corpus(tab.save()))


def test_totals_agree_with_evaluate_where_sentences_are_mispaired(cli, visit, tmp_path):
    one, two, three, four = gold = [garden(f"s{number}") for number in range(1, 5)]
    mispaired = Alignment(TreePair(two.pair.source, three.pair.target))
    paths = tmp_path / "gold.jsonl", tmp_path / "guess.jsonl"
    write_corpus(paths[0], gold)
    write_corpus(paths[1], [one, four.select([0]), mispaired])
    cli("view", paths[1], "--gold", paths[0], "-o", tmp_path / "page.html")
    tab = visit(tmp_path / "page.html")
    scores = json.loads(cli("evaluate", *paths, "--json").stdout)["all"]
    measures = "precision {P:.2f}, recall {R:.2f}, F {F:.2f}".format(**scores)
    assert f"4 right, 0 wrong, 8 missed (5 of them good); {measures}" in tab.text("#totals")
    tab.page.select_option("#order", "errors")
    assert tab.number == 3 and "+ 3 missed" in tab.text("#tally")


def test_most_errors_first_follows_the_filter(visit, tmp_path):
    gold = [garden("s1"), garden("s2")]
    write_page(tmp_path / "page.html", [gold[0].select([2]), gold[1].select([0, 1])], gold=gold)
    tab = visit(tmp_path / "page.html")
    tab.page.select_option("#order", "errors")
    assert tab.texts("#pair-rows b") == ["1", "2"]
    tab.page.uncheck("#word")
    assert tab.texts("#pair-rows b") == ["2", "1"]


def test_a_long_pair_is_legible_and_zoom_keeps_the_place(visit, tmp_path):
    def long(id, links):
        tree = Tree.build(LONG.split(), ["NN"] * 40, [-1] * 40, id=id)
        return Alignment.from_links(TreePair(tree, tree), links)

    def middle():
        (canvas,) = tab.boxes("#canvas")
        boxes, x = tab.boxes('.node[data-side="0"]'), canvas["x"] + canvas["width"] / 2
        return min(range(40), key=lambda word: abs(boxes[word]["x"] + boxes[word]["width"] / 2 - x))

    crossing = [(word, 7 - word) for word in range(8)]  # whose middles all meet
    pairs, gold = [long("s1", crossing[:4]), long("s2", [])], [long("s1", crossing[4:])]
    write_page(tmp_path / "page.html", pairs, gold=gold)
    tab = visit(tmp_path / "page.html")
    size = "text => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a"
    tag = tab.page.locator(".word .label").first
    assert tag.evaluate(size) >= 10
    marks = tab.boxes(".mark circle")
    assert len(marks) == 8
    for one, other in combinations(marks, 2):
        assert abs(complex(one["x"] - other["x"], one["y"] - other["y"])) >= 12

    tab.page.evaluate("document.getElementById('canvas').scrollLeft = 1200")
    before = middle()
    tab.press("+ + +")
    zoomed = tag.evaluate(size)
    assert middle() == before > 20 and zoomed > 17
    tab.press("n")
    assert tag.evaluate(size) == zoomed


def test_correcting_words_in_the_grid(visit, tmp_path):
    pair = words(f"the config file {LONG}", f"die Konfigurationsdatei {LONG}", [(0, 0), (2, 1)])
    write_page(tmp_path / "page.html", [pair])
    tab = visit(tmp_path / "page.html")
    tab.press("v")
    row, column = (tab.node(side, "s1_2").bounding_box() for side in (0, 1))
    tab.page.keyboard.down("Shift")
    tab.page.mouse.click(column["x"] + column["width"] / 2, row["y"] + row["height"] / 2)
    tab.page.keyboard.up("Shift")
    tab.press("ArrowUp ArrowLeft d" + " ArrowDown" * 42 + " f")
    assert tab.texts("#grid .node.lit") == ["die", "word39"]
    assert all(tab.in_sight("#grid .node.lit"))
    links = {ends: link[0] for ends, link in read(tab.save())[0]["links"].items()}
    assert links == {("s1_3", "s1_2"): "good", ("s1_2", "s1_2"): "good", ("s1_43", "s1_1"): "fuzzy"}


def test_edge_labels_and_notes(visit, tmp_path):
    pair = garden(notes=[Note(4, 0, {"comment": "<b>genitive</b>?", "author": "A"})])
    pair.pair.source.edges[4] = "nmod"
    write_page(tmp_path / "page.html", [replace(pair, attributes=[{"comment": "free"}, {}, {}])])
    tab = visit(tmp_path / "page.html")
    assert not tab.page.is_visible(".edge")
    tab.press("e")
    assert tab.page.is_visible(".edge") and tab.texts(".edge") == ["nmod"]
    assert [text.rpartition(": ")[2] for text in tab.texts(".note")] == [
        "free",
        "<b>genitive</b>? (A)",
    ]
    tab.page.locator(".note").last.click()
    assert tab.texts("#sentences .lit") == ["of", "Eden", "Edens"]


def test_keys_under_other_layouts(visit, tmp_path):
    write_page(tmp_path / "page.html", [garden(f"s{number}", SCORES) for number in range(1, 6)])
    tab = visit(tmp_path / "page.html")

    def press(key, code, **more):
        event = {"key": key, "code": code, "bubbles": True} | more
        tab.page.locator("body").dispatch_event("keydown", event)

    for key, code in [("т", "KeyN"), ("ى", "KeyN"), ("n", "KeyL")]:  # Russian, Arabic, Dvorak
        press(key, code)
    press("ş", "KeyN")  # a Latin letter that has no command
    press("ш", "KeyA")
    assert (tab.number, tab.text("#done")) == (5, "1 reviewed")
    press("я", "KeyZ", ctrlKey=True)
    press("؟", "Slash", shiftKey=True)
    assert tab.text("#done") == "0 reviewed" and tab.page.is_visible("#help")


def test_conflicts_are_found_and_settled(cli, visit, tmp_path):
    files = [tmp_path / name for name in ("a.jsonl", "b.jsonl")]
    for file, kept in zip(files, ([0, 1, 2], [0, 2])):
        write_corpus(file, [garden("s1"), garden("s2", reviewed=True).select(kept)])
    cli("merge", *files, "-o", tmp_path / "all.xml")
    cli("view", tmp_path / "all.xml", "-o", tmp_path / "page.html")
    tab = visit(tmp_path / "page.html")
    tab.page.select_option("#order", "conflicts")
    assert tab.number == 2 and "b.jsonl: no link" in tab.text(".note")
    tab.page.click(".note")
    tab.press("f r")
    second = read(tab.save())[1]
    assert (len(second["links"]), second["notes"], second["reviewed"]) == (3, [], True)
