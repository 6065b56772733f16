"""From options to the settings and the aligner that they describe."""

from __future__ import annotations

import json
import runpy
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..errors import InputError

if TYPE_CHECKING:
    from ..aligner import Aligner
    from ..settings import Settings


def run_code(files: list[Path] | None) -> None:
    for file in files or ():
        if not file.is_file():
            raise InputError("there is no such Python file", file)
        runpy.run_path(str(file))


def device(gpu_id: int) -> str:
    return f"cuda:{gpu_id}" if gpu_id >= 0 else "cpu"


def _located(encoder: str | None) -> str | None:
    """A folder's full path, which a saved model can follow from anywhere."""
    return str(Path(encoder).resolve()) if encoder and Path(encoder).is_dir() else encoder


def settings_of(
    preset: str | None, assignments: list[str] | None, encoder: str | None, **named: Any
) -> Settings:
    from ..settings import Settings

    changes = {}
    for assignment in assignments or ():
        name, equals, text = assignment.partition("=")
        if not equals:
            raise InputError(f"--set takes NAME=VALUE, unlike {assignment!r}")
        if name == "preset":
            raise InputError("give the preset with --preset")
        try:
            changes[name] = json.loads(text)
        except ValueError:
            changes[name] = text
    given = {name: value for name, value in named.items() if value is not None}
    return Settings.of(preset, **{"encoder": _located(encoder)} | changes | given)


def aligner_of(
    model: str | None,
    preset: str | None,
    gpu_id: int = -1,
    *,
    encoder: str | None = None,
    style: str | None = None,
) -> Aligner:
    from ..aligner import Aligner
    from ..models.folders import load_aligner
    from ..models.overrides import overridden

    if model is None:
        aligner = Aligner(settings_of(preset, None, encoder, style=style), device=device(gpu_id))
    else:
        aligner = load_aligner(model, device=device(gpu_id))
        aligner = overridden(
            aligner, {"preset": preset, "style": style, "encoder": _located(encoder)}
        )
    aligner.check_ready()
    return aligner
