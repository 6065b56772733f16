"""A pretrained BERT's files: finding them, and reading no more of them than is needed."""

import json
import math
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from ...errors import InputError

LABSE = "sentence-transformers/LaBSE"
REVISIONS = {LABSE: "836121a0533e5664b21c7aacc5d22951f2b8b25b"}
WORD_TABLE = "embeddings.word_embeddings.weight"

_FLOATS = {"F32": "<f4", "F16": "<f2"}
_OLD_NAMES = {"LayerNorm.gamma": "LayerNorm.weight", "LayerNorm.beta": "LayerNorm.bias"}
_KEPT_ROWS = 2**14  # of the word table; 50 MB in LaBSE
_SIZE_BYTES = 8  # a safetensors file starts with the size of its JSON header


class NotPlainBertError(Exception):
    """The model may be sound, but it takes transformers to run it."""


def located(encoder: str, file: str) -> Path:
    """A file of a folder or a hub model. The hub is asked only for what is not here yet."""
    if Path(encoder).is_dir():
        path = Path(encoder, file)
    else:
        from huggingface_hub import try_to_load_from_cache

        known = try_to_load_from_cache(encoder, file, revision=REVISIONS.get(encoder))
        if known is None:
            return _downloaded(encoder, file)
        path = Path(known) if isinstance(known, str) else Path()  # else known to be absent
    if not path.is_file():
        raise FileNotFoundError(f"it has no {file}")
    return path


def _downloaded(encoder: str, file: str) -> Path:
    from huggingface_hub import hf_hub_download
    from huggingface_hub.errors import EntryNotFoundError, LocalEntryNotFoundError

    try:
        return Path(hf_hub_download(encoder, file, revision=REVISIONS.get(encoder)))
    except LocalEntryNotFoundError as error:
        raise ConnectionError("it is not on this machine, and the hub did not answer") from error
    except EntryNotFoundError as error:
        raise FileNotFoundError(f"it has no {file}") from error


class Checkpoint:
    """A BERT with safetensors weights, under the tensor names of transformers' `BertModel`.

    Args:
        encoder: A hub name or a folder.

    Raises:
        NotPlainBertError: It has another architecture, or other files.
    """

    def __init__(self, encoder: str) -> None:
        self.config: dict[str, Any] = json.loads(located(encoder, "config.json").read_bytes())
        plain = {"model_type": "bert", "hidden_act": "gelu", "position_embedding_type": "absolute"}
        for key, value in plain.items():
            if self.config.get(key, value) != value:
                raise NotPlainBertError(f"its {key} is {self.config[key]!r}")
        try:
            self.tokenizer_file = located(encoder, "tokenizer.json")
            self.weights_file = located(encoder, "model.safetensors")
        except FileNotFoundError as error:
            raise NotPlainBertError(error) from error
        self._start, header = _header(self.weights_file)
        self._rows: dict[int, bytes] = {}
        self._entries = {_plain_name(name): entry for name, entry in header.items()}
        if self._entries.get(WORD_TABLE, {}).get("dtype") not in _FLOATS:
            raise NotPlainBertError("its weights are not BERT's in 16 or 32 bits")

    def tensor(self, name: str) -> np.ndarray:
        """A whole tensor, as float32."""
        start, dtype, shape = self._place(name)
        values = np.fromfile(self.weights_file, dtype, math.prod(shape), offset=start)
        return values.reshape(shape).astype(np.float32, copy=False)

    def embeddings(self, ids: Sequence[int] | np.ndarray) -> np.ndarray:
        """(*ids.shape, width) float32 rows of the word table, which is 1.5 GB in LaBSE.

        They are read one by one: a memory map would keep each row's neighbours resident too.
        """
        start, dtype, (_, width) = self._place(WORD_TABLE)
        size, numbers = width * np.dtype(dtype).itemsize, np.ravel(ids).tolist()
        if len(self._rows) > _KEPT_ROWS:
            self._rows = {}
        rows = self._rows
        with self.weights_file.open("rb", buffering=0) as file:
            for number in set(numbers).difference(rows):
                file.seek(start + number * size)
                rows[number] = file.read(size)
        table = np.frombuffer(bytearray().join(map(rows.__getitem__, numbers)), dtype)
        return table.astype(np.float32, copy=False).reshape(*np.shape(ids), width)

    def position_embeddings(self) -> np.ndarray:
        """(positions, width): what is added to the embeddings of a single text's pieces."""
        first_text = self.tensor("embeddings.token_type_embeddings.weight")[0]
        return self.tensor("embeddings.position_embeddings.weight") + first_text

    def _place(self, name: str) -> tuple[int, str, list[int]]:
        entry = self._entries[name]
        return self._start + entry["data_offsets"][0], _FLOATS[entry["dtype"]], entry["shape"]


def _header(path: Path) -> tuple[int, dict[str, Any]]:
    """Where a safetensors file's data start, and the place, type and shape of each tensor."""
    with path.open("rb") as file, suppress(ValueError):
        start = _SIZE_BYTES + int.from_bytes(file.read(_SIZE_BYTES), "little")
        data = path.stat().st_size - start
        header = json.loads(file.read(start - _SIZE_BYTES)) if data > 0 else {}
        header.pop("__metadata__", None)
        if max(entry["data_offsets"][1] for entry in header.values()) == data:
            return start, header
    raise InputError(f"the encoder's {path.name} is damaged. Delete it and fetch it again.", path)


def _plain_name(name: str) -> str:
    for old, new in _OLD_NAMES.items():
        name = name.replace(old, new)
    return name.removeprefix("bert.")
