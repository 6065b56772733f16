"""Vectors of word pieces from a multilingual transformer, which runs without PyTorch."""

from .adapters import ADAPTED_LAYER, ADAPTERS, TEMPERATURE, is_labse
from .checkpoint import LABSE
from .transformer import Pieces, Transformer

__all__ = ["ADAPTED_LAYER", "ADAPTERS", "LABSE", "TEMPERATURE", "Pieces", "Transformer", "is_labse"]
