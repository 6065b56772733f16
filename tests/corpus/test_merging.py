import gzip
import json
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from view_pages import SCORES, garden, read

from spacy_treealign import Alignment, InputError, Tree, TreePair, read_corpus, write_corpus
from spacy_treealign.corpus.naming import node_names
from spacy_treealign.corpus.versions import Version, join
from spacy_treealign.formats.treealigner import enclosed
from spacy_treealign.trees.alignment import Note

REJECTED = {"rejected": "true"}


@pytest.fixture
def merge(cli, tmp_path, monkeypatch):
    """Write each list of pairs under its name, merge them, and give the report and the pairs."""
    monkeypatch.chdir(tmp_path)

    def run(**files):
        for name, pairs in files.items():
            write_corpus(f"{name}.xml", pairs)
        names = [f"--base={name}.xml" if name == "base" else f"{name}.xml" for name in files]
        return json.loads(cli("merge", *names, "-o", "all.xml", "--json", "--force").stdout), read(
            "all.xml"
        )

    return run


def predicted(id="s1"):
    return garden(id, SCORES, reviewed=False)


def rejecting(alignment, link):
    kept = alignment.select([own for own in range(len(alignment)) if own != link])
    return replace(kept, notes=[Note(*alignment.nodes[link].tolist(), REJECTED)])


def test_ranges_are_joined_in_order_and_a_base_supplies_the_rest(merge):
    early, late = [garden("s2", reviewed=True)], [rejecting(predicted("s10"), 0)]
    report, pairs = merge(late=late, early=early)
    assert pairs == read("early.xml") + read("late.xml")
    assert report == {"pairs": 2, "reviewed": 1, "conflicts": [], "agreement": []}
    _, whole = merge(base=[predicted(id) for id in ("s1", "s2", "s10")], late=late, early=early)
    assert whole == read("base.xml")[:1] + pairs


def test_edits_of_different_links_add_up(merge):
    made = Alignment.from_links(garden().pair, [(0, 0)])
    added = replace(made.plus(predicted()), reviewed=False, notes=[Note(0, 0, {"comment": "?"})])
    report, (pair,) = merge(a=[rejecting(predicted(), 1)], b=[added])
    assert {ends: link[1] for ends, link in pair["links"].items()} == {
        ("s1_1", "s1_1"): None,
        ("s1_2", "s1_2"): 0.9,
        ("s1_501", "s1_500"): 0.7,
    }
    assert [note[2] for note in pair["notes"]] == [REJECTED, {"comment": "?"}]
    assert pair["reviewed"] is False and not report["conflicts"]


def test_conflicts_are_listed_and_agreement_is_measured(merge, cli):
    ours = [garden(id, SCORES, reviewed=True) for id in ("s1", "s2")]
    report, (agreed, disputed) = merge(
        a=ours, b=[ours[0], replace(rejecting(ours[1], 0), kinds=["good", "good"])]
    )
    assert [tuple(row.values()) for row in report["conflicts"]] == [
        (2, "NN(garden)", "NN(lustgård)", "a.xml: good; b.xml: no link"),
        (2, "NNP(Eden)", "PM(Edens)", "a.xml: fuzzy; b.xml: good"),
    ]
    # Of 6 and 5 links they share 5, and 4 with the type: 10 / 11 and 8 / 11.
    assert [tuple(row.values()) for row in report["agreement"]] == [
        ("a.xml", "b.xml", 2, 1, 90.91, 72.73)
    ]
    assert agreed == read("a.xml")[0] and disputed["reviewed"] is False
    assert {ends: link[1] for ends, link in disputed["links"].items()} == {
        ("s2_501", "s2_500"): None
    }
    said = cli("merge", "a.xml", "b.xml", "-o", "all.xml")
    assert "b.xml: no link" in said.stdout and "90.91" in said.stdout
    assert "2 conflicts" in said.stderr


def test_a_base_tells_corrections_from_what_was_there(merge):
    files = {"a": [rejecting(garden(), 0)], "b": [replace(garden(), kinds=["good"] * 3)]}
    assert len(merge(**files)[0]["conflicts"]) == 2
    report, (pair,) = merge(base=[garden()], **files)
    assert [link[0] for link in pair["links"].values()] == ["good", "good"]
    assert pair["reviewed"] is None and not report["conflicts"]


def test_files_that_do_not_belong_together_are_refused(merge, cli):
    merge(a=[garden()], b=[garden("s2")])
    flat = Tree.build(["Edens", "lustgård"], ["PM", "NN"], [-1, -1])
    write_corpus("flat.xml", [Alignment(TreePair(garden().pair.source, flat), reviewed=True)])
    for arguments, message in [
        (("a.xml", "a.xml", "-o", "c.xml"), "named twice"),
        (("a.xml", "b.xml", "-o", "b.xml"), "also an input"),
        (("a.xml", "-o", "flat.xml"), "would be lost"),
        (("--base", "a.xml", "b.xml", "-o", "c.xml"), "no pair of a.xml"),
        (("flat.xml", "a.xml", "-o", "c.xml"), "same trees"),
    ]:
        assert message in cli("merge", *arguments, fails=True).stderr


link_sets = st.dictionaries(
    st.tuples(st.integers(0, 2), st.integers(0, 1)), st.sampled_from(["good", "fuzzy"])
)


@given(st.lists(link_sets, min_size=1, max_size=3))
def test_reviews_keep_what_all_say_and_list_all_else(reviews):
    pair = garden().pair
    alignments = [Alignment.from_links(pair, [(*k, v) for k, v in own.items()]) for own in reviews]
    merged, conflicts = join([Version("f", replace(a, reviewed=True)) for a in alignments], None)
    agreed = dict(set.intersection(*(set(own.items()) for own in reviews)))
    assert dict(zip(map(tuple, merged.nodes.tolist()), merged.kinds)) == agreed
    assert {conflict[:2] for conflict in conflicts} == set().union(*reviews) - set(agreed)
    assert merged.reviewed == (not conflicts) and np.isnan(merged.scores).all()


def test_node_names_are_as_the_page_stores_them():
    tree = Tree.build(["ruf", "mich", "an"], [*"VNP", "VP", "VP", "S X"], [3, 5, 3, 4, 5, -1])
    assert node_names(tree) == ["0", "1", "2", "VP:0-0,2-2", "VP:0-0,2-2'", "S_X:0-2"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [('version="1" ', 'version="2" ', "later release"), ("H4sI", "H4s", "damaged")],
)
def test_enclosed_trees_are_read_in_pieces_and_checked(old, new, message, tmp_path, monkeypatch):
    monkeypatch.setattr(enclosed, "_PIECE", 100)
    write_corpus(path := tmp_path / "links.xml", [garden()])
    expected, rows = read(path), []
    for side in ("source", "target"):
        rows += enclosed.render(
            side, gzip.compress((file := tmp_path / f"links.{side}.xml").read_bytes())
        )
        file.unlink()
    text = path.read_text("utf-8").replace("<alignments>", "".join(rows) + "<alignments>")
    path.write_text(text, "utf-8")
    assert len(rows) > 2 and read(path) == expected
    path.write_text(text.replace(old, new), "utf-8")
    with pytest.raises(InputError, match=message):
        list(read_corpus(path))
