import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc, DocBin, Span
from spacy.training import Corpus
from spacy.training.iob_utils import iob_to_biluo, tags_to_entities
from spacy.vocab import Vocab

from spacy_treealign import Alignment, InputError
from spacy_treealign.uses import project_file
from spacy_treealign.uses.projection.annotations.base import Annotated

GERMAN = "Anna wohnt im Vereinigten Königreich.\nJa, #1.\n"
WORDS = {"lives": "wohnt", "United": "Vereinigten", "Kingdom": "Königreich", "rose": "Rose"}


class Dictionary:
    """An aligner that links the words of `WORDS`. Names are left to their spelling."""

    counts_words = False

    def set_search(self, threshold):
        pass

    def pipe(self, pairs):
        for pair in pairs:
            ours, theirs = enumerate(pair.source.words), pair.target.words
            links = [(n, theirs.index(WORDS[w])) for n, w in ours if WORDS.get(w) in theirs]
            yield Alignment.from_links(pair, links)


@pytest.fixture
def run(tmp_path):
    def run(source, name="en.iob2", output="de.iob2", target=GERMAN, target_name="de.txt", **more):
        path, translations = tmp_path / name, tmp_path / target_name
        path.write_bytes(source if isinstance(source, bytes) else source.encode())
        translations.write_bytes(target.encode())
        options = {"target": translations, "aligner": Dictionary(), "languages": ("en", "de")}
        run.records = project_file(path, tmp_path / output, **options | more)
        return tmp_path / output

    return run


def columns(row, tags="B-PER O O O B-LOC I-LOC", between=""):
    first = zip(["Anna", "lives", "in", "the", "United", "Kingdom"], tags.split())
    sentences = [first, [("#", "O"), ("1", "O")]]
    rows = ("".join(row.format(n, *own) + "\n" for n, own in enumerate(s, 1)) for s in sentences)
    return f"\n{between}".join(rows)


PLAIN = columns("{1}\t{2}")
TAGS = ["B-PER", "O", "O", "B-LOC", "I-LOC", "O"]


@pytest.mark.parametrize(
    ("source", "first_row"),
    [
        (PLAIN, "Anna\tB-PER"),
        ("\ufeff" + PLAIN.replace("\n", "\r\n") + "\r\n\r\n", "Anna\tB-PER"),
        (columns("{1} NNP B-NP {2}", "I-PER O O O I-LOC I-LOC"), "Anna _ O B-PER"),
        (columns("{0}\t{1}\t{2}\t-\t-", between="# O a\n"), "1\tAnna\tB-PER\t-\t-"),
        (columns("{0}\t{1}\t{2}\tO"), "1\tAnna\tB-PER\tO"),
        (columns("{2}\t{1}", "S-PER O O O B-LOC E-LOC"), "B-PER\tAnna"),
        (columns("{1} _ _ {2}", "U-PER O O O B-LOC L-LOC"), "Anna _ _ B-PER"),
    ],
)
def test_conll_layouts_are_kept(run, source, first_row):
    assert run(source).read_text("utf-8").splitlines()[0] == first_row
    found = [(row["label"], row["source"], row["target"]) for row in run.records]
    assert found == [("PER", "Anna", "Anna"), ("LOC", "United Kingdom", "Vereinigten Königreich")]


def test_comments_and_the_users_tokens_are_kept(run):
    source = f"-DOCSTART-\tO\n\n# sent_id = 7\n# text = Anna lives in the United Kingdom\n{PLAIN}"
    output = run(
        source, target="Anna's 10\xa0000 Vereinigten Königreich.\nJa,nein\n", tokenized=True
    )
    assert output.read_text("utf-8") == (
        "-DOCSTART-\tO\n\n# sent_id = 7\n# text = Anna's 10\xa0000 Vereinigten Königreich.\n"
        "Anna's\tB-PER\n10\xa0000\tO\nVereinigten\tB-LOC\nKönigreich.\tI-LOC\n\nJa,nein\tO\n\n"
    )
    output = run(PLAIN, target="New York\tB-X\nAnna\tO\n\nJa\tO\n", target_name="old.tsv")
    assert output.read_text() == "New York\tO\nAnna\tB-PER\n\nJa\tO\n\n"
    assert [row["reason"] for row in run.records] == [None, "unlinked"]


def test_spacy_reads_the_docbin_as_training_data(run):
    import spacy

    path = run(PLAIN, output="de.spacy", target=GERMAN.replace(" im ", "  im "))
    first, second = (example.reference for example in Corpus(path)(spacy.blank("de")))
    assert first.text == "Anna wohnt  im Vereinigten Königreich."
    assert [(ent.text, ent.label_) for ent in first.ents][1] == ("Vereinigten Königreich", "LOC")
    assert {token.ent_iob_ for token in second} == {"O"}


def test_a_span_group_may_overlap(run):
    doc = Doc(Vocab(), ["the", "United", "Kingdom"])
    doc.spans["sc"] = [Span(doc, 1, 3, "A", kb_id="Q145"), Span(doc, 2, 3, "B")]
    path = run(DocBin(docs=[doc]).to_bytes(), "a.spacy", "b.spacy", GERMAN[:37], spans="sc")
    (result,) = DocBin().from_disk(path).get_docs(Vocab())
    found = [(span.text, span.kb_id_) for span in result.spans["sc"]]
    assert found == [("Vereinigten Königreich", "Q145"), ("Königreich", "")]


