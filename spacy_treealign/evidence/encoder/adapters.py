"""The bundled adapters: small changes to LaBSE's lower layers that suit it to word links.

A file holds, in float16, `NAME.up` and `NAME.down` for each matrix that changes by their product
(LoRA; Hu and others, 2021), and `NAME` for each vector that changes by that much. Its
metadata name the model, and the layers whose feed-forward part is left out.
"""

import zlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from ...errors import InputError, unknown
from .checkpoint import LABSE, Checkpoint, NotPlainBertError

ADAPTERS = "labse-words.v1"
ADAPTED_LAYER = 6
TEMPERATURE = 3.0  # divides the dot products of adapted pieces before a softmax, as in training

FOLDER = Path(__file__).parents[2] / "weights" / "adapters"
SUFFIX = ".safetensors"


def adapter_file(name: str) -> Path:
    """The file of bundled adapters, or the path of one that `train_adapters` wrote."""
    if name.endswith(SUFFIX):
        return Path(name)
    bundled = {path.stem: path for path in FOLDER.glob(f"*{SUFFIX}")}
    if name not in bundled:
        raise unknown("adapters", name, bundled)
    return bundled[name]


@cache
def is_labse(encoder: str) -> bool:
    """Whether the bundled adapters fit an encoder: it is LaBSE, or a folder with a copy of it."""
    if not Path(encoder).is_dir():
        return encoder.casefold() == LABSE.casefold()
    try:
        checkpoint = Checkpoint(encoder)
        return (
            _base(checkpoint, ADAPTED_LAYER) == _opened(adapter_file(ADAPTERS)).metadata()["base"]
        )
    except NotPlainBertError, OSError, ValueError, KeyError:
        return False  # loading it will say what is wrong, if anything is


def metadata(checkpoint: Checkpoint, layers: int, attention_only: Sequence[int]) -> dict[str, str]:
    """What an adapter file says beside its tensors."""
    return {
        "base": _base(checkpoint, layers),
        "attention_only": " ".join(map(str, attention_only)),
    }


def _base(checkpoint: Checkpoint, layers: int) -> str:
    """Tells the model that adapters fit, wherever it is kept."""
    sample = checkpoint.tensor("embeddings.LayerNorm.weight")
    return f"{layers} layers, {zlib.crc32(sample.astype('<f2').tobytes()):08x}"


def _opened(file: Path) -> Any:
    from safetensors import safe_open

    return safe_open(file, "numpy")


class AdaptedWeights:
    """A checkpoint's lower layers, with the changes of an adapter file if one is given."""

    def __init__(self, checkpoint: Checkpoint, layers: int, file: Path | None = None) -> None:
        self.checkpoint, self.layers = checkpoint, layers
        self.attention_only: list[int] = []  # layers that leave out their feed-forward part
        self._changes: dict[str, np.ndarray] = {}
        if file is None:
            return
        with _opened(file) as stored:
            said, names = stored.metadata() or {}, stored.keys()
            if said.get("base") != _base(checkpoint, layers):
                raise InputError(
                    f"the adapters {file.stem!r} were trained for another model or layer. The "
                    f"bundled ones fit layer {ADAPTED_LAYER} of {LABSE}: with any other, "
                    "turn `adapters` off."
                )
            self.attention_only = [*map(int, said["attention_only"].split())]
            self._changes = {name: stored.get_tensor(name).astype(np.float64) for name in names}

    def tensor(self, name: str) -> np.ndarray:
        """A whole tensor, as float32."""
        changes = self._changes
        if f"{name}.up" in changes:
            change = changes[f"{name}.up"] @ changes[f"{name}.down"]
        else:
            change = changes.get(name, np.zeros(()))
        return (self.checkpoint.tensor(name) + change).astype(np.float32)
