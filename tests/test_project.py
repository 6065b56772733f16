"""The spaCy project, in a copy of the checkout."""

import json
import shutil
import subprocess
import sys
import zipfile

import pytest
import spacy
from conftest import ROOT
from docs_of import links_of
from weasel.cli.run import project_run

from spacy_treealign import evaluate, load_aligner, read_corpus, to_doc
from spacy_treealign.models.stored import to_bytes


def spacy_command(folder, *arguments):
    command = [sys.executable, "-m", "spacy", *map(str, arguments)]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    for name in ("assets/sample", "configs", "scripts"):
        shutil.copytree(ROOT / name, folder / name)
    shutil.copy(ROOT / "project.yml", folder)
    for command in ("train", "evaluate", "package"):
        result = spacy_command(folder, "project", "run", command)
        assert not result.returncode, result.stdout + result.stderr
    return folder


def test_evaluate_reports_the_true_score_of_the_held_out_pairs(project, gold):
    aligner = load_aligner(project / "training" / "model-best")
    true = evaluate(gold[60:], aligner.pipe(alignment.pair for alignment in gold[60:])).f()
    assert aligner.settings.preset == "fast"
    assert 0.8 < true < 1
    assert json.loads((project / "metrics" / "scores.json").read_text())[
        "spans_sc_f"
    ] == pytest.approx(true)


def test_the_wheel_gives_the_same_links(project, gold, tmp_path, monkeypatch):
    (wheel,) = project.glob("packages/*/dist/*.whl")
    zipfile.ZipFile(wheel).extractall(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    packaged, trained = (
        spacy.load("xx_tree_aligner"),
        spacy.load(project / "training" / "model-best"),
    )
    assert links_of(packaged(to_doc(gold[65]))) == links_of(trained(to_doc(gold[65]))) != []
    assert to_bytes(load_aligner("xx_tree_aligner")) == trained.get_pipe("tree_aligner").to_bytes()
    assert "Requires-Dist: spacy_treealign" in next(tmp_path.glob("*/METADATA")).read_text()


@pytest.mark.parametrize("what", ["config", "data"])
def test_spacy_can_debug_the_config(project, what):
    paths = "--paths.train", "corpus/train.spacy", "--paths.dev", "corpus/dev.spacy"
    result = spacy_command(project, "debug", what, "configs/train.cfg", *paths)
    assert ("Config is valid" if what == "config" else "60 training docs") in result.stdout


def test_the_stock_reader_is_an_error(project):
    config = (project / "configs" / "train.cfg").read_text()
    (project / "stock.cfg").write_text(config.replace("spacy_treealign.Corpus", "spacy.Corpus"))
    paths = "--paths.train corpus/train.spacy --paths.dev corpus/dev.spacy"
    result = spacy_command(project, "train", "stock.cfg", *paths.split())
    assert result.returncode
    assert "spacy_treealign.Corpus.v1" in result.stderr


@pytest.mark.parametrize("windows", [False, True])
def test_one_variable_points_at_another_treebank(cli, sample, tmp_path, monkeypatch, windows):
    monkeypatch.setattr("weasel.util.commands.is_windows", windows)  # how commands are split
    cli("convert", sample, "--to", 10, "-o", own := tmp_path / "my links.jsonl")
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    shutil.copy(ROOT / "project.yml", tmp_path)
    project_run(tmp_path, "convert", overrides={"vars.treebank": str(own)})
    assert [read_corpus(tmp_path / "corpus" / f"{n}.spacy").count() for n in ("train", "dev")] == [
        8,
        2,
    ]
