"""Rebuild the bundled weights from a folder that holds squoia/ and tblign/."""

import sys
from pathlib import Path

import typer

from spacy_treealign import InputError
from spacy_treealign.training.bundle import rebuild


def main(corpora: Path, output: Path = Path("spacy_treealign/weights")) -> None:
    try:
        rebuild(corpora, output, ("fast", "accurate"), progress=sys.stderr.isatty())
    except InputError as error:
        sys.exit(f"Error: {error}")


if __name__ == "__main__":
    typer.run(main)
