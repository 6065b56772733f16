"""TMX, XLIFF, PO and Hugging Face's lines, as tools save them."""

import gzip
import json

import polib
import pytest
from translator_files import texts, units

from spacy_treealign import InputError, read_corpus

PAIRS = [("Open the file.", "Öffne die Datei."), ("Close it.", "Schließe sie.")]


def tmx(*rows, source="en", encoding="UTF-8"):
    body = "".join(
        f'<tu tuid="u{number}">'
        + "".join(f'<tuv xml:lang="{code}"><seg>{text}</seg></tuv>' for code, text in row.items())
        + "</tu>\n"
        for number, row in enumerate(rows, 7)
    )
    head = f'<?xml version="1.0" encoding="{encoding}"?>\n<!DOCTYPE tmx SYSTEM "tmx14.dtd">\n'
    text = f'{head}<tmx version="1.4"><header srclang="{source}"/><body>\n{body}</body></tmx>'
    return text.encode(encoding)


@pytest.mark.parametrize("encoding", ["UTF-8", "UTF-16", "ISO-8859-1"])
@pytest.mark.parametrize("name", ["a.tmx", "a.xml", "a.tmx.gz"])
def test_tmx(tmp_path, encoding, name):
    (one, other), (two, second) = PAIRS
    rows = {"DE-DE": other, "EN-US": one}, {"en": "Alone."}, {"en": two, "de": second}
    data = tmx(*rows, encoding=encoding)
    (path := tmp_path / name).write_bytes(gzip.compress(data) if name.endswith("gz") else data)
    assert texts(path) == PAIRS
    assert units(path) == ["u7", "u9"]
    assert read_corpus(path).pairing.languages == ("EN-US", "DE-DE")
    assert texts(path, source_lang="de") == [pair[::-1] for pair in PAIRS]


def test_a_third_language_in_the_last_unit_needs_a_choice(tmp_path):
    rows = [{"en": "one", "de": "eins"}] * 300 + [{"en": "two", "fr": "deux", "de": "zwei"}]
    (path := tmp_path / "a.tmx").write_bytes(tmx(*rows))
    with pytest.raises(InputError, match=r"a\.tmx: it has de, en, fr\. .* --target-lang"):
        texts(path)
    assert texts(path, target_lang="FR") == [("two", "deux")]
    assert texts(path, source_lang="fr", target_lang="de-AT") == [("deux", "zwei")]
    with pytest.raises(InputError, match="no 'it' text, only de, en, fr"):
        texts(path, target_lang="it")
    with pytest.raises(InputError, match="same language"):
        texts(path, source_lang="de", target_lang="de")


def test_two_variants_are_not_mixed_unasked(tmp_path):
    path = tmp_path / "a.tmx"
    path.write_bytes(tmx({"en": "bus", "pt-BR": "ônibus"}, {"en": "train", "pt-PT": "comboio"}))
    with pytest.raises(InputError, match="en, pt-BR, pt-PT"):
        texts(path)
    assert texts(path, target_lang="pt_PT") == [("train", "comboio")]
    assert len(texts(path, target_lang="pt")) == 2
    path.write_bytes(tmx({"en": "bus", "pt-BR": "ônibus", "pt-PT": "autocarro"}))
    with pytest.raises(InputError, match="'pt' could be pt-BR, pt-PT"):
        texts(path, target_lang="pt")
    path.write_bytes(tmx({"en-GB": "lorry", "en-US": "truck"}, source="en-US"))
    assert texts(path) == [("truck", "lorry")]


def test_inline_tags_are_no_words(tmp_path):
    marked = (
        '<bpt i="1">&lt;b&gt;</bpt>S<ept i="1">&lt;/b&gt;</ept>ave <hi>the</hi> '
        "<ph>%1$s</ph> file<ph>&lt;br/&gt;</ph>now"
    )
    (path := tmp_path / "a.tmx").write_bytes(tmx({"en": marked, "de": "x"}))
    assert next(iter(read_corpus(path))).pair.source.words == ["Save", "the", "%1$s", "file", "now"]


def test_a_cut_off_memory_is_refused_before_any_work(tmp_path):
    (path := tmp_path / "a.tmx").write_bytes(tmx(*[{"en": "a", "de": "b"}] * 3)[:-30])
    with pytest.raises(InputError, match=r"line 6: the XML is broken or cut off"):
        read_corpus(path)


