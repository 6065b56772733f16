"""Plain text: how lines pair, how they become words, and what positions count."""

import gzip
import pickle
import random
import subprocess
import sys
from pathlib import Path
from unicodedata import normalize

import pytest
from format_cases import conllu, put, word_links
from translator_files import written

from spacy_treealign import Alignment, InputError, read_corpus, write_corpus
from spacy_treealign.formats import analysis, files
from spacy_treealign.formats.analysis import Analyser


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def corpus(source, target, **options):
    return read_corpus(source=put(Path(), "a", source), target=put(Path(), "b", target), **options)


def texts(pairs):
    return [(" ".join(a.pair.source.words), " ".join(a.pair.target.words)) for a in pairs]


@pytest.mark.parametrize(
    ("source", "target", "pairs"),
    [
        ("a\nb", "A\nB\n\n\n", "a-A b-B"),
        ("\ufeffa \r\nb\r\n", "A\rB\r", "a-A b-B"),
        ("a\n\nc\n", "A\nB\nC\n", "a-A -B c-C"),
        ("a\n\nc\nd\n", "A\nB\nC\n\n", "a-A -B c-C d-"),
        ("a\n\nc\n\n", "A\n\nC\n\n", "a-A - c-C -"),
        ("a\rb\nc\n", "A\nB\u2028C\n", "ab-A c-B\u2028C"),
    ],
)
def test_line_n_goes_with_line_n(source, target, pairs):
    found = texts(corpus(source, target, tokenized=True))
    assert " ".join(f"{s}-{t}".replace(" ", "") for s, t in found) == pairs


@pytest.mark.parametrize(
    ("source", "target", "cause"),
    [
        ("a\nc\nd\n\n", "A\nB\nC\nD\n", "it has 3 lines, but b has 4, apart from blank lines"),
        ("a\n\nc\nd\n", "A\nB\nC\n", "it has 4 lines, but b has 3. Line 2 is blank in only one"),
        ("a\n\nc\n\n", "A\n\nB\nC\n", "it has 3 lines, but b has 4"),
    ],
)
def test_lines_that_may_have_shifted_are_refused_also_when_skipping(source, target, cause):
    with pytest.raises(InputError, match=f"a: {cause}"):
        list(corpus(source, target, tokenized=True).sound([]))


def test_both_sides_on_one_line():
    path = put(Path(), "both", "a b ||| A\n ||| B\n\nd\ne ||| E ||| 0-0\nf|||F\n\n")
    skipped = []
    found = texts(read_corpus(path, tokenized=True).sound(skipped))
    assert found == [("a b", "A"), ("", "B"), ("", ""), ("f", "F")]
    assert [(error.line, error.cause[-7:]) for error in skipped] == [(4, "found 0"), (5, "found 2")]


@pytest.mark.parametrize(
    ("language", "text", "words"),
    [
        ("en-US", "I don't know.", "I do n't know ."),
        ("fr", "L'homme dort.", "L' homme dort ."),
        ("sw", "Mbwa analala, sasa.", "Mbwa analala , sasa ."),
        ("ko", "개가 잔다.", "개가 잔다 ."),
        ("zh", "政府资助了学校。", "政府 资助 了 学校 。"),
        ("ja", "彼女はファイルを開く。", "彼女 は ファイル を 開く 。"),
        ("", "ฉันชอบกินข้าว", "ฉัน ชอบ กิน ข้าว"),
        ("en", "Open %s. Keep %1$d/{name} or %(a)s!", "Open %s . Keep %1$d / {name} or %(a)s !"),
        ("de", "Eine 5%ige Lösung", "Eine 5%ige Lösung"),
        ("zh", "打开%s或https://a.org/b-c?d=1。", "打开 %s 或 https://a.org/b-c?d=1 。"),
        ("en", "See <b>it</b> (www.a.org/x-y).", "See <b> it </b> ( www.a.org/x-y ) ."),
    ],
)
def test_words_by_language(language, text, words):
    (tree,) = Analyser(language=language).trees([text])
    assert tree.words == words.split()
    assert "".join(word + " " * space for word, space in zip(tree.words, tree.spaces)) == text


