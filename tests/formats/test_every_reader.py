"""What holds for every reader: untidy files read alike, and any input gives trees or our error."""

import gzip
import json
import random
import re

import pytest
from format_cases import DECLARATION, FILES, READERS, everything, put, read_as, write_all

from spacy_treealign import Alignment, InputError, read_corpus, read_trees
from spacy_treealign.corpus import writer_for
from spacy_treealign.formats import penn, tiger

XML = [name for name in READERS if FILES.get(name, "").startswith(DECLARATION)]


@pytest.fixture
def folder(tmp_path):
    return write_all(tmp_path)


def read(name, path):
    return [everything(found) for found in read_as(name, path)]


def more_blank_lines(text):
    """Where blank lines end sentences, there are more of them. Elsewhere they are everywhere."""
    return "\n\n" + text.replace(*(("\n\n", "\n\n\n") if "\n\n" in text else ("\n", "\n\n")))


UNTIDY = {
    "bom": lambda text: "\ufeff" + text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "blank lines": more_blank_lines,
    "trailing spaces": lambda text: text.replace("\n", " \t \n"),
    "no last newline": str.rstrip,
    "all at once": lambda text: "\ufeff" + more_blank_lines(text).replace("\n", "  \r\n"),
}


@pytest.mark.parametrize("change", UNTIDY)
@pytest.mark.parametrize("name", READERS)
def test_untidy_files_read_like_clean_ones(folder, name, change):
    clean = read(name, folder / name)
    assert len(clean) == 3
    put(folder, name, UNTIDY[change]((folder / name).read_text("utf-8")))
    assert read(name, folder / name) == clean


@pytest.mark.parametrize("encoding", ["ISO-8859-1", "UTF-16"])
@pytest.mark.parametrize("name", XML)
def test_a_declared_encoding(folder, name, encoding):
    clean = read(name, folder / name)
    put(folder, name, FILES[name].replace("UTF-8", encoding).encode(encoding))
    assert read(name, folder / name) == clean


@pytest.mark.parametrize("name", READERS)
def test_gzip_whole_and_cut_off(folder, name):
    packed = gzip.compress((folder / name).read_bytes())
    assert read(name, put(folder, f"{name}.gz", packed)) == read(name, folder / name)
    with pytest.raises(InputError, match=f"{name}.gz: the gzip file is cut off"):
        read(name, put(folder, f"{name}.gz", packed[:-12]))


@pytest.mark.parametrize("name", READERS)
def test_an_empty_or_missing_file(folder, name):
    with pytest.raises(InputError, match="empty: the file is empty"):
        read(name, put(folder, "empty", ""))
    with pytest.raises(InputError, match="missing: cannot be read"):
        read(name, folder / "missing")


def with_doctype(name, doctype, reference="&x;"):
    text = re.sub(r"<!DOCTYPE[^>]*>", "", FILES[name]).replace("?>", f"?>{doctype}", 1)
    return re.sub(r"danke|fuzzy|(?<=;)s2", reference, text)


@pytest.mark.parametrize("name", XML)
def test_entities_are_not_expanded(folder, name):
    secret = put(folder, "secret.txt", "hidden")
    for value in ('"hidden"', f'SYSTEM "{secret.as_uri()}"'):
        with pytest.raises(InputError, match=r"(?i)entit") as caught:
            read(name, put(folder, name, with_doctype(name, f"<!DOCTYPE a [<!ENTITY x {value}>]>")))
        assert "hidden" not in str(caught.value)


@pytest.mark.parametrize("name", XML)
def test_a_dtd_is_not_opened(folder, name):
    clean = read(name, folder / name)
    doctype = f'<!DOCTYPE a SYSTEM "{(folder / "a.dtd").as_uri()}">'
    put(folder, "a.dtd", "<!ENTITY this would not parse")
    assert read(name, put(folder, name, with_doctype(name, doctype, r"\g<0>"))) == clean
    put(folder, "a.dtd", '<!ENTITY x "s2">')
    with pytest.raises(InputError, match=r"line \d+: "):
        read(name, put(folder, name, with_doctype(name, doctype)))


PIECES = [*b'()<>"&#;-/{}[]=. \t\n019s_\0\xff']
PIECES = [bytes([byte]) for byte in PIECES] + [b"", b"-1", b"9" * 30, "²\xa0".encode(), b"<!--"]


def mutated(data, chance):
    """A few edits to a file's tokens or lines."""
    for _ in range(chance.randint(1, 3)):
        parts = re.findall(chance.choice([rb"\w+|\W", rb"\w+|\W", rb"[^>\n]*[>\n]?"]), data) or [
            b""
        ]
        at, other = chance.randrange(len(parts)), chance.choice(parts)
        piece = chance.choice(PIECES)
        parts[at] = chance.choice([b"", piece, other, parts[at] + piece, parts[at] + other])
        data = b"".join(parts[: at + 1] if chance.random() < 0.05 else parts)
    return data


def survives(name, path):
    """Whether a file is read. What is read must be fit for every writer."""
    try:
        found = read_as(name, path)
    except InputError as error:
        assert error.path is not None
        return False
    for one in found:
        if isinstance(one, Alignment):
            for format in ("treealigner", "jsonl", "dublin", "pharaoh"):
                writer_for(path.with_name("out"), format=format).renderer([one], [1])
        else:
            (tiger.render(one) + penn.render(one)).encode()
    return True


@pytest.mark.parametrize("name", READERS)
def test_damaged_files_give_trees_or_our_error(folder, name, rounds=200):
    chance, data = random.Random(name), (folder / name).read_bytes()
    results = {survives(name, put(folder, "fuzzed", mutated(data, chance))) for _ in range(rounds)}
    assert results == {True, False}


def test_json_with_any_value_in_any_place(folder):
    line = json.loads((folder / "pairs.jsonl").read_text("utf-8").split("\n")[0])
    line["notes"] = [[0, 0, {"text": "hm"}]]

    def places(value):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            if isinstance(value[key], dict | list):
                yield from places(value[key])

    results = set()
    for holder, key in list(places(line)):
        old = holder[key]
        for holder[key] in (None, -2, 0.5, 10**30, "\ud800", [[]], {"a": 1}):
            results.add(survives("pairs.jsonl", put(folder, "fuzzed", json.dumps(line))))
        holder[key] = old
    assert results == {True, False}
    assert not survives("pairs.jsonl", put(folder, "fuzzed", '{"version":' + "[" * 100_000))


def test_a_folder_or_the_wrong_kind_of_file(folder):
    (folder / "none").mkdir()
    with pytest.raises(InputError, match="no Alpino"):
        read_trees(folder / "none")
    with pytest.raises(InputError, match="looks like a treealigner file"):
        read_trees(folder / "links.xml")
    with pytest.raises(InputError, match="found tiger trees of one side"):
        read_corpus(folder / "de.xml")
