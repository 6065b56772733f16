"""Sentences into the vectors of their word pieces."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...errors import InputError

_WINDOW = 256  # word pieces; attention costs their square, and a word needs little context
_FRAME = 4  # positions left for the special pieces around a window


@dataclass(frozen=True, eq=False)
class Pieces:
    """The word pieces of one sentence, in order.

    Attributes:
        vectors: (pieces, width) float32, the encoder's states.
        words: (pieces,) the position of each piece's word.
        length: The number of words. One such as white space has no piece.
    """

    vectors: np.ndarray
    words: np.ndarray
    length: int

    def word_vectors(self) -> np.ndarray:
        """(words, width): the mean of each word's pieces at unit length, or zero if it has none."""
        sums = np.zeros((self.length, self.vectors.shape[1]), np.float32)
        for word, vector in zip(self.words.tolist(), self.vectors):  # `add.reduceat` is far slower
            sums[word] += vector
        sums /= np.sqrt(np.einsum("wd,wd->w", sums, sums)).clip(1e-9)[:, None]
        return sums


@dataclass(frozen=True)
class Transformer:
    """A pretrained encoder, run up to one layer. It is loaded on first use, once a process.

    Args:
        name: A hub name or a folder.
        layer: The layer whose states are read; 0 is the embeddings.
        adapters: The name of bundled adapters, or the path of a `.safetensors` file of them. With
            adapters, accents are composed and capitals recased before the text is read.
        device: "cpu", or "cuda:N" for a GPU.
        threads: How many to compute with. The default is one in a worker process, and otherwise
            `OMP_NUM_THREADS` or the machine's cores, up to eight.
    """

    name: str
    layer: int
    adapters: str | None = None
    device: str = "cpu"
    threads: int | None = None

    def __post_init__(self) -> None:
        if not re.fullmatch(r"cpu|cuda(:\d+)?", self.device):
            raise InputError(f"the device is 'cpu' or 'cuda:N', not {self.device!r}")
        if self.layer < 0:
            raise InputError(f"an encoder's layers count from 0, so there is no {self.layer}")
        if self.threads is not None and self.threads < 1:
            raise InputError(f"an encoder needs at least one thread, not {self.threads}")

    def pieces(self, sentences: Sequence[list[str]]) -> list[Pieces]:
        """The pieces of each sentence, given as its words. No sentence affects another's."""
        from .loading import loaded

        splitter, network = loaded(self)
        window = min(_WINDOW, network.positions - _FRAME)
        result = []
        # Only equal lengths share a batch. Padding would let a batch change a sentence's vectors.
        by_length = defaultdict(list)
        for words in sentences:
            ids, owners = splitter.split(words)
            vectors = np.zeros((len(ids), network.width), np.float32)
            result.append(Pieces(vectors, np.array(owners, np.intp), len(words)))
            for span, shares in _windows(len(ids), window):
                framed = splitter.before + ids[span] + splitter.after
                by_length[len(shares)].append((framed, vectors[span], shares))
        for length, windows in by_length.items():
            states = network.states(np.array([framed for framed, *_ in windows]))
            for (_, vectors, shares), state in zip(windows, states):
                vectors += state[len(splitter.before) :][:length] * shares
        return result


def _windows(pieces: int, window: int) -> list[tuple[slice, np.ndarray]]:
    """Overlapping stretches, each with its (pieces, 1) share in their vectors.

    A piece counts most in the window that has it in the middle.
    """
    size = min(window, pieces)
    spans = [slice(n, n + size) for n in (*range(0, pieces - size, window // 2), pieces - size)]
    centrality = np.minimum(np.arange(size), np.arange(size)[::-1]).astype(np.float32) + 1
    totals = np.zeros(pieces, np.float32)
    for span in spans:
        totals[span] += centrality
    return [(span, (centrality / totals[span])[:, None]) for span in spans if pieces]
