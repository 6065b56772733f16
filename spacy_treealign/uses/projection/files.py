"""Projection from a file of annotations and a file of translations to a new file."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ...errors import InputError
from ...formats.files import AnyPath, refuse_overwrite, replacing
from .annotations import conll, docbin, format_to_read, format_to_write, huggingface
from .annotations.base import Conventions
from .docs import check_score, project_docs
from .repeats import KnownNames
from .texts import ParallelTexts

if TYPE_CHECKING:
    from ...aligner import Aligner


def project_file(
    path: AnyPath,
    output: AnyPath,
    *,
    target: AnyPath | None = None,
    tokenized: bool = False,
    languages: tuple[str | None, str | None] = (None, None),
    pipelines: tuple[str | None, str | None] = (None, None),
    aligner: Aligner | None = None,
    format: str | None = None,
    labels: Sequence[str] = (),
    spans: str | None = None,
    min_score: float = 0.0,
    complete: bool = False,
    repeats: bool = True,
    workers: int | None = 1,
) -> list[dict[str, Any]]:
    """Write the translations of annotated texts, with the annotations carried over.

    Args:
        path: The annotated texts: CoNLL columns, a DocBin, or Prodigy's or Hugging Face's lines.
        output: The new file, in any of those formats.
        target: The translations in the same order: a line each, or a file in one of those formats,
            whose tokens are kept. Without it, `path` must be a DocBin of aligned Docs.
        tokenized: Whether spaces separate the tokens of those lines already.
        languages: The two language codes. They choose the tokenisers and the stop lists.
        pipelines: spaCy pipelines for the two sides, whose tags and phrases then help.
        aligner: The aligner, if not the default one.
        format: `conll`, `spacy`, `prodigy` or `huggingface`, whatever the output's ending.
        labels: The tags that Hugging Face's numbers stand for, in order.
        spans: A DocBin's span group to read and write in the place of its entities.
        min_score: The least score of a placed span.
        complete: Whether to leave out a text with an unplaced span, whose words would be
            learned as no entity.
        repeats: Whether a name that was placed is also labelled where a later translation has it
            in the place of a pronoun, or of nothing.
        workers: How many processes parse and align. None is one for each core, for a large text.

    Returns:
        A record for each span: its text's number as `doc`, its `label`, its `source` and `target`
        words, its `score`, and the `reason` if it found no place. A repeat has no `source`.
    """
    from .projector import Projector

    check_score(min_score)
    path, output = Path(path), Path(output)
    refuse_overwrite(output, filter(None, (path, target)))
    if target is None:
        return project_docs(path, output, spans, min_score, complete)
    if (reader := format_to_read(path)) is None:
        raise InputError(
            "expected a token and its tag on each line, a .spacy file, or a .jsonl file of "
            "Prodigy or Hugging Face",
            path,
        )
    writer = format_to_write(output, format, reader)
    texts = ParallelTexts(path, reader, Path(target), tokenized, Conventions(spans, tuple(labels)))
    count = texts.check(needs_words=writer is conll.FORMAT and not complete)
    if texts.conventions.numbered and not labels and writer is not huggingface.FORMAT:
        raise InputError(f"its tags are numbers. {huggingface.NAME_THEM}", path)
    projector = Projector(texts, languages, pipelines, min_score, KnownNames() if repeats else None)
    projector.holds_overlaps = writer.holds_overlaps or (writer is docbin.FORMAT and bool(spans))
    with projector.aligning(aligner, workers) as alignments, replacing(output) as file:
        results = projector.translations(alignments, count, complete)
        file.writelines(writer.write(results, texts.conventions))
    return projector.rows
