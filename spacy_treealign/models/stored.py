"""An aligner as the bytes of a `model.zip`."""

from dataclasses import asdict
from functools import partial
from typing import Any

from ..aligner import Aligner
from ..arrays import archive
from ..classifier.stage import Classifier
from ..evidence.lexicon import Lexicon
from ..formats.files import AnyPath
from ..search import Search
from ..settings import Settings


def to_bytes(aligner: Aligner) -> bytes:
    """Its settings, weights and word statistics. Equal aligners give equal bytes."""
    return archive.pack(
        {
            "settings": asdict(aligner.settings),
            "search": asdict(aligner.search),
            "classifier": aligner.classifier and aligner.classifier.state(),
            "unaided": aligner.unaided and aligner.unaided.state(),
            "stand_in": aligner.stand_in,
            "lexicon": aligner.lexicon.state(),
        }
    )


def from_bytes(data: bytes, path: AnyPath | None = None, *, device: str = "cpu") -> Aligner:
    """The inverse of `to_bytes`, for any format version. `path` is for error messages."""
    return archive.unpack(data, partial(_from_state, device=device), path)


def _from_state(state: dict[str, Any], device: str) -> Aligner:
    stored: Any = {k: tuple(v) if isinstance(v, list) else v for k, v in state["settings"].items()}
    if state["version"] < 3:  # such a model goes on giving the links that it gave
        stored |= {"phrases": "parsed", "style": "0.2.0" if stored["bundled"] else None}
    lexicon = Lexicon.from_state(state["lexicon"])
    aligner = Aligner(Settings(**stored), lexicon=lexicon, device=device)
    aligner.search = Search(**state["search"])
    aligner.classifier = state["classifier"] and Classifier.from_state(state["classifier"])
    aligner.unaided = state.get("unaided") and Classifier.from_state(state["unaided"])
    aligner.stand_in = state.get("stand_in")
    if state["version"] < 3 and aligner.classifier and aligner.settings.fits_bundle:
        # Such a model does not say what it was trained on, but its labels of phrases have odd ids.
        tables = aligner.classifier.passes[-1].tables
        aligner.stand_in = "0.2.0" if any((own.rows % 2).any() for own in tables) else None
    return aligner
