"""Words into the numbered pieces that an encoder reads."""

import json
import re
import string
import unicodedata
from bisect import bisect_left
from functools import lru_cache
from hashlib import blake2b
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from .prepared import prepared
from .recasing import normalised

_CONTINUED = "##"  # starts a piece that does not start a word
_LONGEST_PIECE = 32  # characters; LaBSE's longest has 27
_ABSENT = -1
_INVISIBLE = ("Cc", "Cf", "Co")  # Unicode's controls, formats and private use
_IDEOGRAPH = re.compile(  # those that BERT knows as such
    "[\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0002a6df\U0002a700-\U0002b81f"
    "\U0002b920-\U0002ceaf\U0002f800-\U0002fa1f]"
)
_REMEMBERED_WORDS = 2**16


class PieceIds(NamedTuple):
    """A sentence's pieces."""

    ids: list[int]
    words: list[int]  # the word of each piece

    @classmethod
    def of(cls, words: list[tuple[int, ...]]) -> PieceIds:
        """From the pieces of each word."""
        return cls(
            [piece for word in words for piece in word],
            [number for number, word in enumerate(words) for _ in word],
        )


def _encodable(words: list[str]) -> list[str]:
    """Without lone surrogates, which the tokenizers library refuses."""
    return [word.encode(errors="replace").decode() for word in words]


class OwnTokenizer:
    """Text as it is written, split by the model's own tokenizer.

    Args:
        description: The content of its `tokenizer.json`.
    """

    def __init__(self, description: str) -> None:
        from tokenizers import Tokenizer

        tokenizer: Any = Tokenizer.from_str(description)
        if hasattr(tokenizer, "compile"):
            tokenizer.truncation = tokenizer.padding = None
            tokenizer = tokenizer.compile()
        else:  # tokenizers 0.23, which transformers still requires
            tokenizer.no_truncation()
            tokenizer.no_padding()
        self._encode = tokenizer.encode
        framed, inner = self._encode("a").ids, self._of_word("a")
        start = framed.index(inner[0])
        self.before: list[int] = framed[:start]
        self.after: list[int] = framed[start + len(inner) :]
        self.of_word = lru_cache(_REMEMBERED_WORDS)(self._of_word)

    def split(self, words: list[str]) -> PieceIds:
        return PieceIds.of([*map(self.of_word, _encodable(words))])

    def _of_word(self, word: str) -> tuple[int, ...]:
        return tuple(self._encode(word, add_special_tokens=False).ids)


class WordPieces:
    """Normalised text, split into the longest pieces of a cased BERT's vocabulary.

    It differs from BERT's tokenizer in three ways. It looks pieces up by their hashes, which load
    in milliseconds where half a million strings take most of a second. It knows the marks of
    newer Unicode versions. And only an unknown character becomes `[UNK]`, not the whole of a word
    that has one or is very long.
    """

    def __init__(self, tokenizer_file: Path) -> None:
        table = prepared("pieces1", [tokenizer_file], lambda: _hashed_vocabulary(tokenizer_file))
        self._hashes, self._ids = (row.data for row in np.frombuffer(table, "q").reshape(2, -1))
        self._unknown, first, last = map(self._look_up, ("[UNK]", "[CLS]", "[SEP]"))
        self.before, self.after = [first], [last]
        self.of_word = lru_cache(_REMEMBERED_WORDS)(self._of_word)

    def split(self, words: list[str]) -> PieceIds:
        return PieceIds.of([*map(self.of_word, normalised(_encodable(words), self.of_word))])

    def _of_word(self, word: str) -> tuple[int, ...]:
        ids: list[int] = []
        for part in "".join(map(_spaced, word)).split():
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


@lru_cache(_REMEMBERED_WORDS)
def _spaced(character: str) -> str:
    """As BERT reads it: an invisible one is dropped, and a mark or an ideograph stands alone."""
    kind = unicodedata.category(character)
    if character == "\ufffd" or (kind in _INVISIBLE and character not in "\t\n\r"):
        return ""
    is_alone = kind[0] == "P" or character in string.punctuation or _IDEOGRAPH.match(character)
    return f" {character} " if is_alone else character


def _hash(piece: str) -> int:
    return int.from_bytes(blake2b(piece.encode(), digest_size=8).digest(), "little", signed=True)


def _hashed_vocabulary(tokenizer_file: Path) -> bytes:
    """The sorted hashes of all pieces, then their ids."""
    vocabulary = json.loads(tokenizer_file.read_bytes())["model"]["vocab"]
    table = np.array([[*map(_hash, vocabulary)], [*vocabulary.values()]], "q")
    return table[:, table[0].argsort()].tobytes()
