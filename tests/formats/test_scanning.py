from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from spacy_treealign import read_trees
from spacy_treealign.formats.files import Record
from spacy_treealign.formats.scanning import MISSING, Scanner

PIECES = [
    "a",
    "å",
    ">",
    "/>",
    "=",
    " ",
    "\t",
    "\n",
    "&amp;",
    "&#10;",
    "&#x1F600;",
    "&amp;lt;",
    "?>",
]
INERT = ["", " ", "<!-- <t id='x'/> -> -->", "<![CDATA[<t id='x'/>]>]]>", "<?t id='x' > ?>", "t>"]
values = st.lists(st.sampled_from(PIECES), max_size=4).map("".join)


@st.composite
def elements(draw, depth=2):
    tag, space = draw(st.sampled_from(["t", "nt", "tt"])), st.sampled_from(["", " ", "\n"])
    start = f"<{tag}"
    for name in draw(st.lists(st.sampled_from(["id", "word", "idref", "xid"]), unique=True)):
        quote, other = draw(st.permutations("'\""))
        start += f" {name}{draw(space)}={draw(space)}{quote}{draw(values)}{other}{quote}"
    if not depth or draw(st.booleans()):
        return f"{start}{draw(space)}/>"
    inner = draw(st.lists(elements(depth - 1) | st.sampled_from(INERT), max_size=4))
    return f"{start}{draw(space)}>{''.join(inner)}</{tag}{draw(space)}>"


@given(st.lists(elements(), min_size=3, max_size=6))
def test_the_scanner_reads_what_lxml_reads(parts):
    text, wanted = f"<s>{''.join(parts)}</s>", {"t": ("id", "word"), "nt": ("idref",)}
    for (tag, names), found in zip(wanted.items(), Scanner(wanted)(Record(text, "file", 1))):
        own = list(etree.fromstring(text).iter(tag))
        assert found.columns == [[node.get(name, MISSING) for node in own] for name in names]
        parents = [text.encode()[offset + 1 :].decode() for offset in found.parents]
        assert all(rest.startswith(node.getparent().tag) for rest, node in zip(parents, own))


def test_comments_and_the_like_hide_their_tags(tmp_path):
    hidden = '<!-- </s> --><![CDATA[ <s> </s> ]]><?note <s id="old"/> ?>'
    sentence = f'<s id="s1">{hidden}<graph><terminals><t id="a" word="x"/></terminals></graph></s>'
    (tmp_path / "a.xml").write_text(f"<corpus>{hidden}<body>{sentence}</body></corpus>")
    assert [(tree.id, tree.words) for tree in read_trees(tmp_path / "a.xml")] == [("s1", ["x"])]
