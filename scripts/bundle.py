"""Rebuild the encoder's adapters, and then the classifiers' weights on what they give."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from spacy_treealign import InputError
from spacy_treealign.classifier.bundled import WEIGHTS
from spacy_treealign.training.adapters import train_adapters
from spacy_treealign.training.bundle import rebuild


def main(
    corpora: Annotated[Path, typer.Argument(help="The folder with data/ and bench/ in it.")],
    adapters: Annotated[
        bool, typer.Option(help="This part needs the extra [transformers].")
    ] = True,
) -> None:
    try:
        if adapters:
            train_adapters(corpora)
        rebuild(corpora, WEIGHTS)
    except InputError as error:
        sys.exit(f"Error: {error}")
    print(f"Rebuilt the weights in {WEIGHTS}")


if __name__ == "__main__":
    typer.run(main)
