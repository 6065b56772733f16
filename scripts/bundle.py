"""Rebuild the bundled weights from the folder of public corpora."""

import sys
from pathlib import Path

import typer

from spacy_treealign import InputError
from spacy_treealign.training.bundle import rebuild


def main(corpora: Path, output: Path = Path("spacy_treealign/weights")) -> None:
    try:
        rebuild(corpora, output, ("fast", "accurate"))
    except InputError as error:
        sys.exit(f"Error: {error}")


if __name__ == "__main__":
    typer.run(main)
