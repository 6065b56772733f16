"""Pictures of aligned pairs, and a page for browsing and correcting them."""

from .page import Hit, write_hits_page, write_page
from .picture import html, svg

__all__ = ["Hit", "html", "svg", "write_hits_page", "write_page"]
