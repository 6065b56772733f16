"""Pictures of aligned pairs, and a page for browsing and correcting them."""

from .page import write_page
from .picture import html, svg

__all__ = ["html", "svg", "write_page"]
