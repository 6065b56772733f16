"""Tables of scores, as Markdown and as plain data."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from ..evaluation import Scores


def figures(scores: Scores, part: str = "all") -> dict[str, float]:
    """P, R, F and the ends of F's 95% bootstrap interval, in percent."""
    names, values = ("P", "R", "F", "F_low", "F_high"), (*scores.prf(part), *scores.interval(part))
    return {name: round(100 * value, 2) for name, value in zip(names, values)}


@dataclass
class ScoreTable:
    """`rows[row][column]` holds `figures`."""

    title: str
    corner: str
    rows: dict[str, dict[str, dict[str, float]]] = field(default_factory=dict)

    def add(self, row: str, column: str, scores: Scores, part: str = "all") -> None:
        self.rows.setdefault(row, {})[column] = figures(scores, part)

    def markdown(self) -> str:
        columns = list(dict.fromkeys(column for row in self.rows.values() for column in row))
        body = [
            [name, *(_cell(row[column]) if column in row else "" for column in columns)]
            for name, row in self.rows.items()
        ]
        return markdown([self.corner, *columns], body)


def _cell(own: dict[str, float]) -> str:
    return f"{own['F']:.1f} ±{(own['F_high'] - own['F_low']) / 2:.1f}"


def markdown(header: Sequence[str], rows: Sequence[Sequence[Any]]) -> str:
    cells = [[str(cell).replace("|", "\\|") for cell in row] for row in (header, *rows)]
    cells.insert(1, ["---", *["---:"] * (len(header) - 1)])
    return "".join(f"| {' | '.join(row)} |\n" for row in cells)
