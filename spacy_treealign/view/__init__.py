"""Pictures of aligned pairs, and a page for browsing and correcting them."""

from .page import write_page
from .picture import html, svg, write_svg

__all__ = ["html", "svg", "write_page", "write_svg"]
