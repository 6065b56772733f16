"""Words into the numbered pieces that an encoder reads."""

from __future__ import annotations

import json
from collections.abc import Sequence
from functools import lru_cache
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple, cast

import numpy as np
from tokenizers import Tokenizer, normalizers, pre_tokenizers

from .prepared import prepared
from .recasing import normalised

_CONTINUED = "##"  # starts a piece that does not start a word
_LONGEST_PIECE = 32  # characters; LaBSE's longest has 27
_REMEMBERED_WORDS = 2**16


class PieceIds(NamedTuple):
    """A sentence's pieces."""

    ids: list[int]
    words: list[int]  # the word of each piece


def _encodable(words: list[str]) -> list[str]:
    """Without lone surrogates, which the tokenizers library refuses."""
    return [word.encode(errors="replace").decode() for word in words]


class OwnTokenizer:
    """Text as it is written, split by the model's own tokenizer."""

    def __init__(self, tokenizer: Tokenizer) -> None:
        tokenizer.no_truncation()
        tokenizer.no_padding()
        self._tokenizer = tokenizer
        framed = tokenizer.encode("a")
        inner = np.flatnonzero(np.equal(framed.special_tokens_mask, 0))
        self.before: list[int] = framed.ids[: inner[0]]
        self.after: list[int] = framed.ids[inner[-1] + 1 :]

    def split(self, words: list[str]) -> PieceIds:
        encoding = self._tokenizer.encode(
            _encodable(words), is_pretokenized=True, add_special_tokens=False
        )
        return PieceIds(encoding.ids, cast(list[int], encoding.word_ids))


class WordPieces:
    """Normalised text, split into the longest pieces of a cased BERT's vocabulary.

    It differs from BERT's tokenizer in two ways. It looks pieces up by their hashes, which load
    in milliseconds where half a million strings take most of a second. And only an unknown
    character becomes `[UNK]`, not the whole of a word that has one or is very long.
    """

    def __init__(self, tokenizer_file: Path) -> None:
        table = prepared("pieces1", [tokenizer_file], lambda: _hashed_vocabulary(tokenizer_file))
        self._hashes, self._ids = np.frombuffer(table, "<i8").reshape(2, -1).copy()
        self._cleaner = normalizers.BertNormalizer(lowercase=False)
        self._cutter = pre_tokenizers.BertPreTokenizer()
        self._unknown, first, last = self._look_up(["[UNK]", "[CLS]", "[SEP]"])
        self.before, self.after = [first], [last]
        self.of_word = lru_cache(_REMEMBERED_WORDS)(self._of_word)

    def split(self, words: list[str]) -> PieceIds:
        pieces = [self.of_word(word) for word in normalised(_encodable(words), self.of_word)]
        return PieceIds(
            [piece for word in pieces for piece in word],
            [number for number, word in enumerate(pieces) for _ in word],
        )

    def _of_word(self, word: str) -> tuple[int, ...]:
        ids: list[int] = []
        for part, _ in self._cutter.pre_tokenize_str(self._cleaner.normalize_str(word)):
            start, mark = 0, ""
            while start < len(part):
                ends = range(min(len(part), start + _LONGEST_PIECE), start, -1)
                known = self._look_up([mark + part[start:end] for end in ends])
                start, piece = next(
                    ((end, piece) for end, piece in zip(ends, known) if piece >= 0),
                    (start + 1, self._unknown),
                )
                if piece != self._unknown or ids[-1:] != [piece]:
                    ids.append(piece)
                mark = _CONTINUED
        return tuple(ids)

    def _look_up(self, pieces: Sequence[str]) -> list[int]:
        """The id of each piece, or -1."""
        hashes = _hashes(pieces)
        places = self._hashes[:-1].searchsorted(hashes)
        return np.where(self._hashes[places] == hashes, self._ids[places], -1).tolist()


def _hashes(pieces: Sequence[str]) -> np.ndarray:
    digests = [blake2b(piece.encode(), digest_size=8).digest() for piece in pieces]
    return np.frombuffer(b"".join(digests), "<i8")


def _hashed_vocabulary(tokenizer_file: Path) -> bytes:
    """The sorted hashes of all pieces, then their ids."""
    vocabulary = json.loads(tokenizer_file.read_bytes())["model"]["vocab"]
    table = np.stack([_hashes(list(vocabulary)), np.fromiter(vocabulary.values(), "<i8")])
    return table[:, table[0].argsort()].tobytes()
