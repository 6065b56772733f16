"""`terms`: a translator's term list."""

from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option

from ..errors import InputError
from ..progress import track
from . import options, setup
from .console import counted, remark, remark_left_out, remark_skipped
from .uses import MinConfidence, MinScore


def terms(
    context: Context,
    links: Annotated[
        Path | None,
        Argument(
            metavar="[PAIRS]",
            help="Aligned pairs, or pairs without links, such as TMX, which are aligned first.",
        ),
    ] = None,
    *,
    output: Annotated[
        Path, Option("--output", "-o", metavar="FILE", help="A .tsv, .csv, .xlsx or .tbx file.")
    ],
    verbs: Annotated[bool, Option("--verbs", help="List verbs too.")] = False,
    top: Annotated[int | None, Option(metavar="N", min=1, help="Keep the best N terms.")] = None,
    min_count: Annotated[
        int | None,
        Option(
            metavar="N",
            min=1,
            help="How often a term must have its translation: 2, or 1 in under 100 pairs.",
        ),
    ] = None,
    max_words: Annotated[int, Option(metavar="N", min=1, help="The most words of a term.")] = 4,
    min_score: MinScore = 0.0,
    min_confidence: MinConfidence = 0.0,
    source: options.Source = None,
    target: options.Target = None,
    source_lang: options.SourceLang = None,
    target_lang: options.TargetLang = None,
    source_pipeline: options.SourcePipeline = None,
    target_pipeline: options.TargetPipeline = None,
    tokenized: options.Tokenized = False,
    model: options.Model = None,
    preset: options.Preset = None,
    gpu_id: options.Gpu = -1,
    workers: options.Workers = None,
    first: options.First = 1,
    last: options.Last = None,
) -> None:
    """List terms with their translations, counts, rivals and an example.

    Give a file of PAIRS, or --source and --target, which are paired by order.
    """
    reading = options.reading(context)
    from ..corpus import read_corpus
    from ..formats.files import refuse_overwrite
    from ..formats.text import TextPairs
    from ..runs.run import aligning
    from ..trees.alignment import Alignment
    from ..uses import Query, extract_terms, write_terms
    from ..uses.terms.files import check_term_file

    query = Query(min_score=min_score, min_confidence=min_confidence)
    corpus = read_corpus(links, **reading)
    own = corpus.pairing.languages
    languages = source_lang or own[0], target_lang or own[1]
    check_term_file(output, languages)
    refuse_overwrite(output, corpus.files)
    skipped: list[InputError] = []
    linked: AbstractContextManager[Iterable[Alignment]] = nullcontext(corpus)
    is_raw = links is None or isinstance(corpus.pairing, TextPairs)
    if is_raw or not any(map(len, corpus.sound([]))):
        linked = aligning(corpus, setup.aligner_of(model, preset, gpu_id), workers, skipped)
    with linked as pairs:
        found = extract_terms(
            track(pairs, "Finding terms"),
            query,
            verbs=verbs,
            min_count=min_count,
            max_words=max_words,
            top=top,
            languages=languages,
        )
    remark_skipped(skipped)
    remark_left_out(corpus)
    write_terms(output, found)
    remark(f"Wrote {output} with {counted(len(found), 'term')}.")


COMMANDS = (terms,)
