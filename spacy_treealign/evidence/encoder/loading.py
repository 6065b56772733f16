"""An encoder's parts, loaded once a process."""

from __future__ import annotations

import multiprocessing
import os
from collections.abc import Iterable
from importlib.util import find_spec
from typing import TYPE_CHECKING, Protocol

import numpy as np

from ...arrays.cores import default_cores
from ...errors import InputError
from .adapters import adapter_file
from .checkpoint import Checkpoint, NotPlainBertError
from .runtime import OnnxNetwork
from .splitting import OwnTokenizer, WordPieces

if TYPE_CHECKING:
    from .transformer import Transformer

_KEPT = 2  # encoders in a process


class Network(Protocol):
    """The layers of an encoder."""

    width: int  # of a state
    positions: int  # the most pieces that it takes at once

    def states(self, ids: np.ndarray) -> Iterable[np.ndarray]:
        """(pieces, width) for each row of (sentences, pieces) ids, whatever the other rows are."""


Parts = tuple[OwnTokenizer | WordPieces, Network]

# By process. A forked child may neither use nor free its parent's, whose threads it lacks.
_LOADED: dict[int, dict[Transformer, Parts]] = {}


def loaded(encoder: Transformer) -> Parts:
    """What splits the encoder's words, and what gives the states of their pieces."""
    kept = _LOADED.setdefault(os.getpid(), {})
    if (parts := kept.get(encoder)) is None:
        try:
            parts = _load(encoder)
        except InputError:
            raise
        except Exception as error:  # the hub, the runtimes and tokenizers share no narrower class
            reason = str(error).strip().partition("\n")[0]
            raise InputError(
                f"the encoder {encoder.name!r} cannot be loaded ({reason:.200}). Connect to "
                "huggingface.co once, give a folder as the encoder, or use the preset 'fast', "
                "which needs none."
            ) from error
        kept[encoder] = parts
        for oldest in list(kept)[:-_KEPT]:
            kept.pop(oldest, None)
    return parts


def _load(encoder: Transformer) -> Parts:
    adapters = adapter_file(encoder.adapters) if encoder.adapters else None
    threads = encoder.threads or _default_threads()
    try:
        checkpoint = Checkpoint(encoder.name)
    except NotPlainBertError as reason:
        return _load_with_torch(encoder, threads, str(reason))
    _check_layer(encoder, checkpoint.config["num_hidden_layers"])
    network = OnnxNetwork(checkpoint, encoder.layer, adapters, encoder.device, threads)
    if adapters:
        return WordPieces(checkpoint.tokenizer_file), network
    return OwnTokenizer(checkpoint.tokenizer_file.read_text("utf-8")), network


def _load_with_torch(encoder: Transformer, threads: int, reason: str) -> Parts:
    if encoder.adapters:
        raise InputError(f"the encoder {encoder.name!r} takes no `adapters`, since {reason}")
    if not (find_spec("torch") and find_spec("transformers")):
        raise InputError(
            f"the encoder {encoder.name!r} needs PyTorch and transformers, since {reason}. "
            "Install them with: pip install 'spacy_treealign[transformers]'"
        )
    from .pytorch import TorchNetwork

    network = TorchNetwork(encoder.name, encoder.layer, encoder.device, threads)
    _check_layer(encoder, network.layers)
    return OwnTokenizer(network.tokenizer), network


def _check_layer(encoder: Transformer, layers: int) -> None:
    if encoder.layer > layers:
        raise InputError(
            f"the encoder {encoder.name!r} has no layer {encoder.layer}, so set a lower `layer`"
        )


def _default_threads() -> int:
    is_worker = multiprocessing.parent_process() or len(_LOADED) > 1  # and so shares the cores
    return 1 if is_worker else default_cores()
