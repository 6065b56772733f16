"""The four tables of Tiedemann (2010), and a learning curve, on any aligned treebank."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from itertools import accumulate
from pathlib import Path
from typing import Any

from ..errors import InputError, unknown
from ..evaluation import PARTS, Scores
from ..formats.files import reading, replacing
from ..progress import track
from ..search import Search
from ..settings import Settings, presets
from ..trees.alignment import Alignment
from .folds import Lab, Split, folds_of, pooled, tested
from .tables import ScoreTable

_MOST = 100  # training pairs from a domain, as in the paper
_MOST_TESTED = 400
# The groups of labels and context hold conjunctions with word links, which are not labels alone.
_ALONE = {name: presets.GROUPS[name] for name in ("lexical", "tree", "alignment")} | {
    "labels": "catpos",
    "context-labels": "catpos:parent_catpos:catpos.parent_catpos:sister_catpos:children_catpos",
}


@dataclass
class Plan:
    """What to compare. configs/experiments.cfg spells out these defaults."""

    folds: int = 5
    groups: dict[str, str] = field(default_factory=presets.GROUPS.copy)
    alone: dict[str, str] = field(default_factory=_ALONE.copy)
    strategies: dict[str, float] = field(
        default_factory=lambda: {
            "threshold": 0.5,
            "assignment": 0.3,
            "greedy": 0.3,
            "wellformed": 0.3,
        }
    )
    curve: list[int] = field(default_factory=lambda: [2, 5, 10, 20, 50, 100, 200, 500])
    curve_presets: list[str] = field(default_factory=lambda: ["paper", "fast"])
    settings: dict[str, Any] = field(
        default_factory=lambda: {"search": "wellformed+same-type", "threshold": 0.3}
    )

    @classmethod
    def read(cls, path: Path) -> Plan:
        from confection import Config

        with reading(path) as file:
            text = file.read()
        try:
            config = Config().from_str(text)
            given = dict(config.pop("experiments", {})) | config
            for name in given.keys() - (known := {own.name for own in fields(cls)}):
                raise unknown("setting", name, known)
            return cls(**given)
        except (ValueError, TypeError) as error:
            raise InputError(" ".join(str(error).split()), path) from error

    def __post_init__(self) -> None:
        self.paper(":".join([*self.groups.values(), *self.alone.values()]))
        for strategy, threshold in self.strategies.items():
            Search(strategy, threshold)

    def paper(self, features: str | None = None, **changes: Any) -> Settings:
        features = features or ":".join(self.groups.values())
        return Settings.of("paper", **self.settings | changes | {"features": features})


def run(
    domains: Mapping[str, Sequence[Alignment]],
    plan: Plan,
    lab: Lab,
) -> list[ScoreTable]:
    """The first domain is the treebank. Alone, it is halved to make two domains."""
    gold = next(iter(domains.values()))
    splits = folds_of(gold, plan.folds)
    if len(domains) == 1:
        middle = len(gold) // 2
        domains = {"first half": gold[:middle], "second half": gold[middle:]}
    steps = [
        lambda: _cumulative(plan, lab, splits),
        lambda: _domains(plan, lab, domains),
        lambda: _node_types(lab.scores(plan.paper(), splits)),
        lambda: _alone(plan, lab, splits),
        lambda: _curve(plan, lab, splits),
    ]
    return [step() for step in track(steps, "Tables", "tables")]


def _cumulative(plan: Plan, lab: Lab, splits: list[Split]) -> ScoreTable:
    table = ScoreTable("Feature groups, search strategies and history", "Features")
    strings = accumulate(plan.groups.values(), "{}:{}".format)
    for number, (group, features) in enumerate(zip(plan.groups, strings)):
        for history, changes in (("no history", {"history": ()}), ("history", {})):
            aligners = [lab.aligner(plan.paper(features, **changes), split) for split in splits]
            for strategy, threshold in plan.strategies.items():
                for aligner in aligners:
                    aligner.set_search(strategy, threshold)
                row = f"{'+ ' * bool(number)}{group}, {history}"
                table.add(row, strategy, pooled(map(tested, aligners, splits)))
    return table


def _domains(plan: Plan, lab: Lab, domains: Mapping[str, Sequence[Alignment]]) -> ScoreTable:
    """Each domain's first pairs train, and later ones test, so a column has one test set."""
    table, cuts = ScoreTable("Across domains", "Trained on ↓, tested on →"), {}
    for name, gold in domains.items():
        if not (cut := min(len(gold) // 2, _MOST)):
            raise InputError(f"{name} has too few pairs to be a domain")
        cuts[name] = Split(gold[:cut], gold[cut : cut + _MOST_TESTED])
    tests = [gold for split in cuts.values() for gold in (*split.train, *split.test)]
    for trained, split in cuts.items():
        aligner = lab.aligner(plan.paper(), Split(split.train, tests))
        for name, other in cuts.items():
            table.add(trained, name, tested(aligner, other))
    return table


def _node_types(scores: Scores) -> ScoreTable:
    table = ScoreTable("Node types", "Links")
    for part in PARTS:
        table.add(part, "F", scores, part)
    return table


def _alone(plan: Plan, lab: Lab, splits: list[Split]) -> ScoreTable:
    table = ScoreTable("Each feature group alone", "Features")
    for group, features in plan.alone.items():
        table.add(group, "F", lab.scores(plan.paper(features), splits))
    return table


def _curve(plan: Plan, lab: Lab, splits: list[Split]) -> ScoreTable:
    table, most = ScoreTable("Learning curve", "Training pairs"), min(len(s.train) for s in splits)
    for size in sorted({min(size, most) for size in plan.curve}):
        smaller = [Split(split.train[:size], split.test) for split in splits]
        for preset in plan.curve_presets:
            settings = plan.paper() if preset == "paper" else Settings.of(preset)
            table.add(str(size), preset, lab.scores(settings, smaller))
    return table


def report(tables: Sequence[ScoreTable]) -> str:
    return "\n".join(f"## {table.title}\n\n{table.markdown()}" for table in tables)


def write(tables: Sequence[ScoreTable], folder: Path) -> None:
    """results.md and results.json."""
    with replacing(folder / "results.md") as file:
        file.write(f"F, and half the width of its 95% interval.\n\n{report(tables)}".encode())
    with replacing(folder / "results.json") as file:
        file.write(json.dumps({table.title: table.rows for table in tables}, indent=1).encode())


def plot(table: ScoreTable, folder: Path) -> None:
    """learning-curve.svg, which needs Matplotlib."""
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    curve, figure = table.rows, Figure(figsize=(6, 3.6), layout="constrained")
    sizes, axes = [int(size) for size in curve], figure.subplots()
    for preset, marker in zip(next(iter(curve.values()), ()), "os^Dv"):
        f, low, high = (
            [row[preset][key] for row in curve.values()] for key in ("F", "F_low", "F_high")
        )
        axes.plot(sizes, f, marker=marker, label=preset)
        axes.fill_between(sizes, low, high, alpha=0.15)
    axes.set(xscale="log", xlabel="Training pairs", ylabel="F, with its 95% interval")
    axes.set_xticks(sizes, list(curve))
    axes.minorticks_off()
    axes.legend()
    repeatable: Any = {"svg.fonttype": "none", "svg.hashsalt": "curve"}
    with replacing(folder / "learning-curve.svg") as file, rc_context(repeatable):
        figure.savefig(file, format="svg", metadata={"Date": None})
