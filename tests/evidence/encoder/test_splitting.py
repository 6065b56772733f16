import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st
from tokenizers import Tokenizer

from spacy_treealign.evidence.encoder.splitting import OwnTokenizer, WordPieces

LETTERS = "abcdefghijklmnopqrstuvwxyzıéABCDEFGHIJKLMNOPQRSTUVWXYZ1"
FREQUENT = "the of was in die ist NATO US Berlin Haus us bridge Bridge café ılık iyi ab ##bc abca"
PIECES = ["[UNK]", "[CLS]", "[SEP]", *LETTERS, *",-$«橋㐀", *FREQUENT.split()]
PIECES += [f"##{letter}" for letter in LETTERS]


@pytest.fixture(scope="module")
def tokenizer_file(tmp_path_factory):
    from tokenizers.implementations import BertWordPieceTokenizer

    vocabulary = {piece: 1000 + number for number, piece in enumerate(PIECES)}
    file = tmp_path_factory.mktemp("vocabulary") / "tokenizer.json"
    BertWordPieceTokenizer(vocabulary, lowercase=False).save(str(file))
    assert json.loads(file.read_bytes())["model"]["vocab"] == vocabulary
    return file


@pytest.fixture(scope="module")
def splitter(tokenizer_file):
    return WordPieces(tokenizer_file)


def pieces(splitter, text):
    return " ".join(PIECES[piece - 1000] for piece in splitter.split(text.split()).ids)


# Latin letters, marks, spaces, controls, a format, a private use and two ideographs.
@given(
    st.lists(st.text("abcé1,-$«橋㐀 \u1680\n\x00\x1f\u200b\ue000\ufffd", max_size=8), max_size=6)
)
def test_ordinary_text_is_split_as_bert_splits_it(splitter, tokenizer_file, words):
    bert = Tokenizer.from_file(str(tokenizer_file))
    expected = bert.encode(words, is_pretokenized=True)
    for own in (splitter, OwnTokenizer(tokenizer_file.read_text("utf-8"))):
        found = own.split(words)
        assert own.before + found.ids + own.after == expected.ids
        assert found.words == expected.word_ids[1:-1]


@given(st.lists(st.text(st.characters(max_codepoint=0x2200), max_size=6), max_size=6))
def test_decomposed_text_is_split_as_composed_text(splitter, words):
    composed, decomposed = ([unicodedata.normalize(f, w) for w in words] for f in ("NFC", "NFD"))
    assert splitter.split(decomposed) == splitter.split(composed)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("THE BRIDGE OF BERLIN", "the bridge of Berlin"),
        ("DIE HAUS IST CAFE\u0301", "die Haus ist café"),
        ("THE NATO BRIDGE", "the NATO bridge"),
        ("ILIK İYİ", "ılık iyi"),
        ("The Bridge of Berlin Was In Haus", "the bridge of Berlin was in Haus"),
        ("the BRIDGE was in the US", "the bridge was in the US"),
        ("the Bridge was in Berlin", "the Bridge was in Berlin"),
        ("ｂｒｉｄｇｅ ﬁ", "bridge f ##i"),
        ("bridge☃☃s", "bridge [UNK] ##s"),
        ("x" * 101, "x" + " ##x" * 100),
    ],
)
def test_words_get_their_usual_spelling_and_keep_what_is_known(splitter, text, expected):
    assert pieces(splitter, text) == expected