def test_any_text_keeps_its_own_letters():
    chance = random.Random(0)
    pieces = [*"aZ.,'%{}-\t\xa0\u3000é語ก😀", " ", " ", "e\u0301", "\u1112\u1161", "%s", "\u0958"]
    lines = ["".join(chance.choices(pieces, k=chance.randint(0, 12))) for _ in range(300)]
    for line, tree in zip(lines, Analyser(language="en", by_line=True).trees(lines)):
        assert "".join(tree.words) == "".join(line.split()), repr(line)


def test_decomposed_text_parses_like_composed_text(parsers):
    text = "Das Mädchen öffnet %s für schöne Vögel."
    one, other = Analyser(pipeline="de_core_news_sm").trees([text, normalize("NFD", text)])
    assert "%s" in one.words and len(one) > len(one.words)
    assert (other.labels, other.parents.tolist()) == (one.labels, one.parents.tolist())
    assert other.words == [normalize("NFD", word) for word in one.words] != one.words


def test_a_parser_takes_placeholders_for_names_and_numbers(parsers):
    (tree,) = Analyser(pipeline="en_core_web_sm").trees(["%s has deleted %d files."])
    assert (tree.relations[0], tree.labels[3], tree.lemmas[0]) == ("nsubj", "NUM", "%s")


def test_given_tokens_reach_the_parser_and_entities_are_not_looked_for(parsers):
    from spacy_treealign.pipeline.parsing import _pipeline

    (tree,) = Analyser(pipeline="en_core_web_sm", tokenized=True).trees(["I don't like it ."])
    assert (tree.words[1], tree.labels[0]) == ("don't", "PRON")
    assert "ner" in _pipeline("en_core_web_sm", "").disabled


def test_tokenised_text_needs_no_spacy():
    put(Path(), "both", "a b ||| A\n")
    code = (
        "import sys; from spacy_treealign.corpus import read_corpus\n"
        "print(len(list(read_corpus('both', tokenized=True))), 'spacy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "1 False\n"


def test_text_is_parsed_where_its_entry_is_read():
    entries = list(corpus("A b.\n", "C do.\n").entries())
    assert [passage.result for passage in entries[0].passages] == [None, None]
    assert pickle.loads(pickle.dumps(entries))[0].read().pair.target.words == ["C", "do", "."]


@pytest.mark.parametrize("name", ["out.jsonl", "out.xml", "out.spacy"])
def test_languages_survive(name):
    write_corpus(name, corpus("a\n", "b\n", source_lang="en", target_lang="de", tokenized=True))
    assert read_corpus(name).languages == ("en", "de")


ENGLISH, GERMAN = "I don't like well-known songs.\n", "Ich mag 10\xa0000 bekannte Lieder nicht.\n"


@pytest.mark.parametrize("through", [None, "pairs.jsonl", "pairs.xml"])
def test_positions_count_a_lines_own_tokens(through):
    pairs = corpus(ENGLISH, GERMAN, source_lang="en", target_lang="de")
    if through:
        write_corpus(through, pairs)
        pairs = read_corpus(through)
    (pair,) = (one.pair for one in pairs)
    words = [("n't", "nicht"), ("like", "mag"), ("known", "bekannte"), (".", ".")]
    links = [(pair.source.words.index(s), pair.target.words.index(t)) for s, t in words]
    write_corpus("out.align", [Alignment.from_links(pair, links)])
    assert Path("out.align").read_text() == "1-5 2-1 3-3\n"


@pytest.mark.parametrize(("links", "one_based"), [("2-1 3p3 4-4-P", False), ("3-2 4-4 5-5", True)])
def test_given_positions_count_them_too(links, one_based):
    options = {"word_links": put(Path(), "links", links), "one_based": one_based}
    (one,) = corpus(ENGLISH, GERMAN, source_lang="en", **options)
    source, target = one.pair.source.words, one.pair.target.words
    found = " ".join(f"{source[s]}-{target[t]}" for s, t in word_links(one)[0])
    assert found == "like-mag well-bekannte known-bekannte songs-Lieder"


def test_text_without_spaces_gets_its_tokens_beside_the_links():
    write_corpus("out.align", corpus("Schools.\n", "政府资助了学校。\n"))
    assert Path("out.target.tokens").read_text("utf-8") == "政府 资助 了 学校 。\n"
    write_corpus("cut.align", corpus("Schools.\n", "政府 资助 了 学校 。\n"))
    assert [file.name for file in Path().glob("*.tokens")] == ["out.target.tokens"]
    with pytest.raises(InputError, match="--tokenized"):
        corpus("Schools.\n", "政府资助了学校。\n", word_links="out.align")


def test_conllu_without_heads_is_flat():
    (one,) = corpus(
        conllu("1 Dogs NOUN _", "2 bark VERB _").replace("dep", "_"), "Hunde bellen", tokenized=True
    )
    assert (one.pair.source.labels, one.pair.source.roots) == (["NOUN", "VERB"], [0, 1])


def test_a_pipeline_parses_the_words_of_a_file_without_trees(parsers):
    words = conllu("1 The X _", "2 well-known X _", "3 dog X _", "4 barks X _").replace("dep", "_")
    (one,) = corpus(words, "Er bellt", source_pipeline="en_core_web_sm")
    assert "The well-known dog" in one.pair.source.texts


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"K\xe4se", "not UTF-8"),
        (b"a " * 1600, "1,600 nodes"),
        (b"a" * 5000, "longer than the limit"),
        (b" " * 50_000, "longer than the limit"),
    ],
    ids=range(4),
)
def test_one_bad_line_is_named_or_skipped(monkeypatch, line, cause):
    monkeypatch.setattr(files, "LONGEST_LINE", 6000)
    monkeypatch.setattr(analysis, "LONGEST_TEXT", 4000)
    source = put(Path(), "a.gz", gzip.compress(b"a\n" + line + b"\nc\n"))
    pairs, skipped = read_corpus(source=source, target=put(Path(), "b", "A\nB\nC")), []
    assert texts(pairs.sound(skipped)) == [("a", "A"), ("c", "C")]
    assert [(error.path, error.line) for error in skipped] == [("a.gz", 2)]
    assert cause in skipped[0].cause


