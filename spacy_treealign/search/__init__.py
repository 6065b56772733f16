"""From the probabilities of node pairs to links."""

from .strategy import Search, Threshold

__all__ = ["Search", "Threshold"]
