"""Opening a corpus, whichever way its sentences are paired."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..errors import InputError
from ..formats.analysis import Analyser
from ..formats.files import AnyPath
from ..formats.pairing import Pairing, SideFile, Sides
from ..formats.pipes import is_pipe
from ..formats.registry import PairFormat, TreeFormat, detect, formats_of, titles
from ..formats.text import TextPairs, paired_by_order, paired_texts
from ..formats.treebank import Treebank
from .base import Corpus
from .matching import MatchedPairs

if TYPE_CHECKING:
    from ..sentences.pairing import Pairer


def read_corpus(
    path: AnyPath | None = None,
    *,
    source: SideFile = None,
    target: SideFile = None,
    source_lang: str | None = None,
    target_lang: str | None = None,
    source_pipeline: str | None = None,
    target_pipeline: str | None = None,
    source_benepar: str | None = None,
    target_benepar: str | None = None,
    tokenized: bool = False,
    pair_sentences: bool | Pairer = False,
    word_links: AnyPath | Iterable[AnyPath] = (),
    word_link_ids: AnyPath | None = None,
    one_based: bool = False,
    first: int = 1,
    last: int | None = None,
) -> Corpus:
    """Open a file of pairs, or two sides that are paired by order.

    Args:
        path: A file of pairs in any format, which is told from its content.
        source: The source side: a treebank, or plain text with a pair a line. With `path`, it
            replaces the treebank named there.
        target: The target side.
        source_lang: The source's language code. It chooses the tokeniser, and one language of a
            file that has several.
        target_lang: The target's.
        source_pipeline: The spaCy pipeline that parses the source's text. Without one, text has
            words but no phrases of its own.
        target_pipeline: The target's.
        source_benepar: A benepar model to add to the source's pipeline.
        target_benepar: The target's.
        tokenized: Whether spaces separate the text's words already.
        pair_sentences: Whether to find which sentences of the two sides translate each other. A
            function in the place of True does that, such as that of `sentences.pairer`.
        word_links: One or more Pharaoh or GIZA++ A3 files, with a record for each pair.
        word_link_ids: A Moses id file that says which pair each of those records belongs to.
        one_based: Whether positions in Pharaoh files count from 1.
        first: The first pair to read, from 1.
        last: The last pair to read.

    Returns:
        A corpus. Iterating over it reads an `Alignment` for each pair, with any links it has.
    """
    files = [word_links] if isinstance(word_links, str | os.PathLike) else list(word_links)
    analysers = tuple(
        Analyser(language=own or "", pipeline=name or "", benepar=model or "", tokenized=tokenized)
        for own, name, model in (
            (source_lang, source_pipeline, source_benepar),
            (target_lang, target_pipeline, target_benepar),
        )
    )
    for analyser in analysers:
        analyser.check()
    named = [own for own in (path, source, target, *files) if isinstance(own, str | os.PathLike)]
    if len(pipes := [os.fspath(own) for own in named if is_pipe(own)]) > len(set(pipes)):
        raise InputError("one pipe cannot be two inputs. Pipe `source ||| target` lines as PAIRS.")
    sides = Sides((source, target), (analysers[0], analysers[1]), one_based)
    if path is None:
        pairing = paired_texts(sides) or _paired(sides, pair_sentences)
    elif pair_sentences:
        raise InputError("--pair-sentences goes with --source and --target, not a file of pairs")
    else:
        pairing = _open(Path(path), sides)
    ids = Path(word_link_ids) if word_link_ids else None
    return Corpus(
        pairing,
        tuple(map(Path, files)),
        ids,
        first,
        last,
        one_based,
        repr((sides[1:], bool(pair_sentences))),
    )


def _paired(sides: Sides, match: bool | Pairer) -> Pairing:
    if not match:
        return paired_by_order(sides)
    from ..sentences import pair_sentences  # which imports SciPy

    return MatchedPairs(sides, match if callable(match) else pair_sentences)


def _open(path: Path, sides: Sides) -> Pairing:
    format = detect(path)
    if isinstance(format, PairFormat) and format.open:
        return format.open(path, sides)
    if isinstance(format, PairFormat) and format.texts:
        if any(sides.files):
            raise InputError("this file holds both sides, so it takes no source or target", path)
        source, target = (analyser.code for analyser in sides.analysers)
        return TextPairs((path, path), format.texts(path, (source, target)), sides)
    expected = titles([known for known in formats_of(PairFormat) if known.open or known.texts])
    found = "none of these"
    if format:
        found = f"{format.name}{' trees' * isinstance(format, TreeFormat)} of one side"
    raise InputError(f"expected pairs ({expected}), but found {found}", path, 1)


def read_links(path: Path, **options: Any) -> Corpus:
    """As `read_corpus`, for a job that needs links. A format of running text has none."""
    if isinstance(format := detect(path), PairFormat) and format.texts:
        cause = "this file has no links. Align it first: `spacy-treealign align FILE -o links.xml`."
        raise InputError(cause, path)
    return read_corpus(path, **options)


def read_any(path: Path | None, **options: Any) -> Corpus | Treebank:
    """A treebank if `path` has the trees of one side, or else what `read_corpus` gives."""
    if path is None or not isinstance(detect(path), TreeFormat):
        return read_corpus(path, **options)
    if any(options.get(name) for name in ("source", "target", "word_links", "word_link_ids")):
        cause = "these are the trees of one side. Give two treebanks as --source and --target."
        raise InputError(cause, path)
    analyser = Analyser(
        language=options.get("source_lang") or "", pipeline=options.get("source_pipeline") or ""
    )
    return Treebank.open(path, analyser=analyser)
