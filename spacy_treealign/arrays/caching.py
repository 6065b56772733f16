"""The place for what is slow to make and can be made again, such as compiled code."""

import os
from functools import cache
from pathlib import Path
from tempfile import TemporaryFile

from platformdirs import user_cache_path

CACHE_VARIABLE = "TREEALIGN_CACHE"


@cache
def cache_folder(name: str) -> Path | None:
    """A folder of this name in the user's cache, or None if nothing can be written there.

    A shared temporary folder is no substitute: whoever can write compiled code there could run it.
    """
    folder = Path(os.environ.get(CACHE_VARIABLE) or user_cache_path("spacy_treealign"), name)
    if folder.parts[0] == "~":  # the user has no home
        return None
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return folder
