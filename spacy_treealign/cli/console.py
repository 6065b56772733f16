"""What commands print: results on standard output, progress and remarks on standard error."""

import json
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from ..errors import InputError
from ..progress import Advance

if TYPE_CHECKING:
    from ..corpus import Corpus

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_HIGH_CONTROL = re.compile("[\x7f-\x9f\ud800-\udfff]")  # those that JSON leaves as they are


@contextmanager
def progress_bar(name: str, total: int | None, unit: str) -> Iterator[Advance]:
    """Shows a task's progress, once it has taken a second."""
    from tqdm import tqdm

    with tqdm(desc=name, total=total, unit=f" {unit}", leave=False, delay=1) as bar:
        yield bar.update


def remark_skipped(errors: Iterable[InputError] | None) -> None:
    for error in errors or ():
        remark(f"Skipped: {error}")


def remark_left_out(corpus: Corpus) -> None:
    if left_out := corpus.pairing.left_out:
        remark(f"Left out {' and '.join(counted(count, what) for what, count in left_out)}")


def counted(count: int, noun: str) -> str:
    """Such as "1 pair" and "1,000 pairs"."""
    return f"{count:,} {noun}{'s' * (count != 1)}"


def printable(text: str) -> str:
    """Text from files, with the characters that would steer a terminal spelt out."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)


def remark(text: str) -> None:
    print(printable(text), file=sys.stderr)


def print_json(data: Any) -> None:
    text = json.dumps(data, ensure_ascii=False, indent=2)
    print(_HIGH_CONTROL.sub(lambda match: f"\\u{ord(match[0]):04x}", text))


def print_table(header: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """Numbers stand to the right. Corpus text can neither style nor steer the terminal."""
    from rich.cells import cell_len

    body = list(rows)
    numeric = [any(isinstance(row[n], int | float) for row in body) for n in range(len(header))]
    cells = [list(map(_cell, row)) for row in (header, *body)]
    widths = [max(map(cell_len, column)) for column in zip(*cells)]
    for row in cells:
        gaps = (" " * (width - cell_len(cell)) for cell, width in zip(row, widths))
        parts = (
            gap + cell if right else cell + gap for cell, gap, right in zip(row, gaps, numeric)
        )
        print("  ".join(parts).rstrip())


def print_scores(scores: Any, as_json: bool) -> None:
    report = scores.report(intervals=True)
    if as_json:
        return print_json(report)
    rows = (
        [
            part,
            *map(row.get, "PRF"),
            "{F_low:.1f}–{F_high:.1f}".format(**row),
            row["proposed"],
            row["good"],
        ]
        for part, row in report.items()
    )
    print_table(["links", "P", "R", "F", "95% interval", "proposed", "good gold"], rows)


def _cell(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.2f}"
    return f"{value:,}" if isinstance(value, int) else _CONTROL.sub(" ", str(value))
