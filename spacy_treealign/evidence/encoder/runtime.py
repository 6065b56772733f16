"""Running a BERT on ONNX Runtime."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from ...errors import InputError
from .adapters import AdaptedWeights
from .checkpoint import Checkpoint
from .prepared import prepared

_GRAPH_VERSION = 2  # raise it with any change in `graph`, or users keep their cached one
_CPU, _CUDA = "CPUExecutionProvider", "CUDAExecutionProvider"
_CPU_BATCH, _GPU_BATCH = 256, 512  # word pieces
_ERRORS_ONLY = 3  # a level of the runtime's log


class OnnxNetwork:
    """A checkpoint's lower layers, with any adapters merged into their weights."""

    def __init__(
        self, checkpoint: Checkpoint, layer: int, adapters: Path | None, device: str, threads: int
    ) -> None:
        self.width: int = checkpoint.config["hidden_size"]
        self.positions: int = checkpoint.config["max_position_embeddings"]
        self._checkpoint = checkpoint
        self._floats = device != "cpu"

        def build() -> bytes:
            from .graph import bert_graph

            weights = AdaptedWeights(checkpoint, layer, adapters)
            return bert_graph(weights, integers=not self._floats)

        provider = _provider(device)
        name = f"graph{_GRAPH_VERSION}-{layer}-layers-{'float32' if self._floats else 'int8'}"
        sources = [checkpoint.weights_file, *([adapters] if adapters else [])]
        self._session = _session(prepared(name, sources, build), provider, threads)
        if provider[0] not in self._session.get_providers():  # it would use the CPU in silence
            raise InputError(f"ONNX Runtime finds no GPU {device} on this machine")

    def states(self, ids: np.ndarray) -> Iterable[np.ndarray]:
        """(pieces, width) for each row of (sentences, pieces) ids, whatever the other rows are."""
        size = max(1, (_GPU_BATCH if self._floats else _CPU_BATCH) // ids.shape[1])
        for first in range(0, len(ids), size):
            batch = ids[first : first + size]
            # The order of a float product's sums depends on its size, so such batches are filled.
            filled = np.resize(batch, (size, ids.shape[1])) if self._floats else batch
            given = {"embeddings": self._checkpoint.embeddings(filled)}
            yield from self._session.run(None, given)[0][: len(batch)]


def _runtime() -> Any:
    # Its wheels report their use to Microsoft, unless this is set before they are imported.
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime

    return onnxruntime


def _provider(device: str) -> tuple[str, dict[str, str]]:
    if device == "cpu":
        return _CPU, {}
    if _CUDA not in _runtime().get_available_providers():
        raise InputError(
            f"ONNX Runtime finds no GPU {device} on this machine. For an NVIDIA GPU, uninstall "
            "onnxruntime and install 'onnxruntime-gpu[cuda,cudnn]'."
        )
    _runtime().preload_dlls()  # or it would miss the CUDA libraries that pip has installed
    return _CUDA, {"device_id": device.partition(":")[2] or "0"}


def _session(graph: bytes, provider: tuple[str, dict[str, str]], threads: int) -> Any:
    runtime = _runtime()
    options = runtime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = _ERRORS_ONLY
    options.enable_mem_pattern = False  # it would keep a plan for each shape of batch
    options.add_session_config_entry("session.force_spinning_stop", "1")  # idle between batches
    return runtime.InferenceSession(graph, options, providers=[provider])
