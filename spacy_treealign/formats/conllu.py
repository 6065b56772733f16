"""CoNLL-U dependency trees.

The `conllu` package is not used: it splits fields at double spaces and reports no line numbers.
"""

from collections.abc import Iterator

from ..errors import InputError
from ..trees.dependencies import tree_from_heads
from ..trees.tree import NO_LABEL, Details, Tree
from .files import AnyPath, Record, blocks
from .registry import TreeFormat, register

_COLUMNS = ["ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC"]
_NO_ATTRIBUTES = ("sent_id", "global.columns")
_EXTRA = {"lemma": 2, "xpos": 4, "morph": 5, "deps": 8, "misc": 9}


def records(path: AnyPath) -> Iterator[Record]:
    """One record a sentence, named by its `sent_id`, or else by its place."""
    number, columns = 0, None
    for block in blocks(path):
        if named := _comments(block).get("global.columns") if "global.c" in block.text else None:
            columns = named.upper().split()
            if not {"ID", "FORM"} <= set(columns):
                raise block.error("global.columns must name ID and FORM")
        if columns and columns != _COLUMNS:
            rows = (_reordered(line, columns) for line in block.text.split("\n"))
            block = block._replace(text="\n".join(rows))
        if any(not line.startswith("#") for line in block.text.split("\n")):
            number += 1
            yield block._replace(id=_comments(block).get("sent_id") or f"s{number}")


def _reordered(line: str, columns: list[str]) -> str:
    """A row of CoNLL-U Plus in the usual columns. A wrong one keeps a length that is refused."""
    fields = line.split("\t")
    if line.startswith("#"):
        return line
    if len(fields) != len(columns):
        return line if len(fields) != len(_COLUMNS) else line + "\t"
    row = dict(zip(columns, fields))
    return "\t".join(row.get(name, "_") for name in _COLUMNS)


def _comments(record: Record) -> dict[str, str]:
    comments = (line[1:].partition("=") for line in record.text.split("\n") if line[0] == "#")
    return {name.strip(): value.strip() for name, equals, value in comments if equals}


def parse(record: Record) -> Tree:
    """The syntactic words and their subtrees. Multiword tokens and empty nodes are not words."""
    record.check_text()
    rows: list[list[str]] = []
    offsets, tokens = [], {}
    for offset, line in enumerate(record.text.split("\n")):
        if line.startswith("#"):
            continue
        row = line.split("\t")
        if len(row) != 10:
            raise record.error(f"expected 10 tab-separated columns, found {len(row)}", offset)
        if "-" in row[0]:
            tokens[len(rows)] = row
        elif "." not in row[0]:
            if row[0] != str(len(rows) + 1):
                cause = f"expected word {len(rows) + 1}, found {row[0]!r:.20}"
                raise record.error(f"{cause}. A blank line must end each sentence.", offset)
            rows.append(row)
            offsets.append(offset)
    heads = {str(number): number - 1 for number in range(len(rows) + 1)}
    if all(row[6] == "_" for row in rows):  # tokenised or tagged, but not parsed
        heads["_"] = -1
    details = Details({k: v for k, v in _comments(record).items() if k not in _NO_ATTRIBUTES})
    spaces = ["SpaceAfter=No" not in row[9] for row in rows]
    for word, (row, offset) in enumerate(zip(rows, offsets)):
        if row[6] not in heads:
            raise record.error(f"the head {row[6]!r:.20} is not a word of this sentence", offset)
        extra = {name: row[column] for name, column in _EXTRA.items() if row[column] != "_"}
        if token := tokens.get(word):
            extra["token"] = token[1]
            last = heads.get(token[0].partition("-")[2], word)
            spaces[last] = "SpaceAfter=No" not in token[9]
        if extra:
            details.nodes[f"{record.id}_{word + 1}"] = extra
    try:
        return tree_from_heads(
            [row[1] for row in rows],
            [next((tag for tag in row[3:5] if tag != "_"), NO_LABEL) for row in rows],
            [heads[row[6]] for row in rows],
            [NO_LABEL if row[7] == "_" else row[7] for row in rows],
            id=record.id,
            details=details,
            spaces=spaces,
        )
    except InputError as error:
        raise record.error(f"sentence {record.id}: {error.cause}") from error


register(
    TreeFormat(
        name="conllu",
        title="CoNLL-U",
        has_ids=False,
        sign=r"# *global\.columns|(#[^\n]*\n)*\d+([-.]\d+)?\t[^\t\n]*\t[^\t\n]*\t[^\t\n]*\t",
        records=records,
        parse=parse,
    )
)
