"""Print the CPU seconds that a neural aligner takes over a benchmark's pairs, once it is loaded."""

import sys
import time
from collections.abc import Callable
from pathlib import Path

from spacy_treealign import Aligner, TreePair, read_corpus
from spacy_treealign.evidence.encoder import LABSE

Align = Callable[[list[TreePair]], object]
_LABSE_LAYER, _LABSE_THRESHOLD, _LABSE_BATCH = 6, 0.1, 16


def accurate() -> Align:
    aligner = Aligner("accurate")
    return lambda pairs: list(aligner.pipe(pairs))


def simalign() -> Align:
    from simalign import SentenceAligner

    aligner = SentenceAligner("google-bert/bert-base-multilingual-cased", matching_methods="a")
    return lambda pairs: [aligner.get_word_aligns(p.source.words, p.target.words) for p in pairs]


def labse() -> Align:
    """Plain LaBSE in PyTorch: pieces are linked where the softmax passes a threshold both ways."""
    from transformers import AutoModel, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(LABSE)
    model = AutoModel.from_pretrained(LABSE, num_hidden_layers=_LABSE_LAYER).requires_grad_(False)

    def align(pairs: list[TreePair]) -> object:
        sentences = [tree.words for pair in pairs for tree in (pair.source, pair.target)]
        order = sorted(range(len(sentences)), key=lambda n: len("".join(sentences[n])))
        states = {}
        for first in range(0, len(order), _LABSE_BATCH):  # like lengths need little padding
            numbers = order[first : first + _LABSE_BATCH]
            batch = [sentences[n] for n in numbers]
            given = tokenizer(batch, is_split_into_words=True, padding=True, return_tensors="pt")
            for n, own, mask in zip(numbers, model(**given)[0], given["attention_mask"]):
                states[n] = own[1 : mask.sum() - 1]
        dots = (states[n] @ states[n + 1].T for n in range(0, len(sentences), 2))
        return [(d.softmax(0).minimum(d.softmax(1)) > _LABSE_THRESHOLD).nonzero() for d in dots]

    return align


def main(name: str, gold: Path) -> None:
    align = {"accurate": accurate, "simalign": simalign, "labse": labse}[name]()
    pairs = [alignment.pair for alignment in read_corpus(gold)]
    align(pairs[:1])
    start = time.process_time()
    align(pairs)
    print(time.process_time() - start)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
