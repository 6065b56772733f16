import json

from conftest import ROOT

from spacy_treealign import Settings, crossval
from spacy_treealign.experiments.folds import folds_of
from spacy_treealign.experiments.paper import Plan

PLAN = """
[experiments]
folds = 2
curve = [2, 500]
curve_presets = ["paper"]
[groups]
tree = "treespansim:nrleafsratio"
links = "moses:moseslink"
[alone]
tree = ${groups.tree}
links = ${groups.links}
[strategies]
greedy = 0.3
"""


def test_folds_are_consecutive_and_never_train_on_their_test_pairs():
    splits = folds_of(range(7), 3)
    assert [list(split.test) for split in splits] == [[0, 1], [2, 3], [4, 5, 6]]
    assert splits[1].train == [0, 1, 4, 5, 6]


def test_crossval_scores_every_pair_once(cli, sample, gold):
    options = "--preset paper --to 12 --folds 3 --search greedy --threshold 0.4 --json"
    report = json.loads(cli("crossval", sample, *options.split()).stdout)["all"]
    assert report["good"] == sum(alignment.kinds.count("good") for alignment in gold[:12])
    assert report["F_low"] < report["F"] < report["F_high"]
    settings = Settings.of("paper", search="greedy", threshold=0.4)
    assert round(100 * crossval(gold[:12], settings, folds=3).f(), 2) == report["F"]


def test_the_projects_config_spells_out_the_defaults():
    assert Plan.read(ROOT / "configs" / "experiments.cfg") == Plan()


def test_experiments_follow_their_config(cli, sample, tmp_path):
    (tmp_path / "plan.cfg").write_text(PLAN)
    cli("experiments", sample, "--config", tmp_path / "plan.cfg", "-o", tmp_path)
    groups, domains, types, alone, curve = json.loads(
        (tmp_path / "results.json").read_text()
    ).values()
    assert list(groups) == [
        f"{a}, {b}" for a in ("tree", "+ links") for b in ("no history", "history")
    ]
    assert groups["+ links, history"]["greedy"]["F"] > groups["tree, history"]["greedy"]["F"]
    assert [len(row) for row in domains.values()] == [2, 2]
    assert list(alone) == ["tree", "links"]
    assert curve["36"]["paper"] == types["all"]["F"]
    assert "Training pairs" in (tmp_path / "learning-curve.svg").read_text()


def test_a_misspelt_config_is_refused(cli, sample, tmp_path):
    (tmp_path / "plan.cfg").write_text(PLAN.replace("folds", "fold"))
    message = cli(
        "experiments", sample, "--config", tmp_path / "plan.cfg", "-o", tmp_path, fails=True
    )
    assert "plan.cfg: unknown setting 'fold'. Did you mean 'folds'?" in message.stderr
