"""Saving an aligner as a spaCy pipeline."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import spacy

from .. import __version__
from ..aligner import Aligner
from ..models.folders import FACTORY, check_place
from . import plugin  # noqa: F401 (importing registers the factory)


def save_aligner(aligner: Aligner, folder: str | Path) -> None:
    """Save a pipeline that `spacy.load` and `load_aligner` open.

    Args:
        aligner: A trained aligner, or one that has only learned word statistics.
        folder: A new or empty folder, or an earlier model's. Other files in it stay.
    """
    check_place(folder := Path(folder))
    nlp = spacy.blank("xx")
    pipe: Any = nlp.add_pipe(FACTORY, config={"preset": aligner.settings.preset})
    pipe.aligner, nlp.meta["name"] = aligner, FACTORY
    nlp.meta["requirements"] = [f"spacy_treealign>={__version__}"]
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder, prefix=".") as scratch:
        nlp.to_disk(scratch)
        for file in [file for file in Path(scratch).rglob("*") if file.is_file()]:
            final = folder / file.relative_to(scratch)
            final.parent.mkdir(exist_ok=True)
            file.replace(final)
