"""The page in Chromium: browsing and correcting."""

import pytest
from view_pages import SCORES, garden, read

from spacy_treealign import Alignment, Tree, TreePair
from spacy_treealign.view import write_page

OURS = {"author": "spacy-treealign"}


def test_stepping_and_the_least_certain_first(page, visit):
    tab = visit(page)
    tab.press("p n n PageUp")
    assert tab.number == 2
    tab.page.fill("#number", "4")
    tab.press("Enter n")
    assert tab.text("#facts").startswith("s4 ⇄ s4")
    tab.page.select_option("#order", "doubt")
    seen = []
    for _ in range(4):
        seen.append(tab.number)
        tab.press("a")
    assert seen == [3, 4, 1, 2]
    assert tab.text("#done") == "4 reviewed" and "That was the last" in tab.text("#status")


def test_hovering_lights_words_and_partners_and_filters_hide_links(page, visit):
    tab = visit(page)
    tab.node(0, "s1_500").hover()
    assert tab.texts("#sentences .lit") == ["of", "Eden"] and not tab.count(".link.lit")
    tab.node(1, "s1_2").hover()
    assert tab.texts("#sentences .lit") == ["garden", "lustgård"]
    assert tab.texts(".node.end") == ["NNgarden", "NNlustgård"] and tab.count(".link.lit") == 1
    tab.page.fill("#least", "0.7")
    assert tab.count(".link") == 2 and not tab.count(".link.fuzzy")
    tab.page.uncheck("#word")
    assert tab.count(".link") == tab.count(".link.of-phrase") == 1
    assert tab.text("#filtered") == "2 links hidden"
    assert len(read(tab.save())[0]["links"]) == 3


def test_comparing_with_gold(visit, tmp_path):
    gold = Alignment.from_links(
        garden("s2").pair, [(1, 1, "fuzzy"), (5, 2), (4, 0), (0, 1, "fuzzy")]
    )
    pairs = [garden(id, SCORES) for id in ("s1", "s2", "s3")]
    write_page(tmp_path / "page.html", pairs, gold=[gold, garden("s1")])
    tab = visit(tmp_path / "page.html")
    # The gold lacks s3, whose 3 links are wrong. Of the 4 good gold links, 3 are found.
    assert tab.text("#totals") == (
        "All pairs: 5 right, 4 wrong, 2 missed (1 of them good); precision 55.56, recall 75.00, "
        "F 63.83. Sentences in both files: precision 83.33, recall 75.00, F 78.95"
    )
    tab.page.select_option("#order", "errors")
    assert tab.number == 2
    assert tab.texts("#tally b") == ["✓ 2 right", "× 1 wrong", "+ 2 missed"]
    assert sorted(tab.texts(".mark")) == ["+", "+", "×"]
    tab.press("j f")  # adopts the missed link of "The"
    assert tab.text("#totals").startswith("All pairs: 6 right, 4 wrong, 1 missed (1 of them good)")
    tab.press("n n")
    assert "The gold lacks this pair" in tab.text("#tally") and not tab.count(".link.judged")
    assert len(read(tab.save())[1]["links"]) == 4


def test_correcting_with_the_mouse(page, visit):
    tab = visit(page)
    tab.choose("s1_500", "s1_1")
    tab.page.get_by_role("button", name="Fuzzy").click()
    tab.choose("s1_4", "s1_1")
    tab.page.get_by_role("button", name="Delete").click()
    x, y = tab.page.locator(".link.good.of-word .line").evaluate(
        """path => {
            const at = path.getPointAtLength(8).matrixTransform(path.getScreenCTM());
            return [at.x, at.y];
        }"""
    )
    tab.page.mouse.click(x, y)
    tab.page.get_by_role("button", name="Good").click()
    tab.page.check("#reviewed")
    first, *rest = read(tab.save())
    assert first["links"] == {
        ("s1_2", "s1_2"): ("good", None, {}),
        ("s1_501", "s1_500"): ("good", 0.7, OURS),
        ("s1_500", "s1_1"): ("fuzzy", None, {}),
    }
    assert first["notes"] == [("s1_4", "s1_1", {"rejected": "true"})]
    assert [pair["reviewed"] for pair in (first, *rest)] == [True, False, False, False]


