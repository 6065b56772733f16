"""What each dependency scheme's relations mean for phrase structure."""

from collections.abc import Sequence
from functools import lru_cache

# The part that a dependent plays in its head's phrases. Roles are bits, so that a set is an int.
Role = int
(
    CORE,  # stays with the head in its smallest phrase: the, big
    NAME,  # the same, as part of a name, a compound or a particle verb
    ATTRIBUTE,  # a phrase within the noun's smallest phrase: [the roof [of the house]]
    MODIFIER,  # a phrase that is added around that: [[the man] [wearing a hat]]
    APPOSITION,
    RELATIVE,  # a relative clause
    CASE,  # an adposition that depends on its noun
    OBJECT,  # which only a verb has
    COMPLEMENT,  # any other, also that of an adposition
    ADJUNCT,
    CLAUSE,  # a complement clause
    COPULA,
    AUXILIARY,
    SUBJECT,
    PERIPHERY,  # belongs to the clause but not to its verb phrase: well, vocatives
    MARKER,  # a subordinator: that, because
    CONJUNCT,
    CONJUNCTION,
    PUNCTUATION,
) = (1 << bit for bit in range(19))


def _table(rows: dict[Role, str]) -> dict[str, Role]:
    return {name: role for role, names in rows.items() for name in names.split()}


# Universal Dependencies. A subtype that is not listed counts as its relation.
UD = _table(
    {
        CORE: "det amod nummod clf nmod:poss dep",
        NAME: "compound flat fixed goeswith reparandum expl:pv expl:pass expl:impers"
        " mark:prt mark:adv name mwe",
        ATTRIBUTE: "nmod",
        MODIFIER: "acl list",
        APPOSITION: "appos",
        RELATIVE: "acl:relcl",
        CASE: "case",
        OBJECT: "obj iobj",
        COMPLEMENT: "xcomp",
        ADJUNCT: "obl advmod advcl orphan",
        CLAUSE: "ccomp",
        COPULA: "cop",
        AUXILIARY: "aux",
        SUBJECT: "nsubj csubj expl",
        PERIPHERY: "parataxis discourse vocative dislocated",
        MARKER: "mark",
        CONJUNCT: "conj",
        CONJUNCTION: "cc",
        PUNCTUATION: "punct",
    }
)

# spaCy's English pipelines, where prepositions and copulas are heads. It shares UD's other names.
CLEARNLP = UD | _table(
    {
        CORE: "poss predet quantmod",
        NAME: "prt nmod case",
        MODIFIER: "prep",
        RELATIVE: "relcl",
        OBJECT: "dobj",
        COMPLEMENT: "dative attr acomp oprd pobj pcomp",
        ADJUNCT: "agent npadvmod neg",
        AUXILIARY: "auxpass",
        SUBJECT: "nsubjpass csubjpass",
        PERIPHERY: "intj meta",
        CONJUNCTION: "preconj",
    }
)

# spaCy's German pipelines, where prepositions, auxiliaries and conjunctions are heads.
TIGER = _table(
    {
        CORE: "nk ams dep",
        NAME: "pnc nmc adc avc uc svp pm ac",
        ATTRIBUTE: "mnr ag pg",
        APPOSITION: "app par",
        RELATIVE: "rc",
        OBJECT: "oa oa2",
        COMPLEMENT: "da og op oc pd cvc",
        ADJUNCT: "mo ng sbp cc re",
        CASE: "cm",
        SUBJECT: "sb sp ep ph",
        PERIPHERY: "ju dm vo rs dh",
        MARKER: "cp",
        CONJUNCT: "cj",
        CONJUNCTION: "cd",
        PUNCTUATION: "punct",
    }
)

# Version 1 of UD, and spaCy's Chinese pipelines, have some of ClearNLP's names.
_TELLTALES = (
    (TIGER, TIGER.keys() - UD.keys()),
    (CLEARNLP, {"prep", "pobj", "poss", "attr", "acomp", "relcl", "npadvmod", "agent"}),
)
_UD_OF_ANY_VERSION = CLEARNLP | UD


def roles_of(relations: Sequence[str]) -> list[Role]:
    """The role of each of a sentence's relations, in the scheme that their names show."""
    scheme = next((n for n, (_, own) in enumerate(_TELLTALES) if not own.isdisjoint(relations)), -1)
    return [_role(scheme, relation) for relation in relations]


@lru_cache(1024)
def _role(scheme: int, relation: str) -> Role:
    table = _TELLTALES[scheme][0] if scheme >= 0 else _UD_OF_ANY_VERSION
    name = relation.lower()
    return table.get(name) or table.get(name.partition(":")[0], CORE)


# The phrase that a word heads, by its universal part of speech.
CATEGORIES = {
    **dict.fromkeys(("NOUN", "PROPN", "PRON", "NUM", "SYM", "DET"), "NP"),
    **dict.fromkeys(("VERB", "AUX"), "VP"),
    **dict.fromkeys(("ADP", "SCONJ"), "PP"),
    "ADV": "ADVP",
    "ADJ": "ADJP",
    "CCONJ": "CONJP",
    "INTJ": "INTJ",
}
FUNCTION_TAGS = {"ADP", "AUX", "CCONJ", "DET", "PART", "PUNCT", "SCONJ"}
RELATIVE_TAGS = {"PRON", "DET", "SCONJ", "ADP"}  # of what can open a relative clause
UNKNOWN_CATEGORY = "XP"
MULTIWORD = "MWE"  # several words that act as one function word: because of
