"""The weights that come with the package. weights/README.md says what they learned from."""

from functools import cache
from pathlib import Path

from ..arrays import archive
from .stage import Classifier

WEIGHTS = Path(__file__).parent.parent / "weights"


def bundle_file(preset: str, with_links: bool, shallow: bool) -> Path:
    """Where, within `WEIGHTS`, the weights for this kind of pair are."""
    return Path(preset, f"{'links' if with_links else 'text'}{'-shallow' * shallow}.npz")


@cache
def bundled(preset: str, with_links: bool, shallow: bool = False) -> Classifier:
    """A preset's weights for pairs with or without word links, and with such trees."""
    path = WEIGHTS / bundle_file(preset, with_links, shallow)
    return archive.unpack(path.read_bytes(), Classifier.from_state, path)
