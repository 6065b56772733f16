"""Putting measured tables into the manual."""

from pathlib import Path


def rewrite(page: Path, name: str, tables: list[str]) -> None:
    """Print the tables, and put them between the page's two marks of this name."""
    mark, text = f"<!-- {name} -->\n", "\n".join(tables)
    print(text)
    before, _, after = page.read_text(encoding="utf-8").split(mark)
    page.write_text(f"{before}{mark}\n{text}\n{mark}{after}", encoding="utf-8")
