"""The weights that come with the package. weights/README.md says what they learned from."""

from functools import cache
from pathlib import Path
from typing import Literal

from ..arrays import archive
from .stage import Classifier

WEIGHTS = Path(__file__).parent.parent / "weights"

# Conventions for linking words. The last is that release's weights, which its stored models keep.
Style = Literal["full", "sparse", "0.2.0"]
STYLES: tuple[Style, ...] = ("full", "sparse")
DEFAULT_STYLE: Style = "full"


def bundle_file(preset: str, style: Style, with_links: bool, shallow: bool) -> Path:
    """Where, within `WEIGHTS`, the weights for this kind of pair are."""
    return Path(style, f"{preset}-{'links' if with_links else 'text'}{'-shallow' * shallow}.npz")


def bundled(
    preset: str, style: Style | None = None, with_links: bool = False, shallow: bool = False
) -> Classifier:
    """A preset's weights for pairs with or without word links, and with such trees."""
    return _read(WEIGHTS / bundle_file(preset, style or DEFAULT_STYLE, with_links, shallow))


@cache
def _read(path: Path) -> Classifier:
    return archive.unpack(path.read_bytes(), Classifier.from_state, path)
