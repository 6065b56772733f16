"""From the command through the page to a saved file, and on to training and realigning."""

import base64
import gzip
import re
import shutil

import pytest
from lxml import etree
from view_pages import garden, plain, read

from spacy_treealign import InputError, read_corpus, write_corpus
from spacy_treealign.training.selection import usable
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


def test_saving_loses_nothing(links, cli, visit, tmp_path):
    cli("view", links, "-o", tmp_path / "page.html")
    saved, expected = visit(tmp_path / "page.html").save(), read(links)
    assert expected[1]["links"]["s2_1", "s2_4"][0] == "weak" and expected[1]["notes"]
    assert saved.name == "links.corrected.xml" and read(saved) == expected
    for path in ("//license/text()", "//treebank/@*", "//to-empty//@*"):
        assert etree.parse(saved).xpath(path) == etree.parse(links).xpath(path) != []


def test_a_page_has_no_paths_and_no_other_pairs_and_its_file_works_alone(
    links, cli, visit, tmp_path
):
    page, expected = tmp_path / "page.html", read(links)[4:6]
    links.write_text(links.read_text("utf-8").replace('"en.xml"', f'"{links.parent}/en.xml"'))
    cli("view", links, "-o", page, "--from", 5, "--to", 6)
    shutil.rmtree(links.parent)
    text = page.read_text("utf-8")
    blobs = re.findall(r"H4sI[\w+/=]+", text)
    text += "".join(gzip.decompress(base64.b64decode(blob)).decode() for blob in blobs)
    assert tmp_path.name not in text and set(re.findall(r"\bs(\d+)_", text)) == {"5", "6"}

    tab = visit(page)
    saved = tab.save()
    shutil.copy(page, saved.with_name("en.xml"))  # a namesake
    assert tab.number == 5 and saved.name == "links.5-6.corrected.xml"
    assert read(saved) == expected
    cli("convert", saved, "-o", tmp_path / "plain.xml")
    saved.unlink()
    assert read(tmp_path / "plain.xml") == expected


@pytest.mark.parametrize("suffix", [".jsonl", ".dublin"])
def test_saved_links_have_trees_that_came_from_one_file(suffix, sample, cli, visit, tmp_path):
    path, page = tmp_path / f"pairs{suffix}", tmp_path / "page.html"
    write_corpus(path, read_corpus(sample, last=3))
    cli("view", path, "-o", page)
    assert set(tmp_path.iterdir()) == {path, page}
    assert read(visit(page).save()) == read(path)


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
    assert "merge --base" in cli("view", sample, "-o", page, "--from", 4, "--to", 6).stderr
    tab = visit(page)
    saved = tab.save()
    assert tab.number == 4 and "3 pairs, 0 reviewed" in tab.text("#status")
    assert saved.name == "links.4-6.corrected.xml" and read(saved) == read(sample)[3:6]


def test_align_correct_save_train_and_realign(sample, cli, visit, tmp_path):
    guessed, again, page = (tmp_path / name for name in ("guessed.xml", "again.xml", "page.html"))
    cli("align", sample, "-o", guessed, "--preset", "fast", "--to", 8)
    cli("view", guessed, "-o", page)
    tab = visit(page)
    with pytest.raises(InputError, match="no pair is marked as reviewed"):
        usable(read_corpus(tab.save()))
    tab.press("j f a a a")
    wrong = max(read(guessed)[3]["links"].items(), key=lambda link: link[1][1])[0]
    tab.choose(*wrong)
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
