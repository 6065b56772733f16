"""`train`, `crossval` and `experiments`."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Context, Option

from ..errors import InputError
from . import console, options, setup

Gold = Annotated[
    Path, Argument(metavar="GOLD", help="Aligned pairs, or word links with --source and --target.")
]
Features = Annotated[str | None, Option(metavar="STRING", help="Such as giza:moses:catpos.")]
Seed = Annotated[int | None, Option(metavar="N", help="The same seed gives the same model.")]
Assignments = Annotated[
    list[str] | None, Option("--set", metavar="NAME=VALUE", help="Any other setting. Can repeat.")
]


def _gold(path: Path, lexicon: Any, skip_bad: bool, **reading: Any) -> Any:
    """The aligned pairs, and the lexicon to start from."""
    from ..corpus import read_corpus
    from ..evidence.lexicon import Lexicon
    from ..training.selection import only_predicted, usable

    corpus = read_corpus(path, **reading)
    skipped: list[InputError] = []
    gold = list(corpus.sound(skipped) if skip_bad else corpus)
    console.remark_skipped(skipped)
    try:
        used = usable(gold)
    except InputError as error:
        raise InputError(error.cause, path) from error
    if only_predicted(used):
        console.remark(
            f"All links in {path} are an aligner's own predictions, and no pair is reviewed, so "
            "a model learns their errors too. Correct and review them with `view` first."
        )
    return gold, Lexicon.from_moses(lexicon, [alignment.pair for alignment in gold])


def train(
    context: Context,
    gold: Gold,
    output: Annotated[
        Path, Option("--output", "-o", metavar="FOLDER", help="The model, which spacy.load opens.")
    ],
    preset: options.Preset = None,
    style: options.Style = None,
    source: options.Source = None,
    target: options.Target = None,
    source_lang: options.SourceLang = None,
    target_lang: options.TargetLang = None,
    source_pipeline: options.SourcePipeline = None,
    target_pipeline: options.TargetPipeline = None,
    tokenized: options.Tokenized = False,
    one_based: options.OneBased = False,
    word_links: options.WordLinks = None,
    word_link_ids: options.WordLinkIds = None,
    lexicon: options.Lexicon = None,
    first: options.First = 1,
    last: options.Last = None,
    features: Features = None,
    search: options.Search = None,
    threshold: options.Threshold = None,
    encoder: options.Encoder = None,
    seed: Seed = None,
    assignments: Assignments = None,
    skip_bad: options.SkipBad = False,
    gpu_id: options.Gpu = -1,
    code: options.Code = None,
    as_json: options.Json = False,
) -> None:
    """Learn an aligner from gold links.

    In a file with review marks, it learns from the reviewed pairs and from those that people
    linked.
    """
    reading = options.reading(context)
    from ..models.folders import check_place
    from ..pipeline.saving import save_aligner
    from ..training import trainer
    from ..training.selection import usable

    setup.run_code(code)
    named = {"features": features, "search": search, "threshold": threshold, "seed": seed}
    settings = setup.settings_of(preset, assignments, encoder, style=style, **named)
    check_place(output)
    pairs, words = _gold(gold, lexicon, skip_bad, **reading)
    aligner = trainer.train(pairs, settings, lexicon=words, device=setup.device(gpu_id))
    save_aligner(aligner, output)
    used, found = len(usable(pairs)), aligner.search
    if as_json:
        about = {"model": str(output), "preset": settings.preset, "pairs": used}
        return console.print_json(about | {"search": found.strategy, "threshold": found.thresholds})
    console.remark(f"Trained {settings.preset!r} on {used:,} pairs and saved it to {output}")


def crossval(
    context: Context,
    gold: Gold,
    folds: Annotated[int, Option(metavar="N", help="The number of folds.")] = 5,
    preset: options.Preset = None,
    style: options.Style = None,
    source: options.Source = None,
    target: options.Target = None,
    source_lang: options.SourceLang = None,
    target_lang: options.TargetLang = None,
    source_pipeline: options.SourcePipeline = None,
    target_pipeline: options.TargetPipeline = None,
    tokenized: options.Tokenized = False,
    one_based: options.OneBased = False,
    word_links: options.WordLinks = None,
    word_link_ids: options.WordLinkIds = None,
    lexicon: options.Lexicon = None,
    first: options.First = 1,
    last: options.Last = None,
    features: Features = None,
    search: options.Search = None,
    threshold: options.Threshold = None,
    encoder: options.Encoder = None,
    seed: Seed = None,
    assignments: Assignments = None,
    skip_bad: options.SkipBad = False,
    code: options.Code = None,
    as_json: options.Json = False,
) -> None:
    """Train and test on folds of consecutive pairs, and pool the scores."""
    reading = options.reading(context)
    from ..experiments import folds as runs

    setup.run_code(code)
    named = {"features": features, "search": search, "threshold": threshold, "seed": seed}
    settings = setup.settings_of(preset, assignments, encoder, style=style, **named)
    pairs, words = _gold(gold, lexicon, skip_bad, **reading)
    console.print_scores(runs.crossval(pairs, settings, folds=folds, lexicon=words), as_json)


def experiments(
    gold: Annotated[
        list[Path],
        Argument(metavar="GOLD...", help="The treebank, then others as further domains."),
    ],
    output: Annotated[
        Path, Option("--output", "-o", metavar="FOLDER", help="For the tables and the plot.")
    ],
    config: Annotated[
        Path | None, Option(metavar="FILE", help="What to compare, as in configs/experiments.cfg.")
    ] = None,
    word_links: options.WordLinks = None,
    word_link_ids: options.WordLinkIds = None,
    lexicon: options.Lexicon = None,
    code: options.Code = None,
) -> None:
    """Make the Lingua-Align paper's four tables, and a learning curve."""
    from ..experiments import paper
    from ..experiments.folds import Lab
    from ..training.selection import usable

    if word_links and len(gold) > 1:
        raise InputError("word links belong to one treebank. With several, they are learned.")
    setup.run_code(code)
    plan = paper.Plan.read(config) if config else paper.Plan()
    reading = {"word_links": word_links or (), "word_link_ids": word_link_ids}
    read = [_gold(file, lexicon, False, **reading) for file in gold]
    names = [file.name for file in gold] if len({file.name for file in gold}) == len(gold) else gold
    domains = {str(name): usable(pairs) for name, (pairs, _) in zip(names, read)}
    tables = paper.run(domains, plan, Lab(read[0][1]))
    paper.write(tables, output)
    print(paper.report(tables))
    if find_spec("matplotlib"):
        paper.plot(tables[-1], output)
    else:
        console.remark("For a picture of the learning curve, install the extra [plot].")


COMMANDS = (train, crossval, experiments)
