"""Building the bundled weights, which know numbers only: no label and no word."""

from .building import rebuild

__all__ = ["rebuild"]
