"""The commands as the user of a word aligner runs them: text in, positions out, and AER."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from format_cases import linked

from spacy_treealign import read_corpus

BOTH = "Anna paid 300 ||| Anna zahlte 300\n\nBerlin , 2030 ||| 2030 , Berlin\n"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(**files):
    for name, text in files.items():
        Path(name.replace("_", ".")).write_text(text, "utf-8")


def test_standard_input_to_standard_output():
    command = [sys.executable, "-m", "spacy_treealign", "align", "-", "--tokenized", "-o", "-"]
    out = subprocess.check_output([*command, "--preset", "fast"], input=BOTH, text=True)
    first, second, third = (set(line.split()) for line in out.splitlines())
    assert first >= {"0-0", "2-2"} and not second and third >= {"0-2", "2-0"}
    assert not list(Path().iterdir())


@pytest.mark.skipif(sys.platform == "win32", reason="there is no /dev/fd")
def test_each_side_from_a_pipe(cli):
    ends = []
    for text in (b"(S (N Anna) (V paid))\n", b"Anna zahlte\n"):
        out, into = os.pipe()
        os.write(into, text)
        os.close(into)
        ends.append(f"/dev/fd/{out}")
    cli("convert", "--source", ends[0], "--target", ends[1], "--tokenized", "-o", "out.xml")
    (one,) = read_corpus("out.xml")
    assert (one.pair.source.labels, one.pair.target.words) == (["N", "V", "S"], ["Anna", "zahlte"])


# Sure: 0-0 and 1-1, then 0-1. Possible: 1-2.
GOLDS = {
    "p": ("0-0 1-1 1p2\n\n0-1\n", ()),
    "question mark": ("0-0 1?2 1-1\r\n\r\n0-1\r\n\r\n", ()),
    "letters": ("0-0-S 1-1 1-2-P\n\n0-1", ()),
    "from one": ("1-1 2-2 2p3\n\n1-2\n", ("--one-based",)),
    "naacl": ("0001 1 1 S\n0001 2 2\n0001 2 3 P 0.5\n0002 1 0 S\n0003 1 2 S\n", ()),
}


@pytest.mark.parametrize("name", GOLDS)
def test_alignment_error_rate(cli, name):
    gold, options = GOLDS[name]
    write(gold=gold, out_align="0-0 1-2 2-2\n\n0-1 1-1\n")
    report = json.loads(cli("evaluate", "gold", "out.align", "--json", *options).stdout)
    # Of 5 links, 2 are sure and 3 possible: 1 - (2 + 3) / (5 + 3).
    assert [report[key] for key in ("AER", "P", "R")] == [37.5, 60.0, 66.67]


def test_a_range_of_the_gold_against_all_links_or_just_its_own(cli):
    write(gold="0-0\n0-0 1-1\n0-0\n", all="5-0\n0-0\n0-0\n", part="0-0\n0-0\n")
    for links in ("all", "part"):
        assert json.loads(cli("evaluate", "gold", links, "--from", 2, "--json").stdout)["AER"] == 20


@pytest.mark.parametrize(
    ("gold", "links", "cause"),
    [
        ("0-0\n0-0\n0-0\n", "0-0\n0-0\n", "links for 2 pairs, but gold has 3"),
        ("0-0\n", "0-0\n0-0\n", "links for 2 pairs, but gold has 1"),
        ("0-0\n0:0\n", "0-0\n0-0\n", "gold, line 2: expected links"),
        ("1-1 2-2\n" * 20, "0-0 1-1\n" * 20, "gold: no link has position 0. .* --one-based"),
    ],
)
def test_links_that_do_not_fit_the_gold_are_refused(cli, gold, links, cause):
    write(gold=gold, links=links)
    assert re.search(cause, cli("evaluate", "gold", "links", fails=True).stderr)


@pytest.mark.parametrize("name", GOLDS)
def test_word_gold_with_its_texts(name):
    gold, options = GOLDS[name]
    write(gold=gold, en="I don't\nHm\nYes\n", de="Ich tue nicht\nHm\nNa ja\n")
    pairs = read_corpus("gold", source="en", target="de", one_based=bool(options))
    assert [sorted(linked(one)) for one in pairs] == [
        [("I", "Ich", "good"), ("don't", "nicht", "fuzzy"), ("don't", "tue", "good")],
        [],
        [("Yes", "ja", "good")],
    ]


def test_word_gold_in_one_table(cli):
    write(gold_tsv="I don't\tIch tue nicht\t0-0 1-1 1p2\nHm\tHm\t\nYes\tNa ja\t0-1\n")
    assert [len(one) for one in read_corpus("gold.tsv")] == [3, 0, 1]
    write(out_align="0-0 1-2 2-2\n\n0-1 1-1\n")
    assert json.loads(cli("evaluate", "gold.tsv", "out.align", "--json").stdout)["AER"] == 37.5


def test_training_on_word_gold_learns_its_conventions(cli):
    """This gold leaves out the numbers, which the untrained aligner links."""
    names = [f"{a}{b}{c}" for a in ("Ber", "Mar", "Tol") for b in "aeiou" for c in ("lin", "vik")]
    write(
        en="".join(f"{name} paid {n}00\n" for n, name in enumerate(names, 1)),
        de="".join(f"{name} zahlte {n}00\n" for n, name in enumerate(names, 1)),
        gold_align="0-0 1-1\n" * len(names),
    )
    sides, rates = ("--source", "en", "--target", "de", "--tokenized"), []
    cli("train", "gold.align", *sides, "--preset", "fast", "-o", "model")
    for model in (("--preset", "fast"), ("--model", "model")):
        cli("align", *sides, *model, "-o", "out.align")
        rates.append(json.loads(cli("evaluate", "gold.align", "out.align", "--json").stdout)["AER"])
    assert rates[0] > 15 and rates[1] == 0
