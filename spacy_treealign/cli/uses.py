"""Commands that put links to use."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, islice
from operator import itemgetter
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from ..errors import InputError
from ..progress import track
from .console import counted, print_json, print_table, remark
from .options import First, Json, Last, Links

Kind = Annotated[
    list[str] | None, Option(metavar="TYPE", help="Only links of this type: good or fuzzy.")
]
NodeType = Annotated[
    list[str] | None,
    Option(metavar="TYPE", help="Only phrase, word or mixed links. Can repeat."),
]
MinScore = Annotated[
    float, Option(metavar="P", help="Ignore links that score less. Links without a score stay.")
]
MinConfidence = Annotated[
    float, Option(metavar="P", help="Ignore sentence pairs with less confidence.")
]
Label = Annotated[
    list[str] | None, Option(metavar="LABEL", help="A category or tag: NP, 'V*'. Can repeat.")
]
Relation = Annotated[
    list[str] | None,
    Option(metavar="NAME", help="The head word's relation: nsubj, obl. Can repeat."),
]
Lemma = Annotated[
    list[str] | None, Option(metavar="WORD", help="The head word's lemma. Can repeat.")
]
Words = Annotated[
    str, Option(metavar="WORDS", help="Words in a row within the node, in any case: 'of the *s'.")
]
Language = Annotated[
    str | None, Option(metavar="CODE", help="For TMX, such as de-CH. Default: what LINKS says.")
]


def extract(
    links: Links,
    output: Annotated[
        Path, Option("--output", "-o", metavar="FILE", help="A .tsv, .moses or .tmx file.")
    ],
    rules: Annotated[
        bool, Option("--rules", help="Synchronous grammar rules with linked gaps.")
    ] = False,
    format: Annotated[
        str | None, Option(metavar="NAME", help="tsv, moses or tmx, whatever the file's name.")
    ] = None,
    kind: Kind = None,
    node_type: NodeType = None,
    min_score: MinScore = 0.0,
    min_confidence: MinConfidence = 0.0,
    min_count: Annotated[int, Option(metavar="N", help="Leave out rarer entries.")] = 1,
    max_words: Annotated[
        int | None, Option(metavar="N", help="The most words and gaps on a side.")
    ] = None,
    lowercase: Annotated[bool, Option("--lowercase", help="Count The and the as one.")] = False,
    source_lang: Language = None,
    target_lang: Language = None,
    first: First = 1,
    last: Last = None,
) -> None:
    """Extract phrase pairs or grammar rules, as TSV, a Moses table or TMX."""
    from ..corpus.reading import read_links
    from ..uses import Query, extract_phrases, extract_rules
    from ..uses.export import TableFile

    query = Query(
        kind=kind or (),
        node_type=node_type or (),
        min_score=min_score,
        min_confidence=min_confidence,
    )
    corpus, languages = read_links(links, first=first, last=last), (source_lang, target_lang)
    file = TableFile(output, rules=rules, format=format, languages=languages, origin=corpus)
    table = (extract_rules if rules else extract_phrases)(
        track(corpus, "Extracting"),
        query,
        max_words=max_words,
        min_count=min_count,
        lowercase=lowercase,
    )
    written = file.write(table)
    remark(f"Wrote {output} with {counted(written, 'rule' if rules else 'phrase pair')}.")
    if left_out := len(table) - written:
        remark(f"Left out {left_out:,} with a discontinuous side, which only TSV can hold.")


def search(
    links: Links,
    source_label: Label = None,
    target_label: Label = None,
    source_relation: Relation = None,
    target_relation: Relation = None,
    source_lemma: Lemma = None,
    target_lemma: Lemma = None,
    source_words: Words = "",
    target_words: Words = "",
    kind: Kind = None,
    node_type: NodeType = None,
    min_score: MinScore = 0.0,
    min_confidence: MinConfidence = 0.0,
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="FILE", help="A page (.html), .tsv or a link file."),
    ] = None,
    all_links: Annotated[
        bool, Option("--all-links", help="Keep the other links of the pairs that have a hit.")
    ] = False,
    limit: Annotated[
        int | None, Option(metavar="N", min=1, help="Stop after this many pairs with a hit.")
    ] = None,
    width: Annotated[int, Option(metavar="N", min=0, help="Columns of context on a side.")] = 30,
    first: First = 1,
    last: Last = None,
    as_json: Json = False,
) -> None:
    """Find links by label, relation, lemma or words. Print a concordance, or save them."""
    from .. import uses
    from ..corpus.reading import read_links
    from ..uses.export import write_hits
    from ..uses.query import Inventory, find, links_of, records_of

    if output and as_json:
        raise InputError("give either --json or --output")
    query = uses.Query(
        source_label=source_label or (),
        target_label=target_label or (),
        source_relation=source_relation or (),
        target_relation=target_relation or (),
        source_lemma=source_lemma or (),
        target_lemma=target_lemma or (),
        source_words=source_words,
        target_words=target_words,
        kind=kind or (),
        node_type=node_type or (),
        min_score=min_score,
        min_confidence=min_confidence,
    )
    corpus, found = read_links(links, first=first, last=last), Counter[str]()

    def tallied(hit: Any) -> Any:
        found.update(links=len(hit.alignment if all_links else hit.links), pairs=1)
        return hit

    def pairs() -> Iterator[Any]:
        inventory = Inventory(query)
        yield from map(inventory.note, track(corpus, "Searching") if output or as_json else corpus)
        for message in inventory.missing():
            remark(message)

    hits = map(tallied, islice(find(pairs(), query, first), limit))
    if output:
        if trees := write_hits(output, hits, origin=corpus, query=query, all_links=all_links):
            remark(f"Keep {' and '.join(map(str, trees))}: the links point to these trees.")
    elif as_json:
        print_json([record for hit in hits for record in records_of(hit, all_links=all_links)])
    else:
        for hit in hits:
            shown = links_of(hit, all_links=all_links)
            for entry in uses.concordance([shown], width=width, number=hit.number):
                print(entry, end="\n\n")
    summary = f"{counted(found['links'], 'link')} in {counted(found['pairs'], 'pair')}."
    remark(f"Wrote {output} with {summary}" if output else f"Found {summary}")


def stats(
    links: Links,
    kind: Kind = None,
    min_score: MinScore = 0.0,
    min_confidence: MinConfidence = 0.0,
    top: Annotated[
        int, Option(metavar="N", min=1, help="Rows of each table of labels. --json has all.")
    ] = 15,
    first: First = 1,
    last: Last = None,
    as_json: Json = False,
) -> None:
    """Tabulate shifts of category and relation, reordering, and what has no link."""
    from ..corpus.reading import read_links
    from ..uses import Query, statistics

    query = Query(kind=kind or (), min_score=min_score, min_confidence=min_confidence)
    report = statistics(track(read_links(links, first=first, last=last), "Counting"), query)
    if as_json:
        print_json(report)
        return
    print(f"{counted(report['links'], 'link')} in {counted(report['pairs'], 'pair')}")
    for name, shifts in groupby(report["shifts"], itemgetter("node_type")):
        rows = list(shifts)
        hidden = ("node_type",) if name == "phrase" else ("node_type", "reordered")
        print_records(f"Category shifts of {name} links", rows, top, hidden)
    rows = [row for row in report["relations"] if row["source_relation"] != row["target_relation"]]
    print_records("Relation shifts", rows, top)
    print_records("Reordering", report["reordering"])
    print_records("Unaligned", report["unaligned"])
    rows = [r for r in report["unaligned_labels"] if r["count"] and r["nodes"] != "punctuation"]
    print_records("Unaligned by label", rows, top)


def print_records(
    title: str, rows: list[dict[str, Any]], top: int | None = None, hidden: tuple[str, ...] = ()
) -> None:
    """A titled table of the first `top` rows, if there are any."""
    if rows:
        names = [name for name in rows[0] if name not in hidden]
        print(f"\n{title}" + (f" ({top} of {len(rows):,} rows)" if top and top < len(rows) else ""))
        cells = (["" if row[n] is None else row[n] for n in names] for row in rows[:top])
        print_table([name.replace("_", " ") for name in names], cells)


COMMANDS = (extract, search, stats)
