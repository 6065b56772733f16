"""Word vectors from a multilingual transformer."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from ..errors import InputError

_WINDOW = 256  # word pieces; attention costs their square, and a word needs little context
_BATCH = {"cpu": 512, "cuda": 16384}  # word pieces


@dataclass(frozen=True)
class Encoder:
    """A hub name or a folder, run up to `layer`. It is loaded on first use, once a process."""

    name: str
    layer: int
    device: str = "cpu"

    def vectors(self, sentences: Sequence[list[str]]) -> list[np.ndarray]:
        """For each sentence (words, width): the mean of each word's pieces, at unit length.

        A word without pieces, such as white space, keeps its row, which is zero.
        """
        import torch

        tokenizer, model, process = _load(self)
        if process != os.getpid():
            torch.set_num_threads(1)  # OpenMP's threads do not survive a fork
        window = min(_WINDOW, model.config.max_position_embeddings - 4)
        before, after = special_tokens(tokenizer)
        encodings = tokenizer.backend_tokenizer.encode_batch(
            [[word.encode(errors="replace").decode() for word in words] for words in sentences],
            is_pretokenized=True,
            add_special_tokens=False,
        )
        # Only equal lengths share a batch. Padding would let a batch change a sentence's vectors.
        by_length = defaultdict(list)
        for number, encoding in enumerate(encodings):
            pieces, words = encoding.ids, encoding.word_ids
            for span, shares in _windows(len(pieces), window):
                by_length[len(shares)].append((number, words[span], shares, pieces[span]))
        sums = [np.zeros((len(words), model.config.hidden_size), np.float32) for words in sentences]
        for length, windows in by_length.items():
            size = max(1, _BATCH[self.device[:4]] // length)
            for first in range(0, len(windows), size):
                batch = windows[first : first + size]
                ids = torch.tensor(
                    [before + part + after for *_, part in batch], device=self.device
                )
                with torch.inference_mode():
                    states = model(input_ids=ids).last_hidden_state[:, len(before) :][:, :length]
                for (number, words, shares, _), state in zip(batch, states.cpu().numpy()):
                    starts = np.flatnonzero(np.diff(words, prepend=-1))
                    sums[number][np.take(words, starts)] += np.add.reduceat(state * shares, starts)
        return [v / np.maximum(np.linalg.norm(v, axis=1, keepdims=True), 1e-9) for v in sums]


def special_tokens(tokenizer: Any) -> tuple[list[int], list[int]]:
    """The ids that a tokenizer puts before a text, and after it."""
    framed = tokenizer("a", return_special_tokens_mask=True)
    inner = np.flatnonzero(np.equal(framed["special_tokens_mask"], 0))
    return framed["input_ids"][: inner[0]], framed["input_ids"][inner[-1] + 1 :]


def _windows(pieces: int, window: int) -> list[tuple[slice, np.ndarray]]:
    """Overlapping stretches, each with its (pieces, 1) share in their vectors.

    A piece counts most in the window that has it in the middle.
    """
    size = min(window, pieces)
    spans = [slice(n, n + size) for n in (*range(0, pieces - size, window // 2), pieces - size)]
    centrality = np.minimum(np.arange(size), np.arange(size)[::-1]).astype(np.float32) + 1
    totals = np.zeros(pieces, np.float32)
    for span in spans:
        totals[span] += centrality
    return [(span, (centrality / totals[span])[:, None]) for span in spans if pieces]


@lru_cache(maxsize=2)
def _load(encoder: Encoder) -> tuple[Any, Any, int]:
    import torch
    from transformers import AutoConfig, AutoModel, AutoTokenizer
    from transformers.utils import logging

    from .int8 import quantise

    if (
        encoder.device != "cpu"
        and (torch.device(encoder.device).index or 0) >= torch.cuda.device_count()
    ):
        raise InputError(f"PyTorch finds no GPU {encoder.device} on this machine")
    verbosity, bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()  # leaving out the upper layers is no cause for a warning
    try:
        place = _downloaded(encoder.name)
        logging.disable_progress_bar()
        config = AutoConfig.from_pretrained(place, trust_remote_code=False)
        if encoder.layer > config.num_hidden_layers:
            raise ValueError(f"it has no layer {encoder.layer}, so set a lower `layer`")
        config.num_hidden_layers = encoder.layer
        tokenizer = AutoTokenizer.from_pretrained(place, trust_remote_code=False)
        tokenizer.backend_tokenizer.no_truncation()
        tokenizer.backend_tokenizer.no_padding()
        model = AutoModel.from_pretrained(place, config=config, trust_remote_code=False)
    except Exception as error:  # the hub, torch and safetensors share no narrower class
        reason = str(error).strip().partition("\n")[0]
        raise InputError(
            f"the encoder {encoder.name!r} cannot be loaded ({reason:.200}). Connect to "
            "huggingface.co once, give a folder as the encoder, or use the preset 'fast', which "
            "needs none."
        ) from error
    finally:
        logging.set_verbosity(verbosity)
        if bars:
            logging.enable_progress_bar()
    model = model.to(encoder.device, torch.float32).eval().requires_grad_(False)
    if getattr(model, "pooler", None) is not None:
        model.pooler = None
    if encoder.device == "cpu":
        quantise(model)
    return tokenizer, model, os.getpid()


def _downloaded(name: str) -> str:
    """The folder of a model that is on this machine whole, which spares asking the hub."""
    from huggingface_hub import try_to_load_from_cache

    if os.path.isdir(name):
        return name
    needed = ("model.safetensors", "tokenizer.json", "tokenizer_config.json", "config.json")
    files = [try_to_load_from_cache(name, file) for file in needed]
    return os.path.dirname(str(files[0])) if all(isinstance(f, str) for f in files) else name
