"""Learning an aligner from gold links."""

from .trainer import train

__all__ = ["train"]
