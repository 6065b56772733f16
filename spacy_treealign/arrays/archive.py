"""The stored form of weights: JSON and plain arrays in one zip file. Loading runs no code."""

import io
import json
import zipfile
import zlib
from collections.abc import Callable
from os import PathLike
from typing import Any

import numpy as np

from ..errors import InputError

VERSION = 3
_INDEX = "model.json"
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, LookupError, TypeError, ValueError)


def pack(state: dict[str, Any]) -> bytes:
    """Nested plain data with arrays in it. Equal states give equal bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:

        def write(name: str, data: bytes) -> str:
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
            return name

        def put_aside(array: np.ndarray) -> dict[str, str]:
            np.save(data := io.BytesIO(), array, allow_pickle=False)
            return {"$array": write(f"{len(archive.filelist)}.npy", data.getvalue())}

        write(_INDEX, json.dumps({"version": VERSION} | state, default=put_aside).encode())
    return buffer.getvalue()


def unpack[T](
    data: bytes, build: Callable[[dict[str, Any]], T], path: PathLike[str] | str | None = None
) -> T:
    """Build an object from packed state. `path` is for the error if that fails."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:

            def take_back(value: dict[str, Any]) -> Any:
                if "$array" not in value:
                    return value
                return np.load(io.BytesIO(archive.read(value["$array"])), allow_pickle=False)

            state = json.loads(archive.read(_INDEX), object_hook=take_back)
        if state["version"] > VERSION:
            raise InputError(
                f"the model has format version {state['version']}, and this release reads up to "
                f"{VERSION}. Upgrade spacy_treealign."
            )
        return build(state)
    except InputError as error:
        raise InputError(error.cause, path) from error
    except (*_DAMAGE, AttributeError, NotImplementedError, RuntimeError) as error:
        raise InputError(
            f"the model is damaged ({error}). Copy or train it again.", path
        ) from error
