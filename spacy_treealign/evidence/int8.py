"""Linear layers in 8-bit integers, which double an encoder's speed on x86 processors."""

import warnings

import torch


class _Int8Linear(torch.nn.Module):
    """PyTorch picks one scale for a whole batch, which ties a sentence to its neighbours.

    Each row is therefore stretched to exactly [0, 1] first, and the result stretched back.
    """

    def __init__(self, linear: torch.nn.Linear) -> None:
        super().__init__()
        weight = linear.weight.data
        # 7-bit weights keep AVX2's 16-bit sums from saturating, and leave the inputs all 8 bits.
        scales = weight.abs().amax(dim=1).clamp_min(1e-12) / 63
        zeros = torch.zeros(len(weight), dtype=torch.long)
        rounded = torch.quantize_per_channel(weight, scales.double(), zeros, 0, torch.qint8)
        self.packed = torch.ops.quantized.linear_prepack(rounded, None)
        self.sums = rounded.dequantize().sum(dim=1)
        self.offset = torch.zeros(len(weight)) if linear.bias is None else linear.bias.data

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        low = inputs.amin(dim=-1, keepdim=True)
        extent = inputs.amax(dim=-1, keepdim=True).sub_(low).clamp_min_(1e-12)
        outputs = torch.ops.quantized.linear_dynamic(
            (inputs - low).div_(extent), self.packed, False
        )
        return torch.addcmul(self.offset, outputs, extent, out=outputs).addcmul_(low, self.sums)


def quantise(model: torch.nn.Module) -> None:
    """Replace the model's linear layers, where PyTorch has the fast kernels for it."""
    engine = getattr(getattr(torch.backends, "quantized", None), "engine", None)
    if engine not in ("x86", "fbgemm") or not hasattr(torch, "quantize_per_channel"):
        return
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*deprecated")
        for module in list(model.modules()):
            for name, child in module.named_children():
                if type(child) is torch.nn.Linear:
                    setattr(module, name, _Int8Linear(child))