def test_correcting_with_the_keyboard_and_undoing(page, visit):
    tab = visit(page)
    before = read(tab.save())
    tab.press("ArrowRight Space t ArrowRight Enter f")  # The - lustgård
    tab.press("j d j g")  # deletes the link of "garden", and confirms that of "Eden"
    tab.press("ArrowUp Space t Space g")  # from "Eden" to its PP, and across to the only phrase
    tab.press("n r")
    after = read(tab.save())
    assert after[0]["links"] == {
        ("s1_1", "s1_2"): ("fuzzy", None, {}),
        ("s1_4", "s1_1"): ("good", None, {}),
        ("s1_500", "s1_500"): ("good", None, {}),
        ("s1_501", "s1_500"): ("good", 0.7, OURS),
    }
    assert after[1]["reviewed"]
    tab.press("u u u u u Control+z")
    assert tab.number == 1 and read(tab.save()) == before
    tab.press("y y y y y Control+Shift+Z")
    assert read(tab.save()) == after


def test_a_rejection_lasts_until_the_link_is_made_again(page, visit, cli, tmp_path):
    tab = visit(page)
    tab.press("j d")
    tab.join("s1_1", "s1_1")
    tab.press("d")  # one's own slip, which is no rejection
    cli("view", tab.save(), "-o", tmp_path / "again.html")
    tab = visit(tmp_path / "again.html")
    assert [note[:2] for note in read(tab.save())[0]["notes"]] == [("s1_2", "s1_2")]
    tab.join("s1_2", "s1_2")
    first = read(tab.save())[0]
    assert first["notes"] == [] and first["links"]["s1_2", "s1_2"] == ("good", None, {})


def test_edits_survive_a_reload_and_can_be_taken_back(page, visit):
    tab, twin = visit(page), visit(page)
    twin.press("j f")
    tab.page.locator("#facts", has_text="edited").wait_for()
    tab.press("n j d r")
    edited = read(tab.save())
    assert [len(pair["notes"]) for pair in edited] == [0, 1, 0, 0]
    assert edited[0]["links"]["s1_2", "s1_2"] == ("fuzzy", None, {})
    tab.reload()
    assert tab.number == 2 and read(tab.save()) == edited

    tab.page.get_by_role("button", name="Reset pair").click()
    assert tab.count(".link") == 3 and tab.text("#done") == "0 reviewed"
    tab.page.once("dialog", lambda dialog: dialog.accept())
    tab.press("?")
    tab.page.get_by_role("button", name="Discard all edits").click()
    tab.reload()
    assert read(tab.save())[0]["links"]["s1_2", "s1_2"] == ("good", 0.9, OURS)


@pytest.mark.parametrize(
    "failure",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException() } })",
    ],
    ids=["full", "blocked"],
)
def test_a_failure_of_storage_is_shown_and_saving_still_works(failure, page, visit):
    assert not visit(page).page.is_visible("#alert")
    tab = visit(page, failure)
    tab.press("j d")
    assert tab.page.is_visible("#alert") and "may not survive a reload" in tab.text("#alert")
    assert len(read(tab.save())[0]["links"]) == 2


def test_corpus_text_stays_text(visit, tmp_path):
    words = ["<h2>", "</script><img src=x>", "&amp;", "$title", "<!--"]
    ids = [f'<{number}>"&' for number in range(5)]
    tree = Tree.build(words, ["<em>"] * 5, [-1] * 5, ids=ids, id="<s>")
    links = Alignment.from_links(TreePair(tree, tree), [(0, 0, '"><u>'), (1, 1)])
    write_page(tmp_path / "<b>&.html", [links])
    tab = visit(tmp_path / "<b>&.html")
    tab.press("l k f")
    assert tab.texts("#sentences span") == tab.texts(".word text:not(.label)") == words * 2
    assert tab.text("h1") == "<b>&.html" and not tab.count("main h2, img, em, u, s")
    (saved,) = read(tab.save())
    assert saved["words"] == (words, words)
    assert saved["links"] == {
        (ids[0], ids[0]): ('"><u>', None, {}),
        (ids[1], ids[1]): ("fuzzy", None, {}),
    }


def test_a_pair_without_words_or_links(visit, tmp_path):
    empty = Tree.build([], [], [])
    write_page(tmp_path / "page.html", [Alignment(TreePair(empty, garden().pair.target))])
    tab = visit(tmp_path / "page.html")
    tab.press("j d ArrowDown ArrowUp t Space 0 v ArrowDown g r")
    assert [(pair["links"], pair["reviewed"]) for pair in read(tab.save())] == [({}, True)]
