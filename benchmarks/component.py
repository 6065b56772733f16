"""Print the CPU seconds that the component takes, `pair` included, once the Docs are parsed."""

import sys
import time
from itertools import cycle, islice
from pathlib import Path

import spacy

from spacy_treealign import pair, read_corpus
from spacy_treealign.pipeline.trees import doc_of


def main(model: str, folder: Path, interface: str, count: int) -> None:
    nlp, inputs = spacy.load(model), []
    sides = {side: folder / f"{side}.xml" for side in ("source", "target")}
    for alignment in read_corpus(**sides, word_links=folder / "intersect.align", last=1000):
        trees = alignment.pair.source, alignment.pair.target
        docs = [doc_of(tree, nlp.vocab) for tree in trees]
        for doc, tree in zip(docs, trees):
            doc._.tree = type(tree).from_dict(tree.to_dict(details=False))
        tokens = trees[0].words, trees[1].words
        inputs.append((docs, alignment.pair.word_links[0].words.tolist(), tokens))

    def paired(number: int):
        for docs, links, tokens in islice(cycle(inputs), number):
            yield pair(*docs, word_links=links, word_link_tokens=tokens)

    nlp(next(paired(1)))  # loads the compiled code and any encoder
    start = time.process_time()
    for _ in nlp.pipe(paired(count)) if interface == "nlp.pipe" else map(nlp, paired(count)):
        pass
    print(time.process_time() - start)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), sys.argv[3], int(sys.argv[4]))
