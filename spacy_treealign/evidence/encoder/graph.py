"""BERT's lower layers as an ONNX graph, from the embeddings of word pieces to their states."""

from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from .adapters import AdaptedWeights

_FUSED = "com.microsoft"  # the domain of ONNX Runtime's own operators
_OPSETS = {"": 17, _FUSED: 1}
_IR_VERSION = 8  # that of opset 17
# 7-bit weights keep AVX2's 16-bit sums from saturating, and leave the inputs all 8 bits.
_WEIGHT_STEPS = 63
_INPUT_STEPS = 255
_TINY = 1e-12


def bert_graph(weights: AdaptedWeights, *, integers: bool) -> bytes:
    """A model from `embeddings` to `states`, both (sentences, pieces, width).

    Args:
        weights: The layers to run.
        integers: Whether to multiply by the weights in 8 bits, which suits a CPU.
    """
    graph = _BertGraph(weights, integers)
    states = graph.embedded("embeddings", weights.checkpoint.position_embeddings())
    for layer in range(weights.layers):
        name = f"encoder.layer.{layer}"
        states = graph.attended(states, name)
        if layer not in weights.attention_only:
            states = graph.fed_forward(states, name)
        states = graph.normalised(states, f"{name}.output")
    return graph.serialised(states)


class _BertGraph:
    """Methods take and return the names of values. Between layers these are (pieces, width)."""

    def __init__(self, weights: AdaptedWeights, integers: bool) -> None:
        self.config, self.tensor = weights.checkpoint.config, weights.tensor
        self.integers = integers
        self.nodes: list[Any] = []
        self.constants: list[Any] = []
        self.flat = np.array([-1, self.config["hidden_size"]], np.int64)
        self.sentences = self.node("Shape", "embeddings", end=2)

    def node(self, operator: str, *inputs: str | np.ndarray | np.generic, **attributes: Any) -> str:
        names = [value if isinstance(value, str) else self.constant(value) for value in inputs]
        output = f"{operator}{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, names, [output], output, **attributes))
        return output

    def constant(self, value: np.ndarray | np.generic) -> str:
        name = f"constant{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.asarray(value), name))
        return name

    def by_sentence(self, rows: str) -> str:
        shape = self.node("Concat", self.sentences, np.array([-1], np.int64), axis=0)
        return self.node("Reshape", rows, shape)

    def embedded(self, words: str, table: np.ndarray) -> str:
        length = self.node("Shape", words, start=1, end=2)
        summed = self.node("Add", words, self.node("Slice", table, np.zeros(1, np.int64), length))
        return self.normalised(self.node("Reshape", summed, self.flat), "embeddings")

    def attended(self, states: str, name: str) -> str:
        names = [f"{name}.attention.self.{part}" for part in ("query", "key", "value")]
        together = self.by_sentence(self.linear(self.linear_input(states), *names))
        parts = [f"{together}.{part}" for part in range(len(names))]
        self.nodes.append(helper.make_node("Split", [together], parts, axis=2))
        heads = self.config["num_attention_heads"]
        mixed = self.node("MultiHeadAttention", *parts, num_heads=heads, domain=_FUSED)
        states = self.added(states, self.node("Reshape", mixed, self.flat), f"{name}.attention")
        return self.normalised(states, f"{name}.attention.output")

    def fed_forward(self, states: str, name: str) -> str:
        wide = self.linear(self.linear_input(states), f"{name}.intermediate.dense")
        return self.added(states, self.node("Gelu", wide, domain=_FUSED), name)

    def added(self, states: str, update: str, name: str) -> str:
        update = self.linear(self.linear_input(update), f"{name}.output.dense")
        return self.node("Add", states, update)

    def normalised(self, states: str, name: str) -> str:
        scale, shift = (self.tensor(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        epsilon = float(self.config.get("layer_norm_eps", _TINY))
        return self.node("LayerNormalization", states, scale, shift, epsilon=epsilon)

    def linear_input(self, rows: str) -> tuple[str, ...]:
        """Bytes, a step for each row, and [offset, 1]: rows = step * bytes + offset.

        The runtime's own quantisers take one step for a whole batch, which would tie a sentence's
        vectors to its neighbours.
        """
        if not self.integers:
            return (rows,)
        low = self.node("Min", self.node("ReduceMin", rows, axes=[1]), np.float32(0))
        high = self.node("Max", self.node("ReduceMax", rows, axes=[1]), np.float32(_TINY))
        step = self.node("Div", self.node("Sub", high, low), np.float32(_INPUT_STEPS))
        lowest = self.node("Round", self.node("Div", low, step))
        zero = self.node("Cast", self.node("Neg", lowest), to=TensorProto.UINT8)
        by_row = [self.node("Reshape", value, np.array([-1], np.int64)) for value in (step, zero)]
        offset = self.node("Mul", lowest, step)
        with_one = self.node("Pad", offset, np.array([0, 0, 0, 1], np.int64), np.float32(1))
        return self.node("QuantizeLinear", rows, *by_row, axis=0), step, with_one

    def linear(self, rows: tuple[str, ...], *names: str) -> str:
        """The outputs of these linear layers, side by side."""
        weight, bias = (
            np.concatenate([self.tensor(f"{name}.{part}") for name in names]).T
            for part in ("weight", "bias")
        )
        if not self.integers:
            return self.node("Gemm", *rows, weight, bias)
        rounded, step, offset = rows
        steps = np.abs(weight).max(axis=0).clip(_TINY) / np.float32(_WEIGHT_STEPS)
        whole = np.rint(weight / steps)
        product = self.node(
            "MatMulIntegerToFloat",
            *(rounded, whole.astype(np.int8), np.float32(1), steps),
            domain=_FUSED,
        )
        shifts = np.stack([whole.sum(axis=0) * steps, bias])
        return self.node("Gemm", offset, shifts, self.node("Mul", product, step))

    def serialised(self, states: str) -> bytes:
        self.nodes.append(helper.make_node("Identity", [self.by_sentence(states)], ["states"]))
        shape = ["sentences", "pieces", self.config["hidden_size"]]
        given, result = (
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, shape)]
            for name in ("embeddings", "states")
        )
        model = helper.make_model(
            helper.make_graph(self.nodes, "bert", given, result, self.constants),
            opset_imports=[helper.make_opsetid(*opset) for opset in _OPSETS.items()],
            ir_version=_IR_VERSION,
        )
        return model.SerializeToString()
