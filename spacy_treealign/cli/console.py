"""What commands print: results on standard output, progress and remarks on standard error."""

import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

T = TypeVar("T")

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")


def interactive() -> bool:
    """Whether a person watches, and so wants progress bars."""
    return sys.stderr.isatty()


def progress(
    items: Iterable[T], what: str, total: int | None = None, unit: str = "pairs"
) -> Iterable[T]:
    from tqdm import tqdm

    return tqdm(
        items, what, total, unit=f" {unit}", leave=False, delay=1, disable=not interactive()
    )


@contextmanager
def bar(what: str, total: Callable[[], int]) -> Iterator[Callable[[int], object]]:
    """A function that counts pairs as done. The total is worked out only if someone watches."""
    shown: Any = progress((), what, total() if interactive() else 0)
    with shown:
        yield shown.update


def remark(text: str) -> None:
    print(text, file=sys.stderr)


def print_json(data: Any) -> None:
    print(json.dumps(data, ensure_ascii=False, indent=2))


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
