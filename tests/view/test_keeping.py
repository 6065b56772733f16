"""No correction is lost or spoiled, and none is made by accident."""

import json
from dataclasses import replace

import numpy as np
from conftest import ROOT
from view_pages import SCORES, garden, read

from spacy_treealign import Alignment, Tree, TreePair, read_corpus
from spacy_treealign.view import write_page

# What two pages of 0.2.0 stored. That of `--to 3` got the keys "j d j f a a". That of `--from 4
# --to 5` got "n j d r", and then saved saved.xml.
RELEASED = ROOT / "tests" / "stored" / "page-1"


def restored(tab):
    """The tab, opened again with that storage. Chromium can lose what is stored as a file opens."""
    stored = json.loads((RELEASED / "storage.json").read_text())
    tab.page.evaluate("(stored) => { Object.assign(localStorage, stored); }", stored)
    tab.reload()
    return tab


def kinds(pair):
    return {ends: link[0] for ends, link in pair["links"].items()}


def test_edits_follow_their_pairs_into_other_pages(page, visit):
    pairs = [garden(f"s{number}", SCORES) for number in range(1, 5)]
    write_page(page, pairs[:2])
    tab = visit(page)
    tab.press("j d a j f")
    first = read(tab.save())
    tab.press("j j d")

    write_page(page, pairs[::-1])
    tab.reload()
    assert tab.text("#done") == "1 reviewed" and read(tab.save())[3] == first[0]

    # Realigned, each pair has one other link. A review stands for the links that were seen.
    guesses = [Alignment.from_links(own.pair, [(0, 0)]) for own in pairs]
    write_page(page, [replace(own, scores=np.array([0.6])) for own in guesses])
    tab.reload()
    reviewed, edited, *_ = read(tab.save())
    assert reviewed == first[0]
    assert kinds(edited) == {("s2_1", "s2_1"): "good", ("s2_2", "s2_2"): "fuzzy"}


def test_a_page_of_the_saved_file_has_the_later_edits_too(page, visit, cli, tmp_path):
    tab = visit(page)
    tab.press("j f r")
    cli("view", tab.save(), "-o", tmp_path / "saved.html")
    tab.press("j d")
    again = visit(tmp_path / "saved.html")
    assert again.count(".link") == 2 and again.text("#unsaved") == "1 pair not saved"


def test_a_review_does_not_pass_to_other_trees(page, visit):
    tab = visit(page)
    tab.press("j f r")
    pair = garden().pair
    labels = [*pair.source.labels[:4], "NP"]
    flatter = Tree.build(pair.source.words, labels, [4, 4, 4, 4, -1])
    guess = Alignment.from_links(TreePair(flatter, pair.target), [(0, 0)])
    write_page(page, [replace(guess, scores=np.array([0.6]))])
    tab.reload()
    assert "phrases have changed" in tab.text("#notes") and tab.text("#done") == "0 reviewed"
    assert kinds(read(tab.save())[0]) == {
        ("s1_2", "s1_2"): "fuzzy",
        ("s1_4", "s1_1"): "fuzzy",
        ("s1_500", "s1_500"): "good",
    }


def test_edits_do_not_replace_a_colleagues_review_unasked(page, visit, tmp_path):
    visit(page).press("j d r")
    write_page(tmp_path / "theirs.html", [garden(reviewed=True)])
    tab = visit(tmp_path / "theirs.html")
    tab.press("j f")
    assert "differ from your edits" in tab.text("#notes")
    assert [*kinds(read(tab.save())[0]).values()] == ["good", "fuzzy", "good"]
    tab.button("Use my edits").click()
    assert len(read(tab.save())[0]["links"]) == 2


def test_edits_of_the_released_page_are_found(visit, cli, tmp_path):
    cli("view", RELEASED / "links.xml", "-o", tmp_path / "page.html", "--from", 2, "--to", 4)
    tab = restored(visit(tmp_path / "page.html"))
    assert [pair["reviewed"] for pair in read(tab.save())] == [True, False, False]

    cli("view", RELEASED / "links.xml", "-o", tmp_path / "page.html")
    tab = visit(tmp_path / "page.html", address="#1")
    pairs = read(tab.save())
    assert [pair["reviewed"] for pair in pairs] == [True, True, False, False, True, False]
    assert [note[:2] for note in pairs[0]["notes"]] == [("s20_2", "s20_2")]
    assert pairs[0]["links"]["s20_3", "s20_3"] == ("fuzzy", None, {})
    assert pairs[4] == read(RELEASED / "saved.xml")[4] and not tab.count("#notices p")

    # They are taken over once, and the released page keeps them.
    tab.button("Reset pair").click()
    tab.reload()
    assert tab.text("#done") == "2 reviewed"
    stored = tab.page.evaluate("({...localStorage})")
    assert json.loads((RELEASED / "storage.json").read_text()).items() <= stored.items()


