"""The feature strings and settings of `paper`, `fast` and `accurate`."""

from typing import Any

LABSE = "sentence-transformers/LaBSE"
MINILM = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
LAYERS = {LABSE: 5, MINILM: 7, "google-bert/bert-base-multilingual-cased": 8}

# What training chooses among, from the least constrained.
SEARCHES = ("threshold", "greedy+words-free", "wellformed+words-free", "greedy+final")
SEARCHES += ("weakly-wellformed", "greedy", "wellformed")

REFERENCE = (
    "nrleafsratio:parent_catpos:catpos.parent_catpos:treelevelsim:treespansim:"
    "treespansim*treelevelsim:giza:parent_giza:giza.catpos:moses:moses.catpos:sister_giza.catpos:"
    "sister_moses.catpos:moseslink:treespansim.catpos:treelevelsim.catpos:children_giza.catpos"
)
# The paper's five feature groups. Together they hold all of the reference string.
GROUPS = {
    "lexical": "geomaxinsideST:geomaxinsideTS",
    "tree": "nrleafsratio:treelevelsim:treespansim:treespansim*treelevelsim",
    "alignment": (
        "giza:gizae2f:gizaf2e:moses:moseslink:giza*giza:giza*nrleafsratio:giza*treespansim"
    ),
    "labels": "catpos:giza.catpos:moses.catpos:treespansim.catpos:treelevelsim.catpos",
    "context": (
        "parent_catpos:catpos.parent_catpos:parent_giza:srcparent_giza:trgparent_giza:"
        "sister_giza.catpos:sister_moses.catpos:children_giza.catpos:"
        "srcchildren_giza:trgchildren_giza"
    ),
}


def _join(*parts: str) -> str:
    """A feature string from names with spaces. A name with `@` stands for its src and trg form."""
    names = " ".join(parts).split()
    return ":".join(dict.fromkeys(n.replace("@", side) for n in names for side in ("src", "trg")))


def _each(pattern: str, *names: str) -> str:
    return " ".join(pattern.replace("X", name) for name in names)


def _passes(*channels: str, words: str, more: int) -> dict[str, Any]:
    """A cheap pass on all node pairs, then `more` on the likely, each seeing the one before."""
    first = _join(
        "treespansim nrleafsratio @size @punct srcpunct*trgpunct spelling",
        _each("union_X sqrt_union_X @share_X", *channels),
        "log_hmm @covered_hmm",
        words,
    )
    static = _join(
        first.replace(":", " "),
        "treelevelsim letterratio @single @whole @root @unary @branching @gapped @ofparent",
        "srcsingle*trgsingle srcroot*trgroot srcunary*trgunary srcwhole*trgwhole",
        "@short srcshort*trgshort @trace @capital srccapital*trgcapital contains spelling*spelling",
        "@hmm @first_@punct @last_@punct first_@short @first_@short last_@short",
        "first_srcshort*first_trgshort",
        _each(
            "crossing_X union_X*union_X parent_union_X @parent_union_X first_X last_X", *channels
        ),
        _each("@lead_union_X @rival_union_X", *channels),
        "log_nrleafsratio log_letterratio before_@punct after_@punct last_@punct first_@punct",
    )
    later = _join(
        static.replace(":", " "),
        "prob logit_prob @rival_prob log_@rival_prob srcrival_prob*trgrival_prob @lead_prob",
        "prob*@rival_prob",
        "parent_prob @parent_prob children_prob @children_prob sister_prob @parent_@best_prob",
        "first_prob last_prob before_prob after_prob first_prob*last_prob",
        "@first_prob @last_prob first_@best_prob last_@best_prob",
        "neighbor10_prob neighbor-10_prob neighbor01_prob neighbor0-1_prob",
        "neighbor11_prob neighbor-1-1_prob neighbor1-1_prob neighbor-11_prob",
        "neighbor11_prob*neighbor-1-1_prob",
        "not_trgrival_prob*neighbor01_prob not_trgrival_prob*neighbor0-1_prob",
        "not_srcrival_prob*neighbor10_prob not_srcrival_prob*neighbor-10_prob",
        "union_prob @share_prob crossing_prob union_prob*union_prob @parent_union_prob",
        "@lead_union_prob @covered_prob below_prob above_prob",
        # Phrases: how cleanly their words link, above all at their ends.
        "union_prob*nrleafsratio srcshare_prob*trgshare_prob sqrt_crossing_prob union_prob*@size",
        "@lead_prob*union_prob @covered_prob*@size before_@best_prob after_@best_prob",
        "first_@best_prob*first_@short last_trgbest_prob*last_srcbest_prob",
        "first_trgbest_prob*first_srcbest_prob",
        # Words: whether two that have no other partner stand in linked surroundings.
        _each("not_srcrival_prob*not_trgrival_prob*X", "parent_prob", "parent_union_prob"),
        _each("not_srcrival_prob*not_trgrival_prob*X", "neighbor11_prob", "neighbor-1-1_prob"),
        "@short*@rival_prob trgshort*neighbor01_prob srcshort*neighbor10_prob",
        "trgshort*neighbor0-1_prob srcshort*neighbor-10_prob contains*@rival_prob",
        "catpos @catpos parent_catpos catpos.parent_catpos edge token @rival_prob.catpos",
        "first_catpos last_catpos before_catpos after_catpos",
    )
    return {
        "features": first,
        "later_passes": (later,) * more,
        "kind_features": _join(
            "prob logit_prob @rival_prob @size @short @punct spelling letterratio nrleafsratio",
            "union_prob @covered_prob @covered_hmm union_hmm union_votes catpos @catpos token",
            words,
        ),
    }


PRESETS: dict[str, dict[str, Any]] = {
    "paper": {
        "features": ":".join(GROUPS.values()),
        "kind_features": "prob:giza:moses:nrleafsratio:catpos",
        "history": ("children", "subtree", "neighbours"),
        "mixed": False,
        "searches": ("wellformed+same-type", "wellformed+same-type+words-apart"),
        "regularisation": 0.5,
        "good_weight": 3.0,
        "bundled": False,
    },
    "fast": _passes("votes", "hmm", words="lexical @known", more=3),
    "accurate": _passes(
        "votes",
        "hmm",
        "encoder",
        words="cosine log_encoder @covered_cosine @covered_encoder",
        more=4,
    )
    | {"encoder": LABSE, "layer": LAYERS[LABSE]},
}
