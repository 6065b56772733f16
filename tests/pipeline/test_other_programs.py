"""With the package installed, a program that does not use it sees no change."""

import subprocess
import sys

from conftest import ROOT


def printed(code):
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert not result.returncode, result.stderr
    return result.stdout.splitlines()


def test_a_pipeline_without_us_gets_no_extension_and_no_hook_and_a_clash_is_named():
    found = printed("""
import sys, spacy
from spacy.tokens import Doc, Span, Token
Doc.set_extension("translation", default="mine")
hooks = list(sys.meta_path)
nlp = spacy.blank("en")
print(Doc.has_extension("tree"), Span.has_extension("aligned"), Token.has_extension("aligned"))
print(hooks == sys.meta_path, "numba" in sys.modules)
print(sorted(name for name in sys.modules if name.startswith("spacy_treealign.")))
try:
    nlp.add_pipe("tree_aligner", config={"preset": "fast"})
except ValueError as error:
    print(error)
print(nlp("a")._.translation, Doc.has_extension("tree"))
""")
    assert found[:2] == ["False False False", "True False"]
    assert found[2] == "['spacy_treealign.pipeline', 'spacy_treealign.pipeline.plugin']"
    assert "its own extension Doc._.translation" in found[3]
    assert found[4] == "mine False"


def test_importing_a_public_name_is_enough_to_read_stored_docs():
    stored = ROOT / "tests" / "stored" / "2" / "aligned.spacy"
    assert printed(f"""
from spacy_treealign import pair
from spacy.tokens import DocBin
from spacy.vocab import Vocab
print(len(next(DocBin().from_disk({str(stored)!r}).get_docs(Vocab()))._.tree_alignment) > 0)
""") == ["True"]
