"""The elements of a TreeAligner file, read and written one at a time."""

import math
import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from lxml import etree

from ...errors import InputError
from ...trees.alignment import AUTHOR, GOOD, Alignment
from .. import markup
from ..files import AnyPath

COMMENT = "comment"
VIRTUAL_ROOT = "_VROOT"
NO_LANGUAGE = "Unknown"
TAIL = "</alignments>\n</treealign>\n"

_FEATURES = """\
<alignment-features>
<alignment-feature color="#33e533" name="good">Exact correspondence</alignment-feature>
<alignment-feature color="#e53333" name="fuzzy">Approximate correspondence</alignment-feature>
</alignment-features>
"""


@dataclass
class Head:
    """The two <treebank> entries, and the rest of <head> as it stands around them."""

    treebanks: list[dict[str, str]] = field(default_factory=list)
    before: str = f"<alignment-metadata><author>{AUTHOR}</author></alignment-metadata>\n"
    after: str = _FEATURES


class Item(NamedTuple):
    """An <align>, <sen-align> or <to-empty> element."""

    tag: str
    attributes: dict[str, str]
    sources: list[str]
    targets: list[str]
    line: int
    fault: str = ""  # what is wrong with one of its <node> elements

    @property
    def kind(self) -> str:
        return self.attributes.get("type", GOOD)

    @property
    def is_link(self) -> bool:
        return self.tag == "align" and self.kind != COMMENT

    @property
    def joins(self) -> bool:
        """Whether it makes one pair of the sentences that it names."""
        return self.is_link or self.tag == "sen-align"


def read_head(path: AnyPath) -> Head:
    """The head. Its first treebank is the source."""
    first = next(markup.elements(path, "treebanks", "align", "sen-align"), None)
    entries = [] if first is None else list(first.iter("{*}treebank"))
    if first is None or len(entries) != 2:
        raise InputError(f"expected two <treebank> entries, found {len(entries)}", path, 1)
    ids = [markup.required(entry, "id", path) for entry in entries]
    if ids[0] == ids[1]:
        raise InputError(f"both treebanks have the id {ids[0]!r}", path, entries[1].sourceline)
    head = Head([dict(entry.attrib) for entry in entries])
    whole = next(markup.elements(path, "head", "align", "sen-align"), None)
    parts = [] if whole is None else list(whole.iterchildren("{*}*"))
    if "treebanks" in (names := [markup.name(part) for part in parts]):
        at = names.index("treebanks")
        texts = [etree.tostring(part, encoding="unicode").strip() + "\n" for part in parts]
        head.before, head.after = "".join(texts[:at]), "".join(texts[at + 1 :])
    return head


def read_items(path: AnyPath, head: Head) -> Iterator[Item]:
    """Stream the links and sentence links."""
    source, target = (treebank["id"] for treebank in head.treebanks)
    for element in markup.elements(path, "align", "sen-align", "to-empty"):
        item = Item(markup.name(element), dict(element.items()), [], [], element.sourceline)
        for node in element.iter("{*}node"):
            treebank, id = node.get("treebank_id"), node.get("node_id")
            if treebank not in (source, target):
                cause = f"the treebank_id {treebank!r} is neither {source!r} nor {target!r}"
                item = item._replace(fault=cause)
            elif id is None:
                item = item._replace(fault="<node> lacks its 'node_id' attribute")
            else:
                (item.sources if treebank == source else item.targets).append(id)
        yield item


def number(item: Item, attribute: str, path: AnyPath) -> float:
    """A numeric attribute, or NaN if there is none."""
    text = item.attributes.get(attribute) or "nan"
    try:
        if not math.isinf(value := float(text)):
            return value
    except ValueError:
        pass
    raise InputError(f"{attribute}={text!r:.30} is not a number such as 0.75", path, item.line)


def render_head(head: Head, files: list[Path], output: AnyPath) -> str:
    """All before the first link, pointing from `output` to the two treebank files."""
    folder = Path(os.path.realpath(Path(output).parent))
    entries = []
    for entry, file in zip(head.treebanks, files):
        real = Path(os.path.realpath(file.parent)) / file.name
        named = Path(os.path.relpath(real, folder)) if real.drive == folder.drive else real
        entries.append(f"<treebank{markup.attributes(entry | {'filename': named.as_posix()})}/>\n")
    return (
        f'{markup.DECLARATION}<treealign subversion="3" version="2">\n<head>\n{head.before}'
        f"<treebanks>\n{''.join(entries)}</treebanks>\n{head.after}</head>\n<alignments>\n"
    )


def render_item(item: Item, head: Head) -> str:
    """An element that belongs to no pair, as it was read."""
    nodes = "".join(
        f"<node{markup.attributes({'treebank_id': treebank['id'], 'node_id': id})}/>"
        for treebank, ids in zip(head.treebanks, (item.sources, item.targets))
        for id in ids
    )
    return f"<{item.tag}{markup.attributes(item.attributes)}>{nodes}</{item.tag}>\n"


def render(alignment: Alignment, treebanks: tuple[str, str]) -> str:
    """A pair's sentence links, then its node links and comments."""
    source, target = alignment.pair.source, alignment.pair.target
    first, second = (f'<node treebank_id="{markup.escape(id)}" node_id="' for id in treebanks)
    about = "" if alignment.confidence is None else f' confidence="{alignment.confidence:.3f}"'
    if alignment.reviewed is not None:
        about += f' reviewed="{str(alignment.reviewed).lower()}"'
    ones, others = (
        [markup.escape(sentence.id) + VIRTUAL_ROOT for sentence in tree.sentences]
        for tree in (source, target)
    )
    rows = [
        f'<sen-align{about}>{first}{one}"/>{second}{other}"/></sen-align>\n'
        for i, one in enumerate(ones)
        for other in (others[:1] if i else others)
    ]
    kinds, scores = markup.escape_all(alignment.kinds), alignment.scores.tolist()
    if alignment.attributes is None:
        rest = ["" if math.isnan(p) else f' prob="{p:.4f}" author="{AUTHOR}"' for p in scores]
    else:
        rest = [
            ("" if math.isnan(p) else f' prob="{p!r}"') + markup.attributes(attributes)
            for p, attributes in zip(scores, alignment.attributes)
        ]
    nodes = alignment.nodes.tolist() + [note[:2] for note in alignment.notes]
    kinds = kinds + [COMMENT] * len(alignment.notes)
    rest += [markup.attributes(note.attributes) for note in alignment.notes]
    ones, others = markup.escape_all(source.ids), markup.escape_all(target.ids)
    rows += [
        f'<align type="{kind}"{more}>{first}{ones[s]}"/>{second}{others[t]}"/></align>\n'
        for (s, t), kind, more in zip(nodes, kinds, rest)
    ]
    return "".join(rows)
