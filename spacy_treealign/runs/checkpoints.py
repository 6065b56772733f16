"""The finished shards of a run, kept beside its output until that is complete."""

from __future__ import annotations

import hashlib
import json
import shutil
import zipfile
from collections.abc import Iterable
from pathlib import Path

from ..errors import InputError
from ..formats.files import replacing
from ..formats.pipes import on_disk
from .job import Shard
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

    def _path(self, number: int) -> Path:
        return self.folder / f"{number:08}.zip"

    def load(self, number: int) -> Shard | None:
        """A finished shard. One that a crash has damaged is not finished."""
        try:
            with zipfile.ZipFile(self._path(number)) as archive:
                summary, *chunks = map(archive.read, archive.namelist())
        except (FileNotFoundError, zipfile.BadZipFile):
            return None
        own = json.loads(summary)
        own["skipped"] = [InputError(*error) for error in own["skipped"]]
        return Shard(chunks, Summary(**own))

    def load_model(self) -> bytes:
        """The `model` that made the finished shards, or nothing if there are none."""
        path = self.folder / _MODEL
        return path.read_bytes() if self._manifest.exists() and path.exists() else b""

    def save(self, number: int, shard: Shard) -> None:
        if not self._manifest.exists():
            with replacing(self._manifest) as file:
                file.write(json.dumps(self.signature).encode())
        if self.model:
            with replacing(self.folder / _MODEL) as file:
                file.write(self.model)
            self.model = b""
        with replacing(self._path(number)) as file, zipfile.ZipFile(file, "w") as archive:
            skipped = [error.args for error in shard.summary.skipped]
            plain = vars(shard.summary) | {"skipped": skipped}
            archive.writestr("summary.json", json.dumps(plain, default=str))
            for part, chunk in enumerate(shard.chunks):
                archive.writestr(str(part), chunk)

    def remove(self) -> None:
        if self._manifest.exists():
            shutil.rmtree(self.folder)
