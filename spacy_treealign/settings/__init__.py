"""What decides how an aligner is trained and run."""

from .schema import Settings

__all__ = ["Settings"]
