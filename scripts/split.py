"""Write a treebank's pairs as train.spacy and dev.spacy."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from spacy_treealign import InputError, read_corpus, write_corpus
from spacy_treealign.cli import options
from spacy_treealign.training.selection import usable


def main(
    treebank: Path,
    folder: Path,
    held_out: Annotated[float, typer.Option(min=0, max=1, help="The share for dev.spacy.")] = 0.16,
    word_links: options.WordLinks = None,
    word_link_ids: options.WordLinkIds = None,
) -> None:
    try:
        corpus = read_corpus(treebank, word_links=word_links or (), word_link_ids=word_link_ids)
        pairs = usable(corpus)
        cut = len(pairs) - max(round(held_out * len(pairs)), 1)
        if cut < 1:
            raise InputError(f"holding out {held_out:.0%} leaves no pair to train on", treebank)
        write_corpus(folder / "train.spacy", pairs[:cut], origin=corpus)
        write_corpus(folder / "dev.spacy", pairs[cut:], origin=corpus)
    except InputError as error:
        sys.exit(f"Error: {error}")
    print(f"{cut} pairs for training and {len(pairs) - cut} for evaluation")


if __name__ == "__main__":
    typer.run(main)
