"""Arguments that several commands share."""

from inspect import signature
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Context, Option

_PAIRS = "`source ||| target` lines, a translator's file, OPUS links or aligned pairs. - is stdin."
_TREES = "plain text, TIGER-XML, Penn brackets, CoNLL-U, NeGra export or Alpino"

Links = Annotated[
    Path,
    Argument(metavar="LINKS", help="Aligned pairs: TreeAligner XML, Dublin, JSON Lines or .spacy."),
]
Pairs = Annotated[
    Path | None, Argument(metavar="[PAIRS]", help=f"Which sentences belong together: {_PAIRS}")
]
Source = Annotated[Path | None, Option(metavar="FILE", help=f"The source side: {_TREES}.")]
Target = Annotated[Path | None, Option(metavar="FILE", help="The target side.")]
WordLinks = Annotated[
    list[Path] | None,
    Option(metavar="FILE", help="Pharaoh or GIZA++ A3 word links, a record a pair. Can repeat."),
]
WordLinkIds = Annotated[
    Path | None,
    Option(metavar="FILE", help="A Moses id file that says which pair each record belongs to."),
]
First = Annotated[int, Option("--from", metavar="N", help="The first pair to use, from 1.")]
Last = Annotated[int | None, Option("--to", metavar="N", help="The last pair to use.")]
SkipBad = Annotated[
    bool, Option("--skip-bad", help="Leave out bad pairs and list them, instead of stopping.")
]
Json = Annotated[bool, Option("--json", help="Print JSON, for scripts.")]
Preset = Annotated[
    str | None,
    Option(metavar="NAME", help="accurate (the default), fast (no transformer) or paper."),
]
Style = Annotated[
    str | None,
    Option(metavar="NAME", help="full (also punctuation and function words) or sparse."),
]
Model = Annotated[
    str | None, Option(metavar="FOLDER", help="A trained model, or the name of a packaged one.")
]
Search = Annotated[
    str | None,
    Option(metavar="STRATEGY", help="Such as threshold, greedy, assignment, wellformed+same-type."),
]
Threshold = Annotated[float | None, Option(metavar="P", help="The least probability of a link.")]
Encoder = Annotated[
    str | None, Option(metavar="NAME", help="The encoder of `accurate`: a hub name or a folder.")
]
Gpu = Annotated[int, Option("--gpu-id", metavar="N", help="The GPU for the encoder; -1 is none.")]
Workers = Annotated[
    int | None,
    Option(
        metavar="N", min=1, help="Align in N processes. By default a large text uses all cores."
    ),
]
Lexicon = Annotated[
    tuple[Path, Path] | None,
    Option(metavar="LEX.E2F LEX.F2E", help="Moses's translation probabilities."),
]
Code = Annotated[
    list[Path] | None,
    Option(metavar="FILE", help="A Python file to run first, such as one that registers features."),
]
SourceLang = Annotated[
    str | None, Option(metavar="CODE", help="The source's language, by which text is tokenised.")
]
TargetLang = Annotated[str | None, Option(metavar="CODE", help="The target's language.")]
SourcePipeline = Annotated[
    str | None, Option(metavar="NAME", help="A spaCy pipeline that parses the source's text.")
]
TargetPipeline = Annotated[str | None, Option(metavar="NAME", help="One for the target's text.")]
Tokenized = Annotated[
    bool, Option("--tokenized", help="Spaces separate the text's words already. Keep those.")
]
OneBased = Annotated[
    bool, Option("--one-based", help="Positions in the Pharaoh files that are read count from 1.")
]
Force = Annotated[
    bool, Option("--force", help="Replace the output even if it has people's corrections.")
]
Format = Annotated[
    str | None, Option(metavar="NAME", help="The output's format, whatever the file's name.")
]


def reading(context: Context) -> dict[str, Any]:
    """Those of a command's arguments that `read_corpus` takes."""
    from ..corpus import read_corpus

    names = signature(read_corpus).parameters
    return {
        name: value for name, value in context.params.items() if name in names and value is not None
    }
