"""What commands do with pairs that have no links, or none of people's."""

import pytest

from spacy_treealign import read_corpus, write_corpus

TABLE = "en,de,fr\nThe server,Der Server,Le serveur\nA file,,Un fichier\nA disk,,\n,,\n"
PO = """msgid "The server"
msgstr "Der Server"

#, fuzzy
msgid "A file"
msgstr "Ein Ordner"

msgid "A disk"
msgstr ""
"""


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.csv").write_text(TABLE)
    (tmp_path / "a.po").write_text(PO)


@pytest.mark.parametrize(
    "command",
    [
        "extract a.csv --target-lang fr -o x.tsv",
        "view a.csv -o x.html",
        "search a.po",
        "stats a.csv",
        "evaluate a.csv a.csv",
        "merge a.csv -o x.xml",
    ],
)
def test_commands_that_need_links_say_so(cli, command):
    assert "has no links. Align it first" in cli(*command.split(), fails=True).stderr


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("convert a.csv --target-lang de -o x.jsonl", "2 fuzzy or untranslated segments"),
        ("convert a.csv --target-lang fr -o x.jsonl", "1 fuzzy or untranslated segment"),
        ("align a.po --preset fast -o x.jsonl", "2 fuzzy or untranslated segments"),
        ("terms a.po --preset fast -o x.tsv", "2 fuzzy or untranslated segments"),
    ],
)
def test_entries_that_are_left_out_are_counted(cli, command, expected):
    assert f"Left out {expected}\n" in cli(*command.split()).stderr


def test_terms_of_two_texts_or_treebanks_or_of_pairs_without_links(cli, tmp_path):
    (tmp_path / "en.txt").write_text("The server stops.\nThe server runs.\n")
    (tmp_path / "de.txt").write_text("Der Server stoppt.\nDer Server läuft.\n", "utf-8")
    texts = "--source en.txt --target de.txt"
    cli("convert", *texts.split(), "-o", "a.xml")
    for pairs in (texts, "--source a.source.xml --target a.target.xml", "a.xml"):
        cli(*f"terms {pairs} --source-lang en --target-lang de --preset fast -o t.tsv".split())
        assert "server\tServer\t" in (tmp_path / "t.tsv").read_text("utf-8")


def test_training_on_unreviewed_predictions_gets_a_remark(cli, sample, model):
    def remarks(gold):
        return cli("train", gold, "--to", 5, "--preset", "paper", "-o", "model").stderr

    cli("align", sample, "--to", 5, "--model", model, "--drop-links", "-o", "own.jsonl")
    assert "own predictions" in remarks("own.jsonl")
    pairs = list(read_corpus("own.jsonl"))
    for pair in pairs:
        pair.reviewed = True
    write_corpus("reviewed.jsonl", pairs)
    assert "own predictions" not in remarks("reviewed.jsonl") + remarks(sample)
