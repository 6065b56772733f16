"""Arguments that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

_PAIRS = "TreeAligner XML, Dublin, JSON Lines, .spacy, XCES links or a Moses id file."
_TREES = "TIGER-XML, Penn brackets, CoNLL-U, NeGra export or Alpino"

Links = Annotated[
    Path,
    Argument(metavar="LINKS", help="Aligned pairs: TreeAligner XML, Dublin, JSON Lines or .spacy."),
]
Pairs = Annotated[
    Path | None, Argument(metavar="[PAIRS]", help=f"Which sentences belong together: {_PAIRS}")
]
Source = Annotated[Path | None, Option(metavar="TREES", help=f"The source side: {_TREES}.")]
Target = Annotated[Path | None, Option(metavar="TREES", help="The target side.")]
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
