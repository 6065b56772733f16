"""What spaCy imports for every pipeline, whether it uses us or not: the factories' names alone."""

from __future__ import annotations  # spaCy reads the signatures, which name lazy imports

from collections.abc import Callable
from pkgutil import iter_modules
from typing import TYPE_CHECKING, Any

from spacy import lang
from spacy.language import Language

if TYPE_CHECKING:
    from .component import TreeAligner
    from .parsers.benepar.component import Benepar


@Language.factory(
    "tree_aligner",
    requires=["doc._.tree", "doc._.translation"],
    assigns=["doc._.tree_alignment", "span._.aligned", "token._.aligned"],
    default_config={
        "preset": None,
        "style": None,
        "features": None,
        "search": None,
        "threshold": None,
        "encoder": None,
        "settings": {},
        "source_pipeline": None,
        "target_pipeline": None,
        "source_benepar": None,
        "target_benepar": None,
        "keep_links": False,
        "scorer": {"@scorers": "spacy_treealign.scorer.v1"},
    },
    default_score_weights={"tree_f": 1.0, "tree_p": 0.0, "tree_r": 0.0, "tree_per_type": None},
)
def make_tree_aligner(
    nlp: Language,
    name: str,
    preset: str | None,
    style: str | None,
    features: str | None,
    search: str | None,
    threshold: float | dict[str, float] | None,
    encoder: str | None,
    settings: dict[str, Any],
    source_pipeline: str | None,
    target_pipeline: str | None,
    source_benepar: str | None,
    target_benepar: str | None,
    keep_links: bool,
    scorer: Callable[..., dict[str, Any]] | None,
) -> TreeAligner:
    """Build the component. docs/configuration.md explains the settings."""
    from ..models.folders import settings_in
    from .component import TreeAligner
    from .scoring import evaluate_on_pairs

    evaluate_on_pairs(nlp)
    named = {"features": features, "search": search, "threshold": threshold, "encoder": encoder}
    config = settings_in(named | {"preset": preset, "style": style, "settings": settings})
    pipelines, benepar = (source_pipeline, target_pipeline), (source_benepar, target_benepar)
    component = TreeAligner(
        name, keep_links=keep_links, scorer=scorer, pipelines=pipelines, benepar=benepar, **config
    )
    if needed := component.parsers.requirements:  # `spacy package` passes these on to pip
        nlp.meta["requirements"] = list(dict.fromkeys([*nlp.meta.get("requirements", ()), *needed]))
    return component


def make_benepar(
    nlp: Language, name: str, model: str, subbatch_max_tokens: int, disable_tagger: bool
) -> Benepar:
    """Build benepar's parser, with the settings of its own factory."""
    from .parsers.benepar.component import Benepar

    return Benepar(model, subbatch_max_tokens, disable_tagger)


# benepar has no entry point. It takes the general name when it is imported, and spaCy refuses a
# name twice. So ours is each language's own factory, which spaCy prefers to a general one.
for _language in iter_modules(lang.__path__):
    if _language.ispkg:
        type("Language", (Language,), {"lang": _language.name}).factory(  # type: ignore[attr-defined]
            "benepar",
            requires=["token.is_sent_start"],
            assigns=["doc._.tree", "token.tag"],
            default_config={"subbatch_max_tokens": 500, "disable_tagger": False},
            func=make_benepar,
        )
