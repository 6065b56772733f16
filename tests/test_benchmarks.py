"""The public corpora, through the commands and the independent scorer."""

import json
import subprocess
import sys

import numpy as np
import pytest
import spacy
import toy

from benchmarks import accuracy, inputs, jobs, speed
from benchmarks.text import Texts
from spacy_treealign import Aligner, Settings, pair, read_corpus
from spacy_treealign.experiments.folds import Lab


def test_paper_reaches_lingua_align_on_the_last_25_pairs_of_europarl(cli, corpora, tmp_path):
    bench, out = corpora / "bench" / "europarl", tmp_path / "out.xml"
    links = inputs.word_link_options(bench)
    cli("train", bench / "gold.xml", "--to", 100, "--preset", "paper", *links, "-o", tmp_path / "m")
    sides = "--source", bench / "source.xml", "--target", bench / "target.xml"
    cli("align", *sides, "--from", 101, "--model", tmp_path / "m", *links, "-o", out)
    scoring = [bench / "gold.xml", out, "--from", "101"]
    theirs = json.loads(
        subprocess.check_output([sys.executable, bench.parent / "score.py", *scoring])
    )
    ours = json.loads(cli("evaluate", *scoring, "--json").stdout)
    assert theirs["all"]["F"] >= 78.3
    assert {part: {name: ours[part][name] for name in "PRF"} for part in theirs} == theirs


def test_smultron_trains_and_aligns_as_it_is(cli, corpora, tmp_path):
    gold, out = corpora / "data" / "smultron" / "alignments_banana_en_sv.xml", tmp_path / "out.xml"
    cli("train", gold, "--to", 50, "--preset", "paper", "-o", tmp_path / "m")
    cli("align", gold, "--model", tmp_path / "m", "-o", out)
    assert json.loads(cli("evaluate", gold, out, "--from", 51, "--json").stdout)["all"]["F"] > 70


@pytest.mark.parametrize(
    ("row", "name", "least"),
    [
        (accuracy.Row("paper", None, True), "europarl", 78.7),
        (accuracy.Row("paper", None, True), "smultron", 84.1),
        (accuracy.Row("paper", None, True), "squoia", 85.6),
        (accuracy.Row("fast", None, True), "squoia", 88.0),
        (accuracy.Row("accurate", 0, False, "sparse"), "smultron", 89.0),
        (accuracy.Row("accurate", 0, False), "europarl", 80.0),
    ],
)
def test_accuracy(corpora, row, name, least):
    splits = accuracy.splits_of(corpora / "bench" / name, row.word_links)
    assert 100 * accuracy.measure(row, splits, Lab()).f(accuracy.BENCHMARKS[name].part) >= least


def test_scores_are_calibrated_on_an_unseen_corpus(corpora):
    right, scores, aligner = [], [], Aligner(Settings.of(style="sparse"))
    aligner.set_search(threshold=0.1)
    gold = list(read_corpus(corpora / "bench" / "smultron" / "gold.xml"))
    for truth, found in zip(gold, aligner.pipe(alignment.pair for alignment in gold)):
        right += [nodes in truth.nodes.tolist() for nodes in found.nodes.tolist()]
        scores += found.scores.tolist()
    bins = (np.array(scores) * 4.999).astype(int)
    assert np.abs(np.bincount(bins, np.subtract(scores, right))).sum() / len(scores) < 0.08


def test_the_bundled_weights_do_as_well_on_a_parsers_dependencies(corpora, parsers):
    gold = read_corpus(corpora / "data" / "smultron" / "alignments_banana_de_en.xml")
    aligner = Aligner(Settings.of(style="sparse"))
    original, reparsed = accuracy.word_scores_on_dependencies(gold, parsers[::-1], aligner)
    assert reparsed.f("words") > original.f("words") - 0.03 > 0.85


def test_pud_aligns_with_one_command(cli, corpora, tmp_path):
    english, german = (corpora / "data" / "pud" / f"{n}_pud-ud-test.conllu" for n in ("en", "de"))
    cli(
        "align",
        "--source",
        english,
        "--target",
        german,
        "--preset",
        "fast",
        "-o",
        tmp_path / "a.xml",
    )
    alignments = list(read_corpus(tmp_path / "a.xml"))
    assert len(alignments) == 1000
    assert ("Obama", "Obama") in {(x.source.text, x.target.text) for a in alignments for x in a}


def test_the_default_component_on_other_scripts(corpora):
    """It downloads the default encoder, so it runs only with the other slow tests."""
    nlp = spacy.blank("xx")
    nlp.add_pipe("tree_aligner")
    for text, word in (
        ("Собака ест мясо .", "мясо"),
        ("狗 吃 肉 。", "肉"),
        ("الكلب يأكل اللحم .", "اللحم"),
    ):
        doc = nlp(pair(toy.flat("The dog eats meat ."), toy.flat(text)))
        assert [token.text for token in doc[3]._.aligned] == [word]


def test_the_speed_benchmark_runs_on_what_it_says(corpora, tmp_path):
    bench = speed.Bench(corpora / "bench" / "europarl", tmp_path)
    sides = {side: bench.corpus(260) / f"{side}.xml" for side in ("source", "target")}
    pairs = [a.pair for a in read_corpus(**sides, word_links=bench.corpus(260) / "src-trg.A3.gz")]
    assert len({id for own in pairs for id in own.source.ids}) == sum(len(p.source) for p in pairs)
    assert (len(pairs), pairs[255].source.words) == (260, pairs[5].source.words)
    sides = {side: bench.corpus(3, 300) / f"{side}.xml" for side in sides}
    assert all(240 <= len(a.pair.source.words) <= 360 for a in read_corpus(**sides))


def test_the_text_benchmarks_repeat_no_pair(corpora, tmp_path):
    sides = (file.read_text("utf-8") for file in Texts(corpora, tmp_path).files(2500))
    assert len({*zip(*map(str.splitlines, sides))}) == 2500


def test_the_timed_jobs_work_on_all_their_pairs(cli, corpora, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for _, command in jobs.jobs(corpora, tmp_path, 12, "fast"):
        cli(*command)
    outputs = [[a.pair.target.words for a in read_corpus(f)] for f in ("a.jsonl", "b.jsonl")]
    assert outputs[0] == outputs[1]
    assert len(outputs[0]) == len((tmp_path / "a.align").read_text().splitlines()) == 12
    assert "Obama" in (tmp_path / "de.iob2").read_text("utf-8")
