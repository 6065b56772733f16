"""The bundled adapters: small changes to LaBSE's lower layers that suit it to word links.

A file holds, in float16, `NAME.up` and `NAME.down` for each matrix that changes by their product
(LoRA; Hu and others, 2021), and `NAME` for each vector that changes by that much.
"""

from __future__ import annotations

import zlib
from pathlib import Path

import numpy as np

from ...errors import InputError, unknown
from .checkpoint import LABSE, Checkpoint

ADAPTERS = "labse-words.v1"
ADAPTED_LAYER = 5
TEMPERATURE = 2.0  # divides the dot products of adapted pieces before a softmax, as in training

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


def base_of(checkpoint: Checkpoint, layer: int) -> dict[str, str]:
    """An adapter file's metadata, which tells the model that it fits wherever that is kept."""
    last = checkpoint.tensor(f"encoder.layer.{layer - 1}.output.LayerNorm.weight")
    return {"base": f"{layer} layers, {zlib.crc32(last.astype('<f2').tobytes()):08x}"}


class AdaptedWeights:
    """A checkpoint's tensors with the changes of an adapter file."""

    def __init__(self, checkpoint: Checkpoint, layer: int, file: Path) -> None:
        from safetensors import safe_open

        self._checkpoint = checkpoint
        with safe_open(file, "numpy") as stored:
            if not layer or stored.metadata() != base_of(checkpoint, layer):
                raise InputError(
                    f"the adapters {file.stem!r} were trained for another model or layer. The "
                    f"bundled ones fit layer {ADAPTED_LAYER} of {LABSE}: with any other, "
                    "turn `adapters` off."
                )
            names = stored.keys()
            self._changes = {name: stored.get_tensor(name).astype(np.float64) for name in names}

    def tensor(self, name: str) -> np.ndarray:
        """A whole tensor, as float32."""
        changes = self._changes
        if f"{name}.up" in changes:
            change = changes[f"{name}.up"] @ changes[f"{name}.down"]
        else:
            change = changes.get(name, np.zeros(()))
        return (self._checkpoint.tensor(name) + change).astype(np.float32)
