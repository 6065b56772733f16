"""Trained models as spaCy pipelines on disk. Reading one does not import spaCy, which is slow."""

from __future__ import annotations

import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from . import __version__
from .errors import InputError

if TYPE_CHECKING:
    from .aligner import Aligner

MODEL_FILE = "model.zip"
_FACTORY = "tree_aligner"


def _components(folder: Path) -> dict[str, dict[str, Any]]:
    from confection import Config

    try:
        return dict(Config().from_disk(folder / "config.cfg")["components"])
    except (ValueError, KeyError) as error:
        cause = str(error).strip().splitlines()[-1]
        raise InputError(f"the config is damaged ({cause})", folder / "config.cfg") from error


def load_aligner(model: str | Path) -> Aligner:
    """The aligner of a pipeline, given as a folder or as the name of an installed package."""
    from importlib.util import find_spec

    from .aligner import Aligner
    from .formats.files import reading

    folder, name = Path(model), str(model)
    if not folder.exists() and name.isidentifier() and (spec := find_spec(name)) and spec.origin:
        found = Path(spec.origin).parent.glob("*/config.cfg")
        folder = next((file.parent for file in found), folder)
    if not (folder / "config.cfg").is_file():
        raise InputError("not a trained model: expected a folder with a config.cfg in it", model)
    for name, config in _components(folder).items():
        if config.get("factory") == _FACTORY:
            with reading(path := folder / name / MODEL_FILE, None) as file:
                aligner = Aligner.from_bytes(file.read(), path)
            named = {key: value for key, value in config.items() if value is not None}
            return aligner.configured(config.get("settings", {}) | named)
    raise InputError(f"this pipeline has no {_FACTORY} component", model)


def check_place(folder: Path) -> None:
    """Refuse to save over anything but an earlier model of ours."""
    if folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
        ours = (folder / "config.cfg").is_file() and list(_components(folder)) == [_FACTORY]
        if not ours:
            raise InputError("this exists and is not a tree aligner model. Choose another.", folder)
    above = next(place for place in (folder, *folder.absolute().parents) if place.exists())
    if not above.is_dir() or not os.access(above, os.W_OK):
        raise InputError(
            f"cannot be written: {above} is not a folder that you can write to", folder
        )


def save_aligner(aligner: Aligner, folder: str | Path) -> None:
    """Save a pipeline that `spacy.load` opens. Other files in the folder stay."""
    import spacy

    from .pipeline import component  # noqa: F401 (importing registers the factory)

    check_place(folder := Path(folder))
    nlp = spacy.blank("xx")
    pipe: Any = nlp.add_pipe(_FACTORY, config={"preset": aligner.settings.preset})
    pipe.aligner, nlp.meta["name"] = aligner, _FACTORY
    nlp.meta["requirements"] = [f"spacy_treealign>={__version__}"]
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder, prefix=".") as scratch:
        nlp.to_disk(scratch)
        for file in [file for file in Path(scratch).rglob("*") if file.is_file()]:
            final = folder / file.relative_to(scratch)
            final.parent.mkdir(exist_ok=True)
            file.replace(final)