def lines(*rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def test_prodigy_offsets_count_the_translations_characters(run):
    spans = [{"start": 2, "end": 6, "label": "PER"}, {"start": 15, "end": 29, "label": "LOC"}]
    source = lines({"text": "😀 Anna, in the United Kingdom", "spans": spans, "meta": {"n": 1}})
    target = "Im  Vereinigten Königreich: Anna!"
    result = json.loads(run(source, "a.jsonl", "b.jsonl", target).read_text("utf-8"))
    assert (result["text"], result["meta"]) == (target, {"n": 1})
    keys = "start", "end", "token_start", "token_end", "label"
    assert [[span[key] for key in keys] for span in result["spans"]] == [
        [4, 26, 1, 2, "LOC"],
        [28, 32, 4, 4, "PER"],
    ]


def hugging_face(tags):
    words = ["Anna", "lives", "in", "the", "United", "Kingdom"]
    return lines(
        {"id": "0", "tokens": words, "ner_tags": tags}, {"tokens": ["x"], "ner_tags": tags[1:2]}
    )


@pytest.mark.parametrize(
    ("tags", "labels", "expected"),
    [
        (["B-PER", "O", "O", "O", "B-LOC", "I-LOC"], [], TAGS),
        (["1", "0", "0", "0", "5", 6.0], [], [1, 0, 0, 5, 6, 0]),
        ([1, 0, 0, 0, 5, 6], [], [1, 0, 0, 5, 6, 0]),
        ([2, 0, 0, 0, 1, 1], ["O", "place", "person"], [2, 0, 0, 1, 1, 0]),
        ([1, 4, 4, 4, 0, 2], ["B-LOC", "B-PER", "I-LOC", "I-PER", "O"], [1, 4, 4, 0, 2, 4]),
    ],
)
def test_hugging_face_tags(run, tags, labels, expected):
    path = run(hugging_face(tags), "a.jsonl", "b.jsonl", labels=labels)
    result = json.loads(path.read_text("utf-8").splitlines()[0])
    assert (result["id"], result["tokens"][3], result["ner_tags"]) == ("0", "Vereinigten", expected)


@pytest.mark.parametrize(
    ("source", "options", "message"),
    [
        (PLAIN, {"target": "Anna\n\n"}, "it has 1 translations, but .* has 2 texts"),
        (PLAIN, {"target": "a\n\nb\n"}, "it has 3 translations"),
        (PLAIN, {"target": "\nb\n"}, r"de\.txt, line 1: this translation is empty"),
        (PLAIN.replace("B-LOC", "LOC"), {}, "line 5: expected a tag"),
        (PLAIN.replace("\tB-LOC", ""), {}, "line 5: expected 2 columns, found 1"),
        (columns("{1} O"), {}, "no entities"),
        ("Just some text.\n", {"name": "en.txt"}, "a token and its tag"),
        (PLAIN, {"output": "de.doc"}, "cannot tell the format"),
        (PLAIN, {"output": "de.txt"}, "also an input"),
        (hugging_face([1, 0, 0, 0, 5, 6]), {"name": "a.jsonl"}, "--labels"),
        (hugging_face([2, 0, 0, 0, 1, 1]), {"name": "a.jsonl"}, "line 1: .* usual way"),
        (hugging_face([1, 0]), {"name": "a.jsonl"}, "each of the 6 tokens"),
        (lines({"text": "ab", "spans": [{"start": 1, "end": 9}]}), {"name": "a.jsonl"}, "line 1"),
        ("no DocBin", {"name": "a.spacy"}, "not a DocBin"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(run, tmp_path, source, options, message):
    with pytest.raises(InputError, match=message):
        run(source, **options)
    assert len(list(tmp_path.iterdir())) == 2


def test_complete_leaves_out_texts_with_an_unplaced_span(run):
    assert run(PLAIN, target="Anna\nJa\n", complete=True).read_text() == "Ja\tO\n\n"


@given(st.lists(st.sampled_from(["O", "B-A", "I-A", "B-B", "I-B"]), max_size=8))
def test_tags_are_read_as_spacy_reads_them(tags):
    text = Annotated.of_words(["w"] * len(tags))
    text.set_tags(tags)
    ours = [(own.label, text.places(own)[0], text.places(own)[-1]) for own in text.mentions]
    assert ours == tags_to_entities(iob_to_biluo(tags))


def test_the_command_reports_what_it_did_not_place(cli, tmp_path):
    (source := tmp_path / "en.iob2").write_text(PLAIN)
    (target := tmp_path / "de.txt").write_text("Anna\nJa\n")
    languages = "--source-lang", "en", "--target-lang", "de", "--preset", "fast"
    result = cli("project", source, "--target", target, "-o", tmp_path / "de.iob2", *languages)
    assert "Placed 1 of 2 spans" in result.stderr and "United Kingdom" in result.stdout
    assert "--target" in cli("project", source, "-o", tmp_path / "a.spacy", fails=True).stderr


@pytest.mark.parametrize(("repeats", "tag"), [(True, "B-PER"), (False, "O")])
def test_a_name_is_labelled_where_the_source_has_a_pronoun(run, repeats, tag):
    source = "Rose\tB-PER\n\nShe\tO\nlives\tO\n\na\tO\nrose\tO\n"
    path = run(source, target="Rose\nRose wohnt\neine Rose\n", repeats=repeats)
    expected = f"Rose B-PER Rose {tag} wohnt O eine O Rose O"
    assert path.read_text().split() == expected.split()
    assert [row["source"] for row in run.records] == ["Rose", None][: 1 + repeats]


def test_lines_that_start_with_o_are_text(run):
    assert (
        run(PLAIN, target="O Anna\nO fim\n").read_text() == "O\tO\nAnna\tB-PER\n\nO\tO\nfim\tO\n\n"
    )
