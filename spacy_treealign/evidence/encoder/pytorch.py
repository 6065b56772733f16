"""Running an encoder of any other architecture, through transformers."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import numpy as np
import torch
from transformers import AutoConfig, AutoModel, AutoTokenizer
from transformers.utils import logging

from ...errors import InputError


class TorchNetwork:
    """A model's lower layers, in full precision."""

    def __init__(self, name: str, layer: int, device: str, threads: int) -> None:
        if device != "cpu" and (torch.device(device).index or 0) >= torch.cuda.device_count():
            raise InputError(f"PyTorch finds no GPU {device} on this machine")
        config = AutoConfig.from_pretrained(name, trust_remote_code=False)
        self.layers: int = config.num_hidden_layers
        self.width: int = config.hidden_size
        self.positions: int = config.max_position_embeddings
        config.num_hidden_layers = min(layer, self.layers)
        self._device, self._threads = device, threads
        with torch_threads(threads), _quiet():
            tokenizer = AutoTokenizer.from_pretrained(name, trust_remote_code=False)
            model = AutoModel.from_pretrained(name, config=config, trust_remote_code=False)
            self._model = model.to(device, torch.float32).eval()
        self.tokenizer: str = tokenizer.backend_tokenizer.to_str()

    def states(self, ids: np.ndarray) -> Iterable[np.ndarray]:
        """(pieces, width) for each row of (sentences, pieces) ids, whatever the other rows are."""
        with torch_threads(self._threads), torch.inference_mode():
            # One at a time, since the order of a float product's sums depends on its size.
            rows = torch.tensor(ids, device=self._device).split(1)
            states = [self._model(input_ids=row).last_hidden_state for row in rows]
            return torch.cat(states).cpu().numpy()


@contextmanager
def torch_threads(count: int) -> Iterator[None]:
    """PyTorch computes with so many threads within the block."""
    before = torch.get_num_threads()
    torch.set_num_threads(count)
    try:
        yield
    finally:
        torch.set_num_threads(before)


@contextmanager
def _quiet() -> Iterator[None]:
    """Leaving out the upper layers is no cause for a warning."""
    before = logging.get_verbosity()
    logging.set_verbosity_error()
    try:
        yield
    finally:
        logging.set_verbosity(before)
