"""What the tests of translators' files compare."""

from spacy_treealign import read_corpus


def written(tree):
    return "".join(word + " " * space for word, space in zip(tree.words, tree.space_after)).strip()


def texts(path, **options):
    corpus = read_corpus(path, **options)
    return [(written(own.pair.source), written(own.pair.target)) for own in corpus]


def units(path):
    return [own.pair.source.sentences[0].details.sentence["unit"] for own in read_corpus(path)]
