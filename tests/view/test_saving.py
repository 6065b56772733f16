"""From the command through the page to a saved file, and on to training and realigning."""

import shutil

import pytest
from lxml import etree
from view_pages import garden, plain, read

from spacy_treealign import InputError, read_corpus, write_corpus
from spacy_treealign.training.trainer import usable
from spacy_treealign.view import page as pages
from spacy_treealign.view import write_page

EXTRAS = """\
<align type="weak" author="A &amp; B" last_change="2009">{}</align>
<align type="comment" text="why &lt;this&gt;?">{}</align>
<to-empty author="C"><node treebank_id="en" node_id="s3_1"/></to-empty>
</alignments>"""


@pytest.fixture
def links(sample, tmp_path):
    """The sample, with another link type, an author, a note and an element of no pair."""
    path = shutil.copytree(sample.parent, tmp_path / "data") / "links.xml"
    nodes = '<node treebank_id="en" node_id="s{0}_1"/><node treebank_id="de" node_id="s{0}_4"/>'
    extras = EXTRAS.format(nodes.format(2), nodes.format(2))
    path.write_text(path.read_text("utf-8").replace("</alignments>", extras), "utf-8")
    return path


@pytest.mark.parametrize("options", [(), ("--from", 5, "--to", 6)])
def test_saving_loses_nothing(options, links, cli, visit, tmp_path):
    cli("view", links, "-o", tmp_path / "page.html", *options)
    tab = visit(tmp_path / "page.html")
    assert tab.number == (5 if options else 1)
    saved, expected = tab.save(), read(links)
    assert expected[1]["links"]["s2_1", "s2_4"][0] == "weak" and expected[1]["notes"]
    assert saved.name == "links.corrected.xml" and read(saved) == expected
    for path in ("//license/text()", "//treebank/@language", "//to-empty//@*"):
        assert etree.parse(saved).xpath(path) == etree.parse(links).xpath(path) != []

    moved = links.parent.rename(tmp_path / "elsewhere")
    assert read(saved.rename(moved / saved.name)) == expected


@pytest.mark.parametrize("suffix", [".jsonl", ".dublin"])
def test_saved_links_find_trees_that_came_from_one_file(suffix, sample, cli, visit, tmp_path):
    path, page = tmp_path / f"pairs{suffix}", tmp_path / "page.html"
    write_corpus(path, read_corpus(sample, last=3))
    assert "saved corrections point to these trees" in cli("view", path, "-o", page).stderr
    saved, expected = visit(page).save(), read(path)
    write_corpus(path, read_corpus(sample, first=4, last=6))
    cli("view", path, "-o", page)
    assert read(saved) == expected


def test_pairs_with_the_same_ids_stay_apart(visit, tmp_path):
    write_page(tmp_path / "page.html", [garden(), garden(), garden()], gold=[garden()])
    tab = visit(tmp_path / "page.html")
    tab.press("n j d")
    assert [len(pair["links"]) for pair in read(tab.save())] == [3, 2, 3]


def test_a_large_input_is_refused_or_saved_in_part(sample, cli, visit, tmp_path, monkeypatch):
    monkeypatch.setattr(pages, "MAX_PAIRS", 10)
    page = tmp_path / "page.html"
    assert "--from and --to" in cli("view", sample, "-o", page, fails=True).stderr
    with pytest.raises(InputError, match="at most"):
        write_page(page, iter(read_corpus(sample)))
    assert not list(tmp_path.iterdir())
    assert "other 69 pairs" in cli("view", sample, "-o", page, "--from", 4, "--to", 6).stderr
    tab = visit(page)
    saved = tab.save()
    assert tab.number == 4 and "other 69 pairs" in tab.text("#status")
    assert saved.name == "links.part.corrected.xml" and read(saved) == read(sample)[3:6]


def test_align_correct_save_train_and_realign(sample, cli, visit, tmp_path):
    guessed, again, page = (tmp_path / name for name in ("guessed.xml", "again.xml", "page.html"))
    cli("align", sample, "-o", guessed, "--preset", "fast", "--to", 8)
    cli("view", guessed, "-o", page)
    tab = visit(page)
    with pytest.raises(InputError, match="no pair is marked as reviewed"):
        usable(read_corpus(tab.save()))
    tab.press("j f a a a")
    wrong = max(read(guessed)[3]["links"].items(), key=lambda link: link[1][1])[0]
    tab.join(*wrong)
    tab.press("d")
    tab.join("s4_1", "s4_6")
    saved = tab.save()
    assert [plain(pair) for pair in usable(read_corpus(saved))] == read(saved)[:3]

    cli("train", saved, "-o", tmp_path / "model", "--preset", "fast")
    cli("align", saved, "--keep-links", "--model", tmp_path / "model", "-o", again)
    result = read(again)
    assert result[:3] == read(saved)[:3]
    assert result[3]["links"]["s4_1", "s4_6"] == ("good", None, {})
    assert wrong not in result[3]["links"] and len(result[3]["links"]) > 3


@pytest.mark.parametrize(
    "name",
    [
        "smultron/alignments_banana_en_sv.xml",
        "europarl/nl-en-weak_125.xml",
    ],
)
def test_real_corpora_come_back_as_they_were(name, corpora, cli, visit, tmp_path):
    cli("view", corpora / "data" / name, "-o", tmp_path / "page.html")
    assert read(visit(tmp_path / "page.html").save()) == read(corpora / "data" / name)
