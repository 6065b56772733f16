"""The aligner that the component and the command line both call."""

from .base import BATCH, Aligner

__all__ = ["BATCH", "Aligner"]
