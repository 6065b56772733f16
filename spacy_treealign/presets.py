"""The feature strings and settings of `paper`, `fast` and `accurate`."""

from typing import Any

LABSE = "sentence-transformers/LaBSE"
MINILM = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
LAYERS = {LABSE: 5, MINILM: 7, "google-bert/bert-base-multilingual-cased": 8}

# What training chooses among, from the least constrained.
SEARCHES = (
    *("threshold", "greedy+words-free", "wellformed+words-free", "greedy+final"),
    *("weakly-wellformed", "greedy", "wellformed"),
)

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
        "srcchildren_giza:trgchildren_giza:first_catpos:last_catpos"
    ),
}


def _join(*parts: str) -> str:
    """A feature string from names with spaces. A name with `@` stands for its src and trg form."""
    names = " ".join(parts).replace(":", " ").split()
    return ":".join(dict.fromkeys(n.replace("@", side) for n in names for side in ("src", "trg")))


def _each(pattern: str, *names: str) -> str:
    return " ".join(pattern.replace("X", name) for name in names)


def _passes(*channels: str, words: str, thorough: bool) -> dict[str, Any]:
    """A cheap pass on all node pairs, then some on the likely ones, each seeing the one before.

    `thorough` adds a pass, and features that cost much time for what they bring.
    """
    common = _join(
        "treespansim nrleafsratio @size @punct srcpunct*trgpunct spelling log_hmm",
        _each("union_X", *channels),
        words,
    )
    first = _join(common, _each("sqrt_union_X @share_X", *channels), "@covered_hmm")
    later = _join(
        common,
        "treelevelsim letterratio log_nrleafsratio log_letterratio contains spelling*spelling @hmm",
        "@single @whole @root @unary @branching @gapped @ofparent @short @trace @capital",
        _each("srcX*trgX", "single", "root", "unary", "whole", "short", "capital"),
        _each("X_@punct", "first", "last", "before", "after", "@first", "@last"),
        "first_@short @first_@short last_@short first_srcshort*first_trgshort",
        _each(
            "union_X*union_X crossing_X parent_union_X @parent_union_X first_X last_X", *channels
        ),
        # The pass before: at this node pair, its rivals and its relatives.
        "prob logit_prob @rival_prob log_@rival_prob srcrival_prob*trgrival_prob @lead_prob",
        "prob*@rival_prob parent_prob @parent_prob first_prob last_prob before_prob after_prob",
        "first_prob*last_prob @first_prob @last_prob neighbor11_prob*neighbor-1-1_prob",
        _each("neighborX_prob", "10", "-10", "01", "0-1", "11", "-1-1", "1-1", "-11"),
        # Phrases: how cleanly their words link, and which links they would cross.
        "union_prob @share_prob crossing_prob sqrt_crossing_prob union_prob*union_prob",
        "@parent_union_prob union_prob*nrleafsratio srcshare_prob*trgshare_prob union_prob*@size",
        "below_prob above_prob first_@best_prob*first_@short",
        _each("X_@best_prob", "@parent", "first", "last", "before", "after"),
        "last_trgbest_prob*last_srcbest_prob first_trgbest_prob*first_srcbest_prob",
        # Words: whether one without a better partner stands in linked surroundings.
        _each("not_trgrival_prob*X trgshort*X", "neighbor01_prob", "neighbor0-1_prob"),
        _each("not_srcrival_prob*X srcshort*X", "neighbor10_prob", "neighbor-10_prob"),
        _each("not_srcrival_prob*not_trgrival_prob*X", "parent_prob", "parent_union_prob"),
        _each("not_srcrival_prob*not_trgrival_prob*X", "neighbor11_prob", "neighbor-1-1_prob"),
        "@short*@rival_prob contains*@rival_prob",
        "catpos @catpos parent_catpos catpos.parent_catpos edge token @rival_prob.catpos",
        "first_catpos last_catpos before_catpos after_catpos",
    )
    if thorough:
        later = _join(
            later,
            first,
            _each("@lead_union_X @rival_union_X", *channels),
            "children_prob @children_prob sister_prob @lead_union_prob @lead_prob*union_prob",
            "@covered_prob @covered_prob*@size",
        )
    return {
        "features": first,
        "later_passes": (later,) * (3 + thorough),
        "kind_features": _join(
            "prob logit_prob @rival_prob @size @short @punct spelling letterratio nrleafsratio",
            "union_prob @covered_hmm union_hmm union_votes catpos @catpos token",
            "@covered_prob" * thorough,
            words,
        ),
    }


PRESETS: dict[str, dict[str, Any]] = {
    "paper": {
        "features": ":".join(GROUPS.values()),
        "kind_features": "prob:giza:moses:nrleafsratio:catpos",
        "history": ("children", "subtree", "neighbours"),
        "mixed": False,
        "searches": ("wellformed+same-type",),
        "regularisation": 0.5,
        "good_weight": 3.0,
        "fuzzy_discount": 0.0,  # the weight of good links does that job
        "bundled": False,
    },
    "fast": _passes("votes", "hmm", words="lexical @known", thorough=False)
    | {"live": (0.003, 0.02)},
    "accurate": _passes(
        "votes",
        "hmm",
        "encoder",
        words="cosine log_encoder @covered_cosine @covered_encoder",
        thorough=True,
    )
    | {"encoder": LABSE, "layer": LAYERS[LABSE]},
}
