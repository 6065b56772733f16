"""Words into the numbered pieces that an encoder reads."""

import json
from bisect import bisect_left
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
_ABSENT = -1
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
        self._hashes, self._ids = (row.data for row in np.frombuffer(table, "q").reshape(2, -1))
        self._cleaner = normalizers.BertNormalizer(lowercase=False)
        self._cutter = pre_tokenizers.BertPreTokenizer()
        self._unknown, first, last = map(self._look_up, ("[UNK]", "[CLS]", "[SEP]"))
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
                for end in range(min(len(part), start + _LONGEST_PIECE), start, -1):
                    if (piece := self._look_up(mark + part[start:end])) != _ABSENT:
                        break
                else:
                    piece = self._unknown
                if piece != self._unknown or ids[-1:] != [piece]:
                    ids.append(piece)
                start, mark = end, _CONTINUED
        return tuple(ids)

    def _look_up(self, piece: str) -> int:
        wanted = _hash(piece)
        place = bisect_left(self._hashes, wanted, hi=len(self._hashes) - 1)
        return self._ids[place] if self._hashes[place] == wanted else _ABSENT


def _hash(piece: str) -> int:
    return int.from_bytes(blake2b(piece.encode(), digest_size=8).digest(), "little", signed=True)


def _hashed_vocabulary(tokenizer_file: Path) -> bytes:
    """The sorted hashes of all pieces, then their ids."""
    vocabulary = json.loads(tokenizer_file.read_bytes())["model"]["vocab"]
    table = np.array([[*map(_hash, vocabulary)], [*vocabulary.values()]], "q")
    return table[:, table[0].argsort()].tobytes()
