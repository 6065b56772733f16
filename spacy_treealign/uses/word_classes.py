"""What kind of word a token is: by its tag, or where there is none by a stop list."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from pkgutil import iter_modules

from ..formats.analysis import base_language
from .wording import is_punctuation

NOUN, NAME, VERB, ADJECTIVE = "NOUN", "PROPN", "VERB", "ADJ"
ARTICLE, ADPOSITION, CONTRACTION, MARKER = "DET", "ADP", "ADP+DET", "PART"
PUNCTUATION, OTHER = "PUNCT", "X"
STOP_WORD, CONTENT = "stop word", "content word"  # all that is known without a tag
FUNCTION_WORDS = {ARTICLE, ADPOSITION, CONTRACTION, MARKER, STOP_WORD}

# Universal Dependencies, then Penn, STTS, SUC and Alpino.
_TAGS = {
    NOUN: "NOUN NN NNS noun",
    NAME: "PROPN NNP NNPS NE PM name",
    VERB: "VERB VB VBD VBG VBN VBP VBZ VVFIN VVIMP VVINF VVIZU VVPP VBFIN VBINF verb",
    ADJECTIVE: "ADJ JJ JJR JJS ADJA ADJD PC adj",
    ARTICLE: "DET DT ART det lid",
    ADPOSITION: "ADP IN TO APPR APPO PR PP prep vz",
    CONTRACTION: "APPRART",
    MARKER: "CCONJ SCONJ PART CC POS KON KOKOM KN vg",
    OTHER: "ADV AUX PRON NUM INTJ SYM RB RP MD CD PRP PRP$ WDT WP CARD PPER PTKVZ AB RG adv num",
}
_CLASSES = {tag: name for name, tags in _TAGS.items() for tag in tags.split()}
# spaCy's English list has some nouns, and its Chinese one only simplified characters.
_NOT = {"en": "amount bottom call empty front full move name part show side top"}
_ALSO = {"zh": "於 對 從 為 與 來 這 個 們 將 並 還 卻 則 該 內 後 時 讓 給 當 裡 過 著 雖然"}
_POLITE = {"I", "Sie", "Ihnen", "Ihr", "Ihre", "Ihrem", "Ihren", "Ihrer", "Ihres"}
_LEAST_STOP_WORDS = 0.1  # the share of running text that its own language's list covers


def word_classes(words: Sequence[str], tags: Sequence[str], stops: frozenset[str]) -> list[str]:
    """Each word's class. A capital in mid-sentence outweighs the stop list: `Tag`, `US`."""
    classes, is_shouted = [], is_in_capitals(words)
    for place, (word, tag) in enumerate(zip(words, tags)):
        if not word.strip() or is_punctuation(word):
            classes.append(PUNCTUATION)
        elif tag in _CLASSES:
            classes.append(_CLASSES[tag])
        else:
            is_stop = word.lower() in stops and (
                is_shouted or word in _POLITE or not has_own_capital(words, place)
            )
            classes.append(STOP_WORD if is_stop else CONTENT)
    return classes


def is_in_capitals(words: Sequence[str]) -> bool:
    """Whether several words are all in capitals, as in a headline, where those say nothing."""
    lettered = [word for word in words if any(map(str.isalpha, word))]
    return len(lettered) > 1 and all(map(str.isupper, lettered))


def has_own_capital(words: Sequence[str], place: int) -> bool:
    """Whether a word has a capital that it does not owe to the start of a sentence."""
    word = words[place]
    opens = not place or (is_punctuation(words[place - 1]) and words[place - 1] not in ",-(")
    return word[:1].isupper() and (not opens or word[1:].isupper())


@cache
def stop_words(language: str) -> frozenset[str]:
    """spaCy's stop list for a code such as `de-CH`. It is empty for a language that has none."""
    from spacy.util import get_lang_class

    try:
        words = get_lang_class(code := base_language(language) or "xx").Defaults.stop_words
    except ImportError:
        return frozenset()
    return frozenset(words).union(_ALSO.get(code, "").split()) - {*_NOT.get(code, "").split()}


def likely_language(words: Iterable[str]) -> str:
    """The language whose stop list covers most of a text, or "" if none covers much."""
    import spacy.lang

    counts = Counter(word.lower() for word in words if not is_punctuation(word))
    codes = [module.name for module in iter_modules(spacy.lang.__path__) if module.ispkg]
    covered = {code: sum(counts[word] for word in stop_words(code)) for code in codes}
    best = max(codes, key=covered.__getitem__)
    return best if covered[best] > _LEAST_STOP_WORDS * counts.total() else ""
