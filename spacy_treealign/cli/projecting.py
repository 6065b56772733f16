"""`project`: training data in another language."""

from collections import Counter
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from . import options, setup
from .console import counted, print_json, remark
from .uses import print_records

_SHOWN = 30  # unplaced spans


def project(
    annotations: Annotated[
        Path,
        Argument(
            metavar="ANNOTATIONS",
            help="CoNLL columns, a .spacy file, or Prodigy's or Hugging Face's .jsonl.",
        ),
    ],
    output: Annotated[
        Path, Option("--output", "-o", metavar="FILE", help="Ends in .iob2, .spacy or .jsonl.")
    ],
    target: Annotated[
        Path | None,
        Option(
            metavar="FILE",
            help="The translations, a line each or in one of those formats. Docs that are "
            "aligned already need none.",
        ),
    ] = None,
    tokenized: options.Tokenized = False,
    source_lang: options.SourceLang = None,
    target_lang: options.TargetLang = None,
    source_pipeline: options.SourcePipeline = None,
    target_pipeline: options.TargetPipeline = None,
    format: Annotated[
        str | None,
        Option(metavar="NAME", help="conll, spacy, prodigy or huggingface, whatever the name."),
    ] = None,
    labels: Annotated[
        str, Option(metavar="TAGS", help="What Hugging Face's numbers stand for: O,B-PER,I-PER.")
    ] = "",
    spans: Annotated[
        str | None, Option(metavar="KEY", help="A span group to project in place of the entities.")
    ] = None,
    min_score: Annotated[
        float, Option(metavar="P", min=0, max=1, help="Leave out spans that score less.")
    ] = 0.0,
    complete: Annotated[
        bool, Option("--complete", help="Leave out texts with a span that found no place.")
    ] = False,
    repeats: Annotated[
        bool, Option(help="Also label a known name where the source has a pronoun or nothing.")
    ] = True,
    model: options.Model = None,
    preset: options.Preset = None,
    encoder: options.Encoder = None,
    gpu_id: options.Gpu = -1,
    workers: options.Workers = None,
    as_json: options.Json = False,
) -> None:
    """Carry entities or other spans over to translations, and list what found no place."""
    from ..uses import project_file

    records = project_file(
        annotations,
        output,
        target=target,
        tokenized=tokenized,
        languages=(source_lang, target_lang),
        pipelines=(source_pipeline, target_pipeline),
        aligner=setup.aligner_of(model, preset, gpu_id, encoder=encoder) if target else None,
        format=format,
        labels=labels.replace(",", " ").split(),
        spans=spans,
        min_score=min_score,
        complete=complete,
        repeats=repeats,
        workers=workers,
    )
    lost = [record for record in records if record["reason"]]
    if as_json:
        print_json(records)
    else:
        print_records("Not placed; --json lists all", lost, _SHOWN, ("target", "score"))
    reasons = Counter(record["reason"] for record in lost).most_common()
    why = f" Not placed: {', '.join(f'{n:,} {reason}' for reason, n in reasons)}." * bool(lost)
    total = sum(record["source"] is not None for record in records)
    remark(f"Placed {total - len(lost):,} of {counted(total, 'span')}.{why}")
    if added := len(records) - total:
        remark(f"Also labelled {counted(added, 'repeat')} of those names. --no-repeats does not.")
    if complete:
        remark(f"Left out {counted(len({record['doc'] for record in lost}), 'text')}.")
    remark(f"Wrote {output}.")


COMMANDS = (project,)
