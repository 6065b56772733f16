"""The finished shards of a run, kept beside its output until that is complete."""

import hashlib
import json
import shutil
import zipfile
from collections.abc import Iterable
from pathlib import Path

from ..errors import InputError
from ..formats.files import replacing
from ..formats.pipes import on_disk
from .shards import Shard
from .summary import Summary

VERSION = 3
_MODEL = "model.zip"


def digest(parts: Iterable[bytes | Path]) -> str:
    """A hash of these bytes and of these files' contents."""
    total = hashlib.sha256()
    for part in parts:
        if isinstance(part, bytes):
            total.update(part)
        else:
            with open(on_disk(part), "rb") as file:
                while block := file.read(1 << 20):
                    total.update(block)
        total.update(b"\0")
    return total.hexdigest()


class Checkpoints:
    """`signature` has a hash of each thing that decides the output, by the name users know."""

    def __init__(self, output: Path, signature: dict[str, str]) -> None:
        self.folder = output.with_name(f"{output.name}.shards")
        self.signature = {"shard format": str(VERSION)} | signature
        self._manifest = self.folder / "run.json"
        self.model = b""  # with the words that it has learned; saved along with the next shard
        if not self.folder.exists():
            return
        try:
            before = json.loads(self._manifest.read_text())
        except (OSError, ValueError) as error:
            cause = "this is in the way, and holds no run to resume. Move or delete it."
            raise InputError(cause, self.folder) from error
        if changed := [name for name, own in self.signature.items() if before.get(name) != own]:
            raise InputError(
                f"cannot resume: the {' and the '.join(changed)} changed since these shards were "
                "made. Delete this folder to start again.",
                self.folder,
            )

    def load_parts(self, name: str) -> list[bytes] | None:
        """What was saved under a name. What a crash has damaged was not saved."""
        try:
            with zipfile.ZipFile(self.folder / f"{name}.zip") as archive:
                return [*map(archive.read, archive.namelist())]
        except FileNotFoundError, zipfile.BadZipFile:
            return None

    def save_parts(self, name: str, parts: Iterable[bytes]) -> None:
        if not self._manifest.exists():
            with replacing(self._manifest) as file:
                file.write(json.dumps(self.signature).encode())
        if self.model:
            with replacing(self.folder / _MODEL) as file:
                file.write(self.model)
            self.model = b""
        with replacing(self.folder / f"{name}.zip") as file, zipfile.ZipFile(file, "w") as archive:
            for number, part in enumerate(parts):
                archive.writestr(str(number), part)

    def load(self, number: int) -> Shard | None:
        """A finished shard."""
        if (parts := self.load_parts(f"{number:08}")) is None:
            return None
        own = json.loads(parts[0])
        own["skipped"] = [InputError(*error) for error in own["skipped"]]
        return Shard(parts[1:], Summary(**own))

    def save(self, number: int, result: Shard) -> None:
        plain = vars(result.summary) | {"skipped": [own.args for own in result.summary.skipped]}
        self.save_parts(f"{number:08}", [json.dumps(plain, default=str).encode(), *result.chunks])

    def load_model(self) -> bytes:
        """The `model` that made the finished shards, or nothing if there are none."""
        path = self.folder / _MODEL
        return path.read_bytes() if self._manifest.exists() and path.exists() else b""

    def remove(self) -> None:
        if self._manifest.exists():
            shutil.rmtree(self.folder)
