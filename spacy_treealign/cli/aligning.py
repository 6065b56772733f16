"""`align`, `evaluate` and `explain`."""

from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from ..errors import InputError
from . import console, options, setup

_PIPELINE = "The spaCy pipeline that parses this side, which is then plain text, a pair a line."
_BENEPAR = "A benepar model, for constituents in the place of dependencies."


def align(
    output: Annotated[
        Path,
        Option(
            "--output",
            "-o",
            metavar="FILE",
            help="Ends in .xml, .jsonl, .spacy, .align or .dublin.",
        ),
    ],
    pairs: options.Pairs = None,
    source: options.Source = None,
    target: options.Target = None,
    model: options.Model = None,
    preset: options.Preset = None,
    word_links: options.WordLinks = None,
    word_link_ids: options.WordLinkIds = None,
    lexicon: options.Lexicon = None,
    source_pipeline: Annotated[str | None, Option(metavar="NAME", help=_PIPELINE)] = None,
    target_pipeline: Annotated[str | None, Option(metavar="NAME", help="Likewise.")] = None,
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
        int | None, Option(metavar="N", min=1, help="Work in N processes. Such a run can resume.")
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
    from ..corpus import writer_for
    from ..formats.files import refuse_overwrite
    from ..models.folders import check_place
    from ..runs.job import Job, align_corpus, prepare

    if workers and scheduler:
        raise InputError("give --workers for a local cluster or --scheduler, not both")
    setup.run_code(code)
    aligner = setup.aligner_of(model, preset, gpu_id, encoder=encoder)
    aligner.set_search(search, threshold)
    if save_model:
        check_place(save_model)
    writer_for(output)  # a bad name is told before any parsing
    refuse_overwrite(output, filter(None, (source, target, *(lexicon or ()), *(code or ()))))
    sides = (source, source_pipeline, source_benepar), (target, target_pipeline, target_benepar)
    selection = {"word_links": tuple(word_links or ()), "word_link_ids": word_link_ids}
    with _corpus(pairs, sides, pair_sentences, first=first, last=last, **selection) as corpus:
        writer = writer_for(output, corpus, same_links=keep_links)
        split = bool(source_pipeline or target_pipeline)
        job = Job(aligner, writer.renderer, str(corpus.name), split, keep_links, skip_bad)
        prepare(job, corpus, lexicon, learn_words)
        if workers or scheduler:
            from ..runs.cluster import align_on_cluster

            summary = align_on_cluster(
                corpus, writer, job, workers=workers, scheduler=scheduler, code=code or ()
            )
        else:
            summary = align_corpus(corpus, writer, job)
    if save_model:
        from ..pipeline.saving import save_aligner

        save_aligner(aligner, save_model)
    if as_json:
        listed = {"skipped": summary.skipped, "files": (output, *writer.companions)}
        return console.print_json(vars(summary) | {k: [*map(str, v)] for k, v in listed.items()})
    console.remark_skipped(summary.skipped)
    console.remark(f"Wrote {summary.links:,} links of {summary.pairs:,} pairs to {output}")


def _corpus(
    pairs: Path | None, sides: Any, pair_sentences: bool, **selection: Any
) -> AbstractContextManager[Any]:
    from ..corpus import read_corpus

    (source, *_), (target, *_) = sides
    if not pair_sentences and not any(name for _, *names in sides for name in names):
        return nullcontext(read_corpus(pairs, source=source, target=target, **selection))
    if pairs or not (source and target):
        raise InputError("pipelines and --pair-sentences go with --source and --target, not PAIRS")
    if any(benepar and not pipeline for _, pipeline, benepar in sides):
        raise InputError("benepar needs a pipeline for its side too, such as blank:en")
    from ..runs.inputs import Text, opened

    source, target = (Text(*side) if side[1] else side[0] for side in sides)
    return opened(source, target, by_order=not pair_sentences, **selection)


def evaluate(
    gold: Annotated[Path, Argument(metavar="GOLD", help="The right links.")],
    proposed: Annotated[
        list[Path],
        Argument(metavar="LINKS...", help="The links to score. Several files are pooled."),
    ],
    first: options.First = 1,
    last: options.Last = None,
    as_json: options.Json = False,
) -> None:
    """Score links against gold.

    Precision counts gold links of any type, and recall the good ones. --from and --to pick among
    the gold's pairs.
    """
    from ..corpus import read_corpus
    from ..evaluation import evaluate_by_id

    truth = read_corpus(gold, first=first, last=last)
    guesses = (alignment for file in proposed for alignment in read_corpus(file))
    scores = evaluate_by_id(truth, guesses, strays=first == 1 and last is None)
    console.print_scores(scores, as_json)
    if empty := int((scores.counts[:, :, 0].sum(axis=1) == 0).sum()):
        console.remark(
            f"{empty:,} gold pairs have no proposed link. --from and --to leave pairs out."
        )


def explain(
    pairs: options.Pairs = None,
    nodes: Annotated[
        tuple[str, str] | None,
        Option(metavar="SOURCE_ID TARGET_ID", help="Explain the score of these two nodes."),
    ] = None,
    model: options.Model = None,
    preset: options.Preset = None,
    source: options.Source = None,
    target: options.Target = None,
    word_links: options.WordLinks = None,
    word_link_ids: options.WordLinkIds = None,
    top: Annotated[int, Option(metavar="N", min=1, help="The number of rows.")] = 20,
    code: options.Code = None,
    as_json: options.Json = False,
) -> None:
    """Show a model's heaviest weights, or what lies behind one link."""
    from ..corpus import read_corpus

    setup.run_code(code)
    aligner = setup.aligner_of(model, preset)
    if nodes is None:
        if pairs or source:
            raise InputError("say which link to explain, with --nodes SOURCE_ID TARGET_ID")
        rows = [weight._asdict() for weight in aligner.weights(top)]
        columns = ["feature", "node_type", "weight"]
    else:
        corpus = read_corpus(
            pairs,
            source=source,
            target=target,
            word_links=word_links or (),
            word_link_ids=word_link_ids,
        )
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
