"""Trained models as spaCy pipelines on disk. Reading one does not import spaCy, which is slow."""

import os
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from ..aligner import Aligner
from ..errors import InputError
from ..formats.files import reading
from .overrides import overridden
from .stored import from_bytes

MODEL_FILE = "model.zip"
FACTORY = "tree_aligner"
_NAMED_SETTINGS = ("preset", "style", "features", "search", "threshold", "encoder")


def _components(folder: Path) -> dict[str, dict[str, Any]]:
    from confection import Config

    try:
        return dict(Config().from_disk(folder / "config.cfg")["components"])
    except (ValueError, KeyError) as error:
        cause = str(error).strip().splitlines()[-1]
        raise InputError(f"the config is damaged ({cause})", folder / "config.cfg") from error


def settings_in(config: Mapping[str, Any]) -> dict[str, Any]:
    """The settings that a component's config gives, by their own keys or under `settings`."""
    named = {name: config.get(name) for name in _NAMED_SETTINGS}
    return config.get("settings", {}) | {k: v for k, v in named.items() if v is not None}


def load_aligner(model: str | Path, *, device: str = "cpu") -> Aligner:
    """The aligner of a saved pipeline.

    Args:
        model: The pipeline's folder, or the name of an installed package.
        device: Where the encoder runs: `cpu`, or a GPU such as `cuda:0`.
    """
    folder, name = Path(model), str(model)
    if not folder.exists() and name.isidentifier() and (spec := find_spec(name)) and spec.origin:
        found = Path(spec.origin).parent.glob("*/config.cfg")
        folder = next((file.parent for file in found), folder)
    if not (folder / "config.cfg").is_file():
        raise InputError("not a trained model: expected a folder with a config.cfg in it", model)
    for name, config in _components(folder).items():
        if config.get("factory") == FACTORY:
            with reading(path := folder / name / MODEL_FILE, None) as file:
                aligner = from_bytes(file.read(), path, device=device)
            return overridden(aligner, settings_in(config))
    raise InputError(f"this pipeline has no {FACTORY} component", model)


def check_place(folder: Path) -> None:
    """Refuse to save over anything but an earlier model of ours."""
    if folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
        ours = (folder / "config.cfg").is_file() and list(_components(folder)) == [FACTORY]
        if not ours:
            raise InputError("this exists and is not a tree aligner model. Choose another.", folder)
    above = next(place for place in (folder, *folder.absolute().parents) if place.exists())
    if not above.is_dir() or not os.access(above, os.W_OK):
        raise InputError(
            f"cannot be written: {above} is not a folder that you can write to", folder
        )