def test_xliff_1(tmp_path):
    (path := tmp_path / "a.sdlxliff").write_text(
        """<xliff xmlns="urn:oasis:names:tc:xliff:document:1.2" version="1.2">
        <file source-language="en-US" target-language="de-DE"><body><group>
        <trans-unit id="a"><source>Open <g id="1">the</g> <x id="2" equiv-text="{name}"/></source>
          <target>Öffne <g id="1">die</g> <x id="2" equiv-text="{name}"/></target>
          <alt-trans><source>No</source><target>Nein</target></alt-trans></trans-unit>
        <trans-unit id="b"><source>Copy</source><target state="new">Copy</target></trans-unit>
        <trans-unit id="c"><source>Red</source>
          <target state-qualifier="fuzzy-match">Blau</target></trans-unit>
        <trans-unit id="d"><source>None</source></trans-unit>
        <trans-unit id="e" translate="no"><source>x</source><target>x</target></trans-unit>
        <trans-unit id="f"><source>One. Two.</source>
          <seg-source><mrk mtype="seg" mid="1">One.</mrk> <mrk mtype="seg" mid="2">Two.</mrk>
          </seg-source><target><mrk mtype="seg" mid="2">Zwei.</mrk>
          <mrk mtype="seg" mid="1"><mrk mtype="x-sdl-deleted">Ein</mrk>Eins.</mrk></target>
        </trans-unit></group></body></file></xliff>""",
        "utf-8",
    )
    expected = [("Open the {name}", "Öffne die {name}"), ("One.", "Eins."), ("Two.", "Zwei.")]
    assert texts(path) == expected
    assert units(path) == ["a", "f.1", "f.2"]
    assert read_corpus(path).pairing.languages == ("en-US", "de-DE")


def test_xliff_2(tmp_path):
    (path := tmp_path / "a.xlf").write_text(
        """<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" version="2.0" srcLang="en"
        trgLang="de"><file id="f"><unit id="u"><notes><note>Hi</note></notes>
        <segment><source>Open <pc id="1">the</pc> file.</source>
          <target>Öffne <sc id="1"/>die<ec startRef="1"/> Datei.</target></segment>
        <ignorable><source> </source></ignorable>
        <segment><source>Close it.</source><target>Schließe<ph id="2"/>sie.</target></segment>
        <segment><source>Later.</source></segment></unit></file></xliff>""",
        "utf-8",
    )
    assert (texts(path), units(path)) == (PAIRS, ["u.1", "u.2"])


PO = r"""# A comment
msgid ""
msgstr ""
"Language: de\n"
"Content-Type: text/plain; charset=ISO-8859-1\n"

#, fuzzy, c-format
msgid "Red"
msgstr "Blau"

msgid "Untranslated"
msgstr ""

msgctxt "menu"
msgid "Save _As"
msgstr "Speichern _unter"

msgid "Set GIT_DIR"
msgstr "GIT_DIR setzen"

msgid "%d change"
msgid_plural "%d "
"changes\n"
msgstr[0] "%d Änderung"
msgstr[1] "%d Änderungen\n"

#~ msgid "Old"
#~ msgstr "Alt"
"""


def test_po_and_mo(tmp_path):
    (path := tmp_path / "a.po").write_bytes(PO.replace("\n", "\r\n").encode("latin-1"))
    expected = [
        ("Save As", "Speichern unter"),
        ("Set GIT_DIR", "GIT_DIR setzen"),
        ("%d change", "%d Änderung"),
        ("%d changes", "%d Änderungen"),
    ]
    assert (texts(path), units(path)) == (expected, ["3", "4", "5", "5.plural"])
    assert read_corpus(path).pairing.languages == ("en", "de")
    assert read_corpus(path, source_lang="fr").pairing.languages == ("fr", "de")
    polib.pofile(str(path)).save_as_mofile(str(compiled := tmp_path / "a.mo"))
    assert sorted(texts(compiled)) == sorted(expected)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('msgid "a"\nmsgstr "b"\nwhat\n', "line 3: not a gettext catalogue"),
        ('msgid "a"\nmsgstr ""\n', "no translated text"),
    ],
)
def test_bad_po(tmp_path, text, message):
    (path := tmp_path / "a.po").write_text(text)
    with pytest.raises(InputError, match=message):
        texts(path)


def test_hugging_face_lines(tmp_path):
    rows = [{"id": 5 + n, "translation": {"de": b, "en": a}} for n, (a, b) in enumerate(PAIRS)]
    (path := tmp_path / "a.jsonl").write_text("\n\n".join(map(json.dumps, rows)))
    assert (texts(path), units(path)) == (PAIRS, ["5", "6"])
    assert texts(path, source_lang="de") == [pair[::-1] for pair in PAIRS]
    path.write_text(f'{json.dumps(rows[0])}\n{{"translation": "x"}}')
    with pytest.raises(InputError, match="line 2: expected"):
        texts(path)


def test_ids_and_languages_reach_the_links(cli, tmp_path):
    (path := tmp_path / "a.tmx").write_bytes(tmx(*({"en": a, "de": b} for a, b in PAIRS)))
    cli("align", path, "-o", links := tmp_path / "a.jsonl", "--preset", "fast")
    assert units(links) == ["u7", "u8"]
    assert read_corpus(links).pairing.languages == ("en", "de")
