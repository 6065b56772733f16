"""Treebanks inside a link file, so that one saved from the page works wherever it is taken.

They stand before <alignments>, as gzipped TIGER-XML in Base64, cut into several elements.
"""

import base64
import shutil
import weakref
from collections.abc import Iterator
from pathlib import Path
from tempfile import mkdtemp

from ...errors import InputError
from ...trees.pair import SIDES
from .. import markup

TAG = "enclosed-trees"
VERSION = "1"
_PIECE = 1 << 20  # bytes in one element; libxml2 refuses a text of over 10 MB


def render(side: str, packed: bytes) -> Iterator[str]:
    """The elements that hold one side's gzipped treebank."""
    for start in range(0, len(packed), _PIECE):
        text = base64.b64encode(packed[start : start + _PIECE]).decode()
        yield f'<{TAG} version="{VERSION}" side="{side}">{text}</{TAG}>\n'


class Enclosed:
    """The treebanks of a link file by side, as files that last as long as this object."""

    def __init__(self, path: Path) -> None:
        self.files: dict[str, Path] = {}
        for element in markup.elements(path, TAG, "align", "sen-align"):
            if markup.name(element) != TAG:
                break
            side, line = element.get("side"), element.sourceline
            if element.get("version") != VERSION or side not in SIDES:
                cause = "its trees were enclosed by a later release. Upgrade spacy-treealign."
                raise InputError(cause, path, line)
            try:
                piece = base64.b64decode(element.text or "")
            except ValueError as error:
                raise InputError("the enclosed trees are damaged", path, line) from error
            if not self.files:
                folder = mkdtemp()
                weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
            file = Path(folder, f"{path.stem}.{side}.xml.gz")
            with self.files.setdefault(side, file).open("ab") as packed:
                packed.write(piece)
