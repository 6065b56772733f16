"""`terms`: a translator's term list."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..errors import InputError
from ..progress import track
from . import options, setup
from .console import counted, remark, remark_skipped
from .uses import MinConfidence, MinScore


def terms(
    links: Annotated[
        Path,
        Argument(
            metavar="LINKS",
            help="Aligned pairs, or a translator's file such as TMX, which is aligned first.",
        ),
    ],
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
    source_lang: options.SourceLang = None,
    target_lang: options.TargetLang = None,
    source_pipeline: options.SourcePipeline = None,
    target_pipeline: options.TargetPipeline = None,
    model: options.Model = None,
    preset: options.Preset = None,
    gpu_id: options.Gpu = -1,
    first: options.First = 1,
    last: options.Last = None,
) -> None:
    """List terms with their translations, counts, rivals and an example."""
    from ..corpus import read_corpus
    from ..formats.files import refuse_overwrite
    from ..formats.text import TextPairs
    from ..trees.alignment import Alignment
    from ..uses import Query, extract_terms, write_terms
    from ..uses.running_text import aligned_text
    from ..uses.terms.files import check_term_file

    query = Query(min_score=min_score, min_confidence=min_confidence)
    corpus = read_corpus(
        links,
        source_lang=source_lang,
        target_lang=target_lang,
        source_pipeline=source_pipeline,
        target_pipeline=target_pipeline,
        first=first,
        last=last,
    )
    own = corpus.pairing.languages
    languages = source_lang or own[0], target_lang or own[1]
    check_term_file(output, languages)
    refuse_overwrite(output, corpus.files)
    skipped: list[InputError] = []
    pairs: Iterable[Alignment] = corpus
    if isinstance(corpus.pairing, TextPairs):
        pairs = aligned_text(corpus, setup.aligner_of(model, preset, gpu_id), skipped)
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
    write_terms(output, found)
    remark(f"Wrote {output} with {counted(len(found), 'term')}.")


COMMANDS = (terms,)
