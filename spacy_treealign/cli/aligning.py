"""`align`, `evaluate` and `explain`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Option

from ..errors import InputError
from . import console, options, setup

if TYPE_CHECKING:
    from ..runs.summary import Summary

_BENEPAR = "A benepar model, for constituents in the place of dependencies."


def align(
    context: Context,
    output: Annotated[
        Path,
        Option(
            "--output",
            "-o",
            metavar="FILE",
            help="Ends in .xml, .jsonl, .spacy, .align or .dublin. - prints Pharaoh lines.",
        ),
    ],
    pairs: options.Pairs = None,
    source: options.Source = None,
    target: options.Target = None,
    source_lang: options.SourceLang = None,
    target_lang: options.TargetLang = None,
    source_pipeline: options.SourcePipeline = None,
    target_pipeline: options.TargetPipeline = None,
    tokenized: options.Tokenized = False,
    one_based: options.OneBased = False,
    format: options.Format = None,
    model: options.Model = None,
    preset: options.Preset = None,
    style: options.Style = None,
    word_links: options.WordLinks = None,
    word_link_ids: options.WordLinkIds = None,
    lexicon: options.Lexicon = None,
    source_benepar: Annotated[str | None, Option(metavar="NAME", help=_BENEPAR)] = None,
    target_benepar: Annotated[str | None, Option(metavar="NAME", help="Likewise.")] = None,
    pair_sentences: Annotated[
        bool, Option("--pair-sentences", help="Find which sentences translate each other.")
    ] = False,
    search: options.Search = None,
    threshold: options.Threshold = None,
    keep_links: Annotated[
        bool, Option("--keep-links", help="Keep the links that people made, and align around them.")
    ] = False,
    drop_links: Annotated[
        bool, Option("--drop-links", help="Ignore the input's corrections and review marks.")
    ] = False,
    force: options.Force = False,
    learn_words: Annotated[
        bool | None,
        Option(
            help="Learn word statistics from a sample of this text. By default that is done if "
            "there are no word links, no encoder and no statistics of a large corpus yet."
        ),
    ] = None,
    save_model: Annotated[
        Path | None, Option(metavar="FOLDER", help="Save the model with those statistics.")
    ] = None,
    first: options.First = 1,
    last: options.Last = None,
    skip_bad: options.SkipBad = False,
    workers: Annotated[
        int | None,
        Option(
            metavar="N",
            min=1,
            help="Work in N processes, and be able to resume. By default a "
            "large corpus uses all cores.",
        ),
    ] = None,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Work on this Dask scheduler's cluster.")
    ] = None,
    encoder: options.Encoder = None,
    gpu_id: options.Gpu = -1,
    code: options.Code = None,
    as_json: options.Json = False,
) -> None:
    """Link the words and phrases of sentence pairs.

    Give a file of PAIRS, or --source and --target, which are paired by order.
    """
    reading = options.reading(context)
    from ..corpus import read_corpus, writer_for
    from ..corpus.corrections import refuse_loss
    from ..formats.files import refuse_overwrite
    from ..formats.pipes import is_standard_output
    from ..models.folders import check_place
    from ..runs.job import Job
    from ..runs.plan import RunPlan
    from ..runs.run import run

    plan = RunPlan(
        workers=workers,
        scheduler=scheduler,
        code=code or (),
        lexicon=lexicon or (),
        learn=learn_words,
    )
    if keep_links and drop_links:
        raise InputError("give --keep-links or --drop-links, not both")
    if as_json and is_standard_output(output):
        raise InputError("--json and the links cannot both go to standard output")
    setup.run_code(code)
    aligner = setup.aligner_of(model, preset, gpu_id, encoder=encoder, style=style)
    aligner.set_search(search, threshold)
    if save_model:
        check_place(save_model)
    writer_for(output, format=format)  # a bad name is told before any parsing
    refuse_overwrite(output, [*plan.lexicon, *plan.code])
    if pair_sentences:
        from ..sentences import pairer

        reading["pair_sentences"] = pairer(aligner.settings, aligner.device)
    corpus = read_corpus(pairs, **reading)
    writer = writer_for(output, corpus, format, same_links=keep_links)
    if not force:
        refuse_loss(output, corpus.sound([]) if keep_links else ())
    job = Job(aligner, str(corpus.name), keep_links, skip_bad, drop_links)
    summary = run(corpus, writer, job, plan)
    if writer.remark:
        console.remark(writer.remark)
    console.remark_left_out(corpus)
    if save_model:
        from ..pipeline.saving import save_aligner

        save_aligner(job.aligner, save_model)
    if as_json:
        listed = {"skipped": summary.skipped, "files": (output, *writer.companions)}
        doubts = {"doubtful": len(summary.doubtful), "shift": summary.shift}
        texts = {name: [*map(str, own)] for name, own in listed.items()}
        return console.print_json(vars(summary) | texts | doubts)
    _remark_on(summary, output)


def _remark_on(summary: Summary, output: Path) -> None:
    console.remark_skipped(summary.skipped)
    links, pairs = console.counted(summary.links, "link"), console.counted(summary.pairs, "pair")
    console.remark(f"Wrote {links} of {pairs} to {output}")
    if any(summary.unpaired):
        sources, targets = summary.unpaired
        console.remark(
            f"Left out {sources:,} source and {targets:,} target sentences with no partner"
        )
    if doubtful := summary.doubtful:
        text = (
            f"{len(doubtful):,} of {pairs} look like no translation, so their links score low. "
            f"The first is pair {doubtful[0]:,}."
        )
        if summary.shift:
            text += f" A long run starts at pair {summary.shift:,}: the files may be shifted there."
        console.remark(text)


def evaluate(
    gold: Annotated[Path, Argument(metavar="GOLD", help="The right links.")],
    proposed: Annotated[
        list[Path],
        Argument(metavar="LINKS...", help="The links to score. Several files are pooled."),
    ],
    first: options.First = 1,
    last: options.Last = None,
    one_based: Annotated[
        bool, Option("--one-based", help="Positions in Pharaoh gold count from 1.")
    ] = False,
    proposed_one_based: Annotated[
        bool, Option("--proposed-one-based", help="So do those of the links to score.")
    ] = False,
    as_json: options.Json = False,
) -> None:
    """Score links against gold.

    Precision counts gold links of any type, and recall the good ones. --from and --to pick among
    the gold's pairs. Files of word links get the alignment error rate.
    """
    from ..corpus.reading import read_links
    from ..corpus.word_scores import has_word_links, score_words
    from ..evaluation import evaluate_by_id

    if any(map(has_word_links, (gold, *proposed))):
        if proposed[1:]:
            raise InputError("word links go by their order, so give them as one file")
        bases = one_based, proposed_one_based
        report = score_words(gold, proposed[0], one_based=bases, first=first, last=last)
        if as_json:
            return console.print_json(report)
        return console.print_table(list(report), [list(report.values())])
    truth = read_links(gold, first=first, last=last)
    guesses = (alignment for file in proposed for alignment in read_links(file))
    scores = evaluate_by_id(truth, guesses, strays=first == 1 and last is None)
    console.print_scores(scores, as_json)
    if scores.unanswered:
        pairs = console.counted(scores.unanswered, "gold pair")
        console.remark(f"No link is proposed in {pairs}. --from and --to leave pairs out.")


def explain(
    context: Context,
    pairs: options.Pairs = None,
    nodes: Annotated[
        tuple[str, str] | None,
        Option(metavar="SOURCE_ID TARGET_ID", help="Explain the score of these two nodes."),
    ] = None,
    model: options.Model = None,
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
    top: Annotated[int, Option(metavar="N", min=1, help="The number of rows.")] = 20,
    code: options.Code = None,
    as_json: options.Json = False,
) -> None:
    """Show a model's heaviest weights, or what lies behind one link."""
    reading = options.reading(context)
    from ..corpus import read_corpus

    setup.run_code(code)
    aligner = setup.aligner_of(model, preset, style=style)
    if nodes is None:
        if pairs or source:
            raise InputError("say which link to explain, with --nodes SOURCE_ID TARGET_ID")
        rows = [weight._asdict() for weight in aligner.weights(top)]
        columns = ["feature", "node_type", "weight"]
    else:
        corpus = read_corpus(pairs, **reading)
        pair = next((a.pair for a in corpus if nodes[0] in a.pair.source.index), None)
        if pair is None:
            raise InputError(f"no source sentence has the node {nodes[0]!r}", corpus.name)
        terms = aligner.explain(pair, *nodes)
        one, other = (
            pair.source[pair.source.index[nodes[0]]],
            pair.target[pair.target.index[nodes[1]]],
        )
        score = aligner.probabilities(pair)[one.index, other.index]
        console.remark(f"{one} ~ {other}: probability {score:.3f}")
        rows = [term._asdict() | {"contribution": term.contribution} for term in terms[:top]]
        columns = ["feature", "value", "weight", "contribution"]
    if as_json:
        return console.print_json([{name: row[name] for name in columns} for row in rows])
    console.print_table(columns, ([row[name] for name in columns] for row in rows))


COMMANDS = (align, evaluate, explain)
