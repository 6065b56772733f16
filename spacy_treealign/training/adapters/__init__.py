"""Training the bundled adapters. Only this needs PyTorch, and imports it when it starts."""

from .recipe import train_adapters

__all__ = ["train_adapters"]
