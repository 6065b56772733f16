"""Opening a corpus, whichever way its sentences are paired."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import Any

from ..alignment import Alignment, TreePair
from ..errors import InputError
from ..formats import dublin, jsonl, markup, sentence_ids, treealigner, xces
from ..formats.files import AnyPath, Record, suffix
from ..formats.treebank import FORMATS, Treebank, detect
from ..tree import Tree
from .base import Corpus, PairEntry, ready
from .linked import LinkedCorpus

Side = AnyPath | Treebank | None


def read_corpus(
    path: AnyPath | None = None,
    *,
    source: Side = None,
    target: Side = None,
    word_links: AnyPath | Iterable[AnyPath] = (),
    word_link_ids: AnyPath | None = None,
    first: int = 1,
    last: int | None = None,
) -> Corpus:
    """Open a file of pairs, or two treebanks that are paired by order.

    `path` is a TreeAligner, Dublin, JSON Lines, .spacy, XCES or Moses id file. With it, `source`
    and `target` replace the treebanks that it names. `first` and `last` count pairs from 1.
    """
    files = [word_links] if isinstance(word_links, str | os.PathLike) else word_links
    options: dict[str, Any] = {
        "word_links": tuple(map(Path, files)),
        "word_link_ids": Path(word_link_ids) if word_link_ids else None,
        "first": first,
        "last": last,
    }
    if first < 1 or (last is not None and last < first):
        raise InputError(f"pairs count from 1, so there are none from {first} to {last}")
    if word_link_ids and not options["word_links"]:
        raise InputError("an id file for word links needs the word-link files too", word_link_ids)
    if path is None:
        if source is None or target is None:
            raise InputError("give a file of pairs, or both a source and a target treebank")
        return OrderedCorpus(None, (_open(source), _open(target)), **options)
    path = Path(path)
    format = "docbin" if suffix(path) == ".spacy" else detect(path)
    if format == "treealigner":
        head = treealigner.read_head(path)
        treebanks = tuple(
            Treebank.open(
                side.path if isinstance(side, Treebank) else side or _named(path, entry),
                id=entry["id"],
                language=entry.get("language", ""),
            )
            for side, entry in zip((source, target), head.treebanks)
        )
        return LinkedCorpus(path, treebanks, head=head, **options)
    if format in ("xces-links", "sentence-ids"):
        if format == "xces-links" and not (source and target):
            texts = xces.documents(path)
            source, target = source or texts[0], target or texts[1]
        if source is None or target is None:
            raise InputError("a Moses id file needs a source and a target treebank", path)
        return ListedCorpus(path, (_open(source), _open(target)), **options)
    if format not in ("docbin", "dublin", "jsonl"):
        found = f"{format} trees of one side" if format else "none of these"
        raise InputError(
            "expected pairs (TreeAligner XML, Dublin, JSON Lines, .spacy, XCES links or Moses "
            f"ids), but found {found}",
            path,
            1,
        )
    if source or target:
        raise InputError("this file holds its own trees, so it takes no treebanks", path)
    return WholeCorpus(path, **options)


def read_any(path: Path | None, **options: Any) -> Corpus | Treebank:
    """A treebank if `path` has the trees of one side, or else what `read_corpus` gives."""
    if path is None or suffix(path) == ".spacy" or detect(path) not in FORMATS:
        return read_corpus(path, **options)
    if any(options.get(name) for name in ("source", "target", "word_links", "word_link_ids")):
        cause = "these are the trees of one side. Give two treebanks as --source and --target."
        raise InputError(cause, path)
    return Treebank.open(path)


def _open(side: AnyPath | Treebank) -> Treebank:
    return side if isinstance(side, Treebank) else Treebank.open(side)


def _named(path: Path, entry: dict[str, str]) -> Path:
    if not entry.get("filename"):
        raise InputError(f"the treebank {entry['id']!r} has no filename", path)
    return markup.beside(path, entry["filename"])


def _load(
    parsers: Sequence[Callable[[Record], Tree]], sides: Sequence[Sequence[Record]]
) -> Alignment:
    source, target = (Tree.join([*map(parse, side)]) for parse, side in zip(parsers, sides))
    return Alignment(TreePair(source, target))


def entry_of(
    treebanks: Sequence[Treebank], sources: list[Record], targets: list[Record]
) -> PairEntry:
    """The pair of these sentences."""
    load = partial(_load, [treebank.parse for treebank in treebanks], (sources, targets))
    return PairEntry(load, ([record.id for record in sources], [record.id for record in targets]))


class OrderedCorpus(Corpus):
    """Two treebanks with the same number of trees."""

    def find_pairs(self) -> Iterator[PairEntry]:
        for source, target in zip_longest(*(side.records() for side in self.treebanks)):
            if source is None or target is None:
                counts = [sum(1 for _ in side.records()) for side in self.treebanks]
                raise (source or target).error(
                    f"this tree has no partner: {self.treebanks[0].path} has {counts[0]} trees and "
                    f"{self.treebanks[1].path} has {counts[1]}. Trees are paired by order, unless "
                    "a file of pairs or --pair-sentences says otherwise."
                )
            yield entry_of(self.treebanks, [source], [target])

    def count(self) -> int:
        if self._count is None:
            self._count = sum(1 for _ in self.treebanks[0].unchecked_records())
        return self._count


class ListedCorpus(Corpus):
    """Two treebanks and a list of their sentence ids, in XCES or a Moses id file."""

    def find_pairs(self) -> Iterator[PairEntry]:
        reader = xces if detect(self.name) == "xces-links" else sentence_ids
        known = [{r.id: r for r in treebank.records()} for treebank in self.treebanks]
        for records in known:
            records |= {sentence_ids.bare(id): record for id, record in records.items()} | records
        for link in reader.sentence_links(self.name):
            missing = [
                f"the sentence {id!r} is not in {treebank.path}"
                for ids, records, treebank in zip(link[:2], known, self.treebanks)
                for id in ids
                if id not in records
            ]
            if missing:
                error = InputError(missing[0], self.name, link.line)
                yield PairEntry(partial(ready, error), link[:2])
            else:
                sides = ([records[id] for id in ids] for ids, records in zip(link[:2], known))
                yield entry_of(self.treebanks, *sides)


class WholeCorpus(Corpus):
    """One file with both trees and links."""

    def find_pairs(self) -> Iterator[PairEntry]:
        if suffix(self.name) == ".spacy":
            from ..pipeline.docbin import read_alignments

            for alignment in read_alignments(self.name):
                sides = alignment.pair.source.sentences, alignment.pair.target.sentences
                sources, targets = ([sentence.id for sentence in side] for side in sides)
                yield PairEntry(partial(ready, alignment), (sources, targets))
            return
        reader = jsonl if detect(self.name) == "jsonl" else dublin
        for record in reader.records(self.name):
            yield PairEntry(partial(reader.parse, record), ([record.id], [record.id]))
