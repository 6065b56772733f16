"""BERT's lower layers with trainable adapters, written for speed on one CPU core.

Sentences are laid end to end with no padding, and the frozen weights are bfloat16.
"""

from collections.abc import Sequence

import numpy as np
import torch
from torch.nn import functional

from ...evidence.encoder.checkpoint import Checkpoint

_DROPOUT = 0.1
_MASK_SIZE = 2**23  # drawing a new dropout mask each time would cost a third of a step
_ROWS = 64  # batches are filled to a multiple of this, since each new shape compiles a kernel
_GAIN_RATE = 3  # the gains of the last states learn so much faster than the other weights


class _AdaptedLinear(torch.nn.Module):
    """x (weight + up @ down)' + bias, of which only `up` and `down` learn."""

    def __init__(self, checkpoint: Checkpoint, name: str, rank: int) -> None:
        super().__init__()
        self.weight, self.bias = (t.bfloat16() for t in _weight_and_bias(checkpoint, name))
        outputs, inputs = self.weight.shape
        self.down = torch.nn.Parameter(torch.randn(rank, inputs) / (3 * inputs) ** 0.5)
        self.up = torch.nn.Parameter(torch.zeros(outputs, rank))

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        rows = rows.bfloat16()
        frozen = functional.linear(rows, self.weight, self.bias)
        return frozen.addmm(functional.linear(rows, self.down.bfloat16()), self.up.bfloat16().T)


class AdaptedBert(torch.nn.Module):
    """The first `layers` of a checkpoint, with adapters of this rank on each linear layer."""

    def __init__(
        self, checkpoint: Checkpoint, layers: int, rank: int, attention_only: Sequence[int] = ()
    ) -> None:
        super().__init__()
        self.checkpoint = checkpoint
        self.names = [f"encoder.layer.{layer}" for layer in range(layers)]
        attention = [f"attention.self.{part}" for part in ("query", "key", "value")]
        attention.append("attention.output.dense")
        whole = [*attention, "intermediate.dense", "output.dense"]
        self.linears = {
            f"{name}.{part}": _AdaptedLinear(checkpoint, f"{name}.{part}", rank)
            for layer, name in enumerate(self.names)
            for part in (attention if layer in attention_only else whole)
        }
        self.adapters = torch.nn.ModuleList(self.linears.values())
        places = [f"{n}.{part}" for n in self.names for part in ("attention.output", "output")]
        self.norms = {
            name: _weight_and_bias(checkpoint, f"{name}.LayerNorm")
            for name in ("embeddings", *places)
        }
        self.positions = torch.from_numpy(checkpoint.position_embeddings())
        self.log_gains = torch.nn.Parameter(torch.zeros(checkpoint.config["hidden_size"]))
        self.mask = ((torch.rand(_MASK_SIZE) > _DROPOUT) / (1 - _DROPOUT)).bfloat16()

    def forward(self, sentences: Sequence[list[int]]) -> list[torch.Tensor]:
        """(pieces, width) for each sentence, whose ids start with [CLS] and end with [SEP]."""
        filler = [0] * (_ROWS - sum(map(len, sentences)) % _ROWS)
        lengths = [len(ids) for ids in (*sentences, filler)]
        words = self.checkpoint.embeddings(np.concatenate([*sentences, filler]))
        states = torch.from_numpy(words) + torch.cat([self.positions[:n] for n in lengths])
        states = self._dropped(self._normalised(states, "embeddings"))
        for name in self.names:
            mixed = self._attended(states.bfloat16(), name, lengths)
            states = self._added(states, mixed, f"{name}.attention")
            states = self._normalised(states, f"{name}.attention.output")
            if widen := self.linears.get(f"{name}.intermediate.dense"):
                states = self._added(states, functional.gelu(widen(states)), name)
            states = self._normalised(states, f"{name}.output")
        return [own[1:-1] for own in (states * self._gains()).split(lengths)[:-1]]

    def changes(self) -> dict[str, np.ndarray]:
        """What was learned, as the tensors of an adapter file."""
        changes: dict[str, torch.Tensor] = {}
        for name, linear in self.linears.items():
            changes |= {f"{name}.weight.up": linear.up, f"{name}.weight.down": linear.down}
        last = f"{self.names[-1]}.output"
        for part, values in zip(("weight", "bias"), self.norms[last]):
            changes[f"{last}.LayerNorm.{part}"] = values * (self._gains() - 1)
        return {name: values.detach().half().numpy() for name, values in changes.items()}

    def _gains(self) -> torch.Tensor:
        return (_GAIN_RATE * self.log_gains).exp()

    def _attended(self, states: torch.Tensor, name: str, lengths: list[int]) -> torch.Tensor:
        parts = [self.linears[f"{name}.attention.self.{p}"] for p in ("query", "key", "value")]
        heads, mixed = self.checkpoint.config["num_attention_heads"], []
        for own in torch.cat([part(states) for part in parts], dim=1).float().split(lengths):
            query, key, value = own.view(len(own), 3, heads, -1).permute(1, 2, 0, 3).unbind()
            weights = (query.bmm(key.mT) / key.shape[-1] ** 0.5).softmax(dim=-1)
            mixed.append(weights.bmm(value).transpose(0, 1).flatten(1))
        return torch.cat(mixed)

    def _added(self, states: torch.Tensor, update: torch.Tensor, name: str) -> torch.Tensor:
        return states + self._dropped(self.linears[f"{name}.output.dense"](update))

    def _normalised(self, states: torch.Tensor, name: str) -> torch.Tensor:
        epsilon = self.checkpoint.config["layer_norm_eps"]
        return functional.layer_norm(states, states.shape[1:], *self.norms[name], eps=epsilon)

    def _dropped(self, values: torch.Tensor) -> torch.Tensor:
        if not self.training:
            return values
        start = int(torch.randint(_MASK_SIZE - values.numel(), ()))
        return values * self.mask[start : start + values.numel()].view(values.shape)


def _weight_and_bias(checkpoint: Checkpoint, name: str) -> tuple[torch.Tensor, torch.Tensor]:
    weight, bias = (checkpoint.tensor(f"{name}.{part}") for part in ("weight", "bias"))
    return torch.from_numpy(weight), torch.from_numpy(bias)
