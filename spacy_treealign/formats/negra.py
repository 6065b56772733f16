"""The NeGra export format, versions 3 and 4."""

import re
from collections.abc import Iterator

from ..errors import InputError
from ..trees.tree import Details, Tree, default_ids
from .files import AnyPath, Record, lines
from .registry import TreeFormat, register


def records(path: AnyPath) -> Iterator[Record]:
    """The lines from each #BOS to its #EOS."""
    block: list[str] = []
    start, id, in_table = 0, "", False
    for line, text in lines(path, undecoded=True):
        key, *rest = text.split(maxsplit=2) or [""]
        if key == "#BOS" and not block:
            id = rest[0] if rest else f"s{line}"
            block, start, id = [text], line, f"s{id}" if id.isdigit() else id
        elif key == "#BOS":
            break
        elif key == "#EOS" and block:
            yield Record("\n".join(block), str(path), start, id)
            block = []
        elif block:
            block.append(text)
        elif key in ("#BOT", "#EOT"):
            in_table = key == "#BOT"
        elif key and not in_table and not key.startswith(("%%", "#FORMAT")):
            raise InputError(f"expected #BOS, found {key!r:.30}", path, line)
    if block:
        raise InputError("the sentence that starts here has no #EOS", path, start)


def parse(record: Record) -> Tree:
    """One sentence. Version 4 has a lemma, and so an even number of columns."""
    record.check_text()
    words: list[tuple[int, list[str]]] = []
    phrases: list[tuple[int, list[str]]] = []
    for offset, line in enumerate(record.text.split("\n")[1:], 1):
        text = re.sub(r"(^|\s)%%.*", "", line).strip()
        if not text:
            continue
        row = re.split(r" *\t\s*" if "\t" in text else " +", text)
        if len(row) < 5:
            raise record.error(f"expected 5 or more columns, found {len(row)}", offset)
        if len(row) % 2:
            row.insert(1, "--")
        (phrases if re.fullmatch(r"#\d{3,}", row[0]) else words).append((offset, row))
    ids = default_ids(record.id, len(words), 0) + [
        f"{record.id}_{row[0][1:]}" for _, row in phrases
    ]
    index = {"0": -1} | {row[0][1:]: node for node, (_, row) in enumerate(phrases, len(words))}
    details, rows = Details(), words + phrases
    for id, (offset, row) in zip(ids, rows):
        for parent in row[5::2]:
            if parent not in index:
                raise record.error(f"the parent {parent!r:.20} is not in this sentence", offset)
        if extra := {k: v for k, v in (("lemma", row[1]), ("morph", row[3])) if v != "--"}:
            details.nodes[id] = extra
        details.secondary += [
            (id, f"{record.id}_{parent}", label) for label, parent in zip(row[6::2], row[7::2])
        ]
    try:
        return Tree.build(
            [row[0] for _, row in words],
            [row[2] for _, row in rows],
            [index[row[5]] for _, row in rows],
            edges=[row[4] for _, row in rows],
            ids=ids,
            id=record.id,
            details=details,
        )
    except InputError as error:
        raise record.error(f"sentence {record.id}: {error.cause}") from error


register(
    TreeFormat(
        name="negra",
        title="NeGra export",
        sign=r"(%%[^\n]*\n)*#(BOS|BOT|FORMAT)\b",
        records=records,
        parse=parse,
    )
)
