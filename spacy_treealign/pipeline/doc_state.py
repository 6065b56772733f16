"""What a Doc keeps of its pair: strings and bytes in its user data, which survive all saving."""

import json
import re
import threading
import zlib
from functools import cache
from typing import Any

from spacy.tokens import Doc
from spacy.util import get_lang_class
from spacy.vocab import Vocab, create_vocab
from srsly.msgpack import Packer

from ..errors import InputError
from ..trees.alignment import Alignment
from ..trees.pair import TreePair
from ..trees.tree import Tree

KEY = "spacy_treealign"
VERSION = 1
MULTILINGUAL = "xx"  # spaCy's code for no language in particular
BENEPAR: Any = ("._.", "_constituent_data", None, None)  # where its own component keeps a parse

# "text" is a hash of the Doc's text. "tree", "pair" and "links" are JSON, "translation" is a
# Doc's bytes, and "languages" are two codes. "raw" has each side's string, or None, while a
# parser may still read it. "guessed" says that the user did not pair the sentences.
State = dict[str, Any]


def read(doc: Doc) -> State:
    """The Doc's state. A fragment that only inherited it from a longer Doc has none."""
    state = doc.user_data.get(KEY)
    if state is None:
        return {}
    if state["version"] > VERSION:
        raise InputError(
            f"the Doc has format version {state['version']}, and this release reads up to "
            f"{VERSION}. Upgrade spacy_treealign."
        )
    return state if state["text"] == _fingerprint(doc) else {}


def write(doc: Doc, **state: Any) -> None:
    """Replace the state. It is never changed in place, since copies of a Doc can share it."""
    text = state.get("text") or _fingerprint(doc)
    doc.user_data[KEY] = state | {"version": VERSION, "text": text}


def _fingerprint(doc: Doc) -> int:
    return zlib.crc32(doc.text.encode(errors="replace"))


def paired(doc: Doc) -> State:
    """The state of a Doc that must have a translation."""
    state = read(doc)
    if "pair" in state:
        return state
    if not state and KEY in doc.user_data:
        raise InputError(
            "this Doc is a fragment of a paired Doc, and that translation does not fit it. Give "
            "it its own with spacy_treealign.pair(fragment, its_translation)."
        )
    raise InputError(
        f"the Doc {doc.text!r:.40} has no translation. Align nlp(pair(source_doc, target_doc)), "
        "with `from spacy_treealign import pair`. A DocBin needs store_user_data=True to keep it."
    )


def tree(state: State) -> Tree | None:
    data = json.loads(state["pair"])["source"] if "pair" in state else None
    data = data or json.loads(state.get("tree", "null"))
    return Tree.from_dict(data) if data else None


def pair(state: State) -> TreePair:
    trees = TreePair.from_dict(json.loads(state["pair"]))
    source, target = ("" if code == MULTILINGUAL else code for code in state["languages"])
    trees.languages = source, target
    return trees


def links(state: State, pair: TreePair) -> Alignment | None:
    return Alignment.links_from_dict(pair, json.loads(state["links"])) if "links" in state else None


def alignment(doc: Doc) -> Alignment:
    """A paired Doc's links. One that is not aligned has an empty alignment."""
    state = paired(doc)
    own = links(state, trees := pair(state))
    return Alignment(trees) if own is None else own


def write_links(doc: Doc, state: State, alignment: Alignment | None) -> None:
    rest = {name: value for name, value in state.items() if name != "links"}
    if alignment is not None:
        rest["links"] = json.dumps(alignment.links_to_dict())
    write(doc, **rest)


def write_alignment(doc: Doc, state: State, alignment: Alignment) -> None:
    """Store links with their pair, whose phrases or sentence pairs aligning may have changed."""
    trees = alignment.pair
    if "guessed" in state or trees.source.heads is not None or trees.target.heads is not None:
        state = state | {"pair": json.dumps(trees.to_dict())}
    write_links(doc, state, alignment)


def clean_copy(doc: Doc) -> Doc:
    """A copy without our state, and without benepar's own, which cannot be saved."""
    own = doc.user_data
    try:
        doc.user_data = {key: value for key, value in own.items() if key not in (KEY, BENEPAR)}
        return doc.copy()
    finally:
        doc.user_data = own


class _Packing(threading.local):
    """`Doc.to_bytes` makes a new packer each time, which looks through all entry points."""

    def __init__(self) -> None:
        self.packer = Packer(use_bin_type=True)


_PACKING = _Packing()


def doc_bytes(doc: Doc) -> bytes:
    """What `Doc.from_bytes` reads."""
    return _PACKING.packer.pack(doc.to_dict(exclude=["tensor"]))


def translation(state: State) -> Doc:
    return Doc(vocab_of(state["languages"][1])).from_bytes(state["translation"])


@cache
def vocab_of(language: str) -> Vocab:
    """A vocabulary for a language code, or a treebank's name for one, such as de_DE or pt-BR."""
    try:
        defaults = get_lang_class(code := re.split("[-_]", language)[0].lower()).Defaults
    except ImportError:
        code, defaults = MULTILINGUAL, get_lang_class(MULTILINGUAL).Defaults
    return create_vocab(code, defaults)
