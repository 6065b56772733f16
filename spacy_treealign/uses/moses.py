"""Moses's text formats for phrase tables and for tree-to-tree rule tables."""

from collections.abc import Iterable

from .extraction import Gap, Symbols, TableEntry

# What Moses's own tokeniser does to the text that the table is applied to.
_ESCAPES = str.maketrans(
    {
        "&": "&amp;",
        "|": "&#124;",
        "<": "&lt;",
        ">": "&gt;",
        "'": "&apos;",
        '"': "&quot;",
        "[": "&#91;",
        "]": "&#93;",
    }
)


def lines(entries: Iterable[TableEntry], *, rules: bool) -> list[str]:
    """Sorted as by `LC_ALL=C sort`, which Moses's binarisers need."""
    return sorted(_line(entry, rules) for entry in entries)


def _line(entry: TableEntry, rules: bool) -> str:
    key, count = entry.key, entry.tally.count
    (source, source_gaps), (target, target_gaps) = _tokens(key.source), _tokens(key.target)
    points = sorted((source_gaps[number - 1], at) for number, at in zip(key.order, target_gaps))
    for one, other in points:
        source[one] = target[other] = source[one] + target[other]
    if rules:
        source.append(_label(key.labels[0]))
        target.append(_label(key.labels[1]))
    fields = (
        " ".join(source),
        " ".join(target),
        f"{count / entry.target_count:.6g} {count / entry.source_count:.6g}",
        " ".join(f"{one}-{other}" for one, other in points),
        f"{entry.target_count} {entry.source_count} {count}",
    )
    return " ||| ".join(fields) + "\n"


def _tokens(symbols: Symbols) -> tuple[list[str], list[int]]:
    """The tokens, and which of them are gaps. A word with a space in it is two."""
    tokens: list[str] = []
    gaps = []
    for symbol in symbols:
        if isinstance(symbol, Gap):
            gaps.append(len(tokens))
            tokens.append(_label(symbol.label))
        elif symbol:
            tokens += symbol.translate(_ESCAPES).split()
    return tokens, gaps


def _label(label: str) -> str:
    return f"[{'_'.join(label.translate(_ESCAPES).split()) or 'X'}]"
