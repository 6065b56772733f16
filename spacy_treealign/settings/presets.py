"""The feature strings and settings of `paper`, `fast` and `accurate`."""

from typing import Any

from ..evidence.encoder import ADAPTED_LAYER, ADAPTERS, LABSE

MINILM = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
LAYERS = {LABSE: ADAPTED_LAYER, MINILM: 7, "google-bert/bert-base-multilingual-cased": 8}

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


# `fast` and `accurate` run a cheap pass on all node pairs. Later passes look at the likely ones,
# and each sees the pass before as `prob`. docs/features.md explains the names.
BASIC = """
    treespansim nrleafsratio srcsize trgsize srcpunct trgpunct srcpunct*trgpunct spelling
    log_hmm union_votes union_hmm
"""
COUNTS = "lexical srcknown trgknown"
VECTORS = """
    cosine log_encoder srccovered_cosine trgcovered_cosine srccovered_encoder trgcovered_encoder
"""
PIECES = """
    srcpieces trgpieces log_srcpieces log_trgpieces pieces sqrt_pieces encoder hmm union_pieces
    srcrival_pieces trgrival_pieces srcrival_cosine trgrival_cosine srclead_cosine trglead_cosine
"""
# What share of two phrases' word links lies between them.
SHARES = """
    sqrt_union_votes srcshare_votes trgshare_votes sqrt_union_hmm srcshare_hmm trgshare_hmm
    srccovered_hmm trgcovered_hmm
"""
ENCODER_SHARES = "union_encoder sqrt_union_encoder srcshare_encoder trgshare_encoder"
# The two nodes themselves.
NODES = """
    treelevelsim letterratio log_nrleafsratio log_letterratio contains spelling*spelling
    srchmm trghmm srcbranching trgbranching srcgapped trggapped srcofparent trgofparent
    srctrace trgtrace
    srcsingle trgsingle srcsingle*trgsingle
    srcwhole trgwhole srcwhole*trgwhole
    srcroot trgroot srcroot*trgroot
    srcunary trgunary srcunary*trgunary
    srcshort trgshort srcshort*trgshort
    srccapital trgcapital srccapital*trgcapital
"""
# Punctuation and function words at the edges of phrases.
EDGES = """
    first_srcpunct first_trgpunct last_srcpunct last_trgpunct
    before_srcpunct before_trgpunct after_srcpunct after_trgpunct
    srcfirst_srcpunct trgfirst_trgpunct srclast_srcpunct trglast_trgpunct
    first_srcshort first_trgshort srcfirst_srcshort trgfirst_trgshort last_srcshort last_trgshort
    first_srcshort*first_trgshort
"""
# Word links at the parents and at the edges.
CONTEXT = """
    union_votes*union_votes crossing_votes first_votes last_votes
    parent_union_votes srcparent_union_votes trgparent_union_votes
    union_hmm*union_hmm crossing_hmm first_hmm last_hmm
    parent_union_hmm srcparent_union_hmm trgparent_union_hmm
"""
ENCODER_CONTEXT = """
    union_encoder*union_encoder crossing_encoder first_encoder last_encoder
    parent_union_encoder srcparent_union_encoder trgparent_union_encoder
    srclead_union_encoder trglead_union_encoder srcrival_union_encoder trgrival_union_encoder
"""
# The pass before: at this node pair, its rivals and its relatives.
BEFORE = """
    prob logit_prob srcrival_prob trgrival_prob log_srcrival_prob log_trgrival_prob
    srcrival_prob*trgrival_prob srclead_prob trglead_prob prob*srcrival_prob prob*trgrival_prob
    parent_prob srcparent_prob trgparent_prob first_prob last_prob before_prob after_prob
    first_prob*last_prob srcfirst_prob trgfirst_prob srclast_prob trglast_prob
    neighbor10_prob neighbor-10_prob neighbor01_prob neighbor0-1_prob neighbor1-1_prob
    neighbor-11_prob neighbor11_prob neighbor-1-1_prob neighbor11_prob*neighbor-1-1_prob
"""
# Phrases: how cleanly their words link, and which links they would cross.
PHRASES = """
    union_prob srcshare_prob trgshare_prob crossing_prob sqrt_crossing_prob union_prob*union_prob
    srcparent_union_prob trgparent_union_prob union_prob*nrleafsratio srcshare_prob*trgshare_prob
    union_prob*srcsize union_prob*trgsize below_prob above_prob
    first_srcbest_prob*first_srcshort first_trgbest_prob*first_trgshort
    srcparent_srcbest_prob trgparent_trgbest_prob
    first_srcbest_prob first_trgbest_prob last_srcbest_prob last_trgbest_prob
    before_srcbest_prob before_trgbest_prob after_srcbest_prob after_trgbest_prob
    last_trgbest_prob*last_srcbest_prob first_trgbest_prob*first_srcbest_prob
"""
# Words: whether one without a better partner stands in linked surroundings.
WORDS = """
    not_trgrival_prob*neighbor01_prob not_trgrival_prob*neighbor0-1_prob
    not_srcrival_prob*neighbor10_prob not_srcrival_prob*neighbor-10_prob
    trgshort*neighbor01_prob trgshort*neighbor0-1_prob
    srcshort*neighbor10_prob srcshort*neighbor-10_prob
    not_srcrival_prob*not_trgrival_prob*parent_prob
    not_srcrival_prob*not_trgrival_prob*parent_union_prob
    not_srcrival_prob*not_trgrival_prob*neighbor11_prob
    not_srcrival_prob*not_trgrival_prob*neighbor-1-1_prob
    srcshort*srcrival_prob trgshort*trgrival_prob contains*srcrival_prob contains*trgrival_prob
"""
# Only training gives these any weight.
LABELS = """
    catpos srccatpos trgcatpos parent_catpos catpos.parent_catpos edge token
    srcrival_prob.catpos trgrival_prob.catpos first_catpos last_catpos before_catpos after_catpos
"""
# These cost much time for what they bring, unless an encoder runs anyway.
THOROUGH = """
    srclead_union_votes trglead_union_votes srcrival_union_votes trgrival_union_votes
    srclead_union_hmm trglead_union_hmm srcrival_union_hmm trgrival_union_hmm
    children_prob srcchildren_prob trgchildren_prob sister_prob
    srclead_union_prob trglead_union_prob srclead_prob*union_prob trglead_prob*union_prob
    srccovered_prob trgcovered_prob srccovered_prob*srcsize trgcovered_prob*trgsize
"""
# Whether a link is good or fuzzy.
KINDS = """
    prob logit_prob srcrival_prob trgrival_prob srcsize trgsize srcshort trgshort srcpunct trgpunct
    spelling letterratio nrleafsratio union_prob srccovered_hmm trgcovered_hmm union_hmm
    union_votes catpos srccatpos trgcatpos token
"""


def _string(*groups: str) -> str:
    """The feature string of these groups."""
    return ":".join(" ".join(groups).split())


_LATER = (BASIC, NODES, EDGES, CONTEXT, BEFORE, PHRASES, WORDS, LABELS)
_ACCURATE = (VECTORS, PIECES, SHARES, ENCODER_SHARES)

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
    "fast": {
        "features": _string(BASIC, COUNTS, SHARES),
        "later_passes": (_string(*_LATER, COUNTS),) * 3,
        "kind_features": _string(KINDS, COUNTS),
        "live": (0.003, 0.02),
    },
    "accurate": {
        "features": _string(BASIC, *_ACCURATE),
        "later_passes": (_string(*_LATER, *_ACCURATE, ENCODER_CONTEXT, THOROUGH),) * 3,
        "kind_features": _string(KINDS, VECTORS, "srccovered_prob trgcovered_prob pieces"),
        "encoder": LABSE,
        "layer": LAYERS[LABSE],
        "adapters": ADAPTERS,
    },
}
