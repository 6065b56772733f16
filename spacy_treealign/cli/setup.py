"""From options to the settings and the aligner that they describe."""

from __future__ import annotations

import json
import runpy
import sys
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


def aligner_of(model: str | None, preset: str | None, encoder: str | None = None) -> Aligner:
    from ..aligner import Aligner
    from ..models import load_aligner

    if model is None:
        aligner = Aligner(settings_of(preset, None, encoder))
    else:
        aligner = load_aligner(model).configured({"preset": preset, "encoder": _located(encoder)})
    aligner.check_ready()
    return aligner


def save(aligner: Aligner, folder: Path) -> None:
    """Saving needs spaCy, which would spend seconds on importing torch if it found it."""
    from ..models import save_aligner

    if "torch" not in sys.modules:
        sys.modules["torch"] = None  # type: ignore[assignment]
        try:
            import spacy  # noqa: F401
        finally:
            del sys.modules["torch"]
    save_aligner(aligner, folder)