def test_edits_of_a_released_page_with_other_links_are_offered(visit, tmp_path):
    pairs = [replace(own, scores=own.scores / 2) for own in read_corpus(RELEASED / "links.xml")]
    write_page(tmp_path / "page.html", pairs[:3])
    tab = restored(visit(tmp_path / "page.html"))
    assert "edits of 2 pairs" in tab.text("#notices") and "edited" not in tab.text("#facts")
    tab.button("Apply its link edits here").click()
    assert len(read(tab.save())[0]["notes"]) == 1 and tab.text("#done") == "0 reviewed"


def test_undo_leaves_what_another_tab_did(page, visit):
    tab, twin = visit(page), visit(page)
    tab.press("j f j g")
    twin.page.locator(".link.good").nth(1).wait_for(state="attached")
    twin.press("j j d r")
    tab.page.locator("#done", has_text="1 reviewed").wait_for()
    tab.press("u")
    assert "another tab" in tab.text("#status")
    tab.press("u")
    first = read(tab.save())[0]
    assert first["reviewed"]
    assert kinds(first) == {("s1_2", "s1_2"): "good", ("s1_501", "s1_500"): "good"}


def test_one_gesture_reviews_one_pair(page, visit):
    tab = visit(page)
    accept = tab.button("Reviewed, next")
    accept.dblclick()
    tab.press("Space Enter")
    assert tab.text("#done") == "1 reviewed"
    accept.focus()
    for _ in range(3):
        tab.page.keyboard.down("Enter")
    tab.page.keyboard.up("Enter")
    assert tab.text("#done") == "2 reviewed"
    tab.page.click("#reviewed")
    tab.press("n Space")
    assert tab.text("#done") == "3 reviewed"


def test_hidden_links_are_shown_before_a_pair_counts_as_reviewed(page, visit):
    tab = visit(page)
    tab.page.uncheck("#word")
    tab.press("a")
    assert (tab.number, tab.count(".link"), tab.text("#done")) == (1, 3, "0 reviewed")
    tab.press("a")
    assert (tab.number, tab.count(".link"), tab.text("#done")) == (2, 1, "1 reviewed")


def test_reading_changes_nothing(page, visit):
    tab = visit(page)
    tab.choose("s1_1", "s1_1")
    assert tab.texts("#sentences .lit") == ["The", "Edens"]
    tab.node(0, "s1_3").click()
    tab.node(1, "s1_2").dblclick()
    tab.node(0, "s1_1").click()
    assert tab.texts("#picture .picked") == ["DTThe"]
    tab.press("ArrowRight Space t Space v ArrowDown Space")
    tab.page.click("#cells")
    assert tab.text("#facts") == "s1 ⇄ s1 · 3 links · confidence 0.90"


def test_delete_takes_the_lit_link(page, visit):
    tab = visit(page)
    tab.press("j ArrowRight d")  # from "garden" to "of", which has no link
    assert tab.count(".link") == 3
    tab.press("ArrowRight d")
    assert [note[:2] for note in read(tab.save())[0]["notes"]] == [("s1_4", "s1_1")]


def test_unsaved_work_is_named_until_the_file_has_arrived(page, visit):
    def asks_before_closing():
        event = "new Event('beforeunload', { cancelable: true })"
        return not tab.page.evaluate(f"dispatchEvent({event})")

    tab = visit(page)
    assert not asks_before_closing()
    tab.press("a j d")
    tab.save()
    tab.page.get_by_role("button", name="No", exact=True).click()
    assert tab.text("#unsaved") == "2 pairs not saved" and asks_before_closing()
    tab.save()
    assert tab.text("#status").startswith("Asked the browser to download")
    tab.press("j d")  # not in that file
    tab.button("Yes, it is saved").click()
    assert tab.text("#unsaved") == "1 pair not saved"
    tab.press("u")
    assert not asks_before_closing()
    tab.button("Reset pair").click()
    assert asks_before_closing()