def test_a_pipeline_that_fails_on_one_line_spoils_only_that(monkeypatch):
    import spacy

    nlp = spacy.blank("en")
    tokenizer = nlp.tokenizer
    nlp.tokenizer = lambda text: tokenizer(text) if text != "b" else 1 / 0
    monkeypatch.setattr(spacy, "load", lambda name: nlp)
    skipped = []
    pairs = corpus("a\nb\nc", "A\nB\nC", source_pipeline="fragile").sound(skipped)
    assert texts(pairs) == [("a", "A"), ("c", "C")]
    assert str(skipped[0]).startswith("a, line 2: the text cannot be parsed (ZeroDivisionError")


@pytest.mark.parametrize(
    ("source", "options", "cause"),
    [
        ("A dog.\n".encode("utf-16-le"), {}, "this is UTF-16"),
        ("狗在睡觉。\n".encode("utf-16-be"), {}, "this is UTF-16"),
        ("A dog.\n".encode("utf-32"), {}, "this is UTF-16"),
        ("(S (N Dogs) (V bark))", {"source_pipeline": "blank:en"}, "these are trees"),
        ("a ||| b", {}, "looks like a bitext file"),
        ("A dog.", {"source_lang": "English"}, "no language code"),
    ],
    ids=range(6),
)
def test_the_wrong_kind_of_input_is_named(source, options, cause):
    with pytest.raises(InputError, match=cause):
        list(corpus(source, "Ein Hund.\n", **options))


THAI = ["เมื่อวานเด็กๆ ไม่ได้ไปโรงเรียนเพราะฝนตก", "สมชาย ใจดี ซื้อหนังสือใหม่ 3 เล่มที่ตลาดใกล้บ้าน"]
LAO = ["ຂ້ອຍໄປຕະຫຼາດກັບແມ່ທຸກມື້", "ລາວເຮັດວຽກຢູ່ທະນາຄານໃນເມືອງ"]


@pytest.mark.parametrize("sentences", [THAI, LAO])
def test_thai_and_lao_sentences_end_at_spaces(sentences):
    short, long = Analyser().trees([" ".join(sentences), " ".join(sentences * 6)])
    assert [written(own) for own in analysis.sentences_of(short)] == sentences
    assert [written(own) for own in long.split()] == sentences * 6
    (spaced,) = Analyser().trees([" ".join(long.words)])
    assert len(spaced.sentences) == 1


def test_utf_16_with_its_mark_is_read():
    Path("a.txt").write_text("Up\r\nThree\r\n", "utf-16")
    Path("b.txt").write_text("上\n三\n", "utf-16")
    assert texts(read_corpus(source="a.txt", target="b.txt")) == [("Up", "上"), ("Three", "三")]
