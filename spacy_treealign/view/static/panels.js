// The text around the picture: the sentences, the list of links, notes and counts.

// The isolates keep right-to-left words from reordering the message around them.
function describeNode(node) {
  const text = textOf(node);
  const shown = text.length > 44 ? `${text.slice(0, 42)}…` : text;
  return `${node.label} “\u2068${shown}\u2069”`.trim();
}

const describeEnds = (scene, link) => endsOf(scene, link).map(describeNode).join(" ⇄ ");

const factsOf = (link) =>
  [link.kind, link.score?.toFixed(2), link.verdict].filter(Boolean).join(", ");

function attributesOf(row) {
  const element = new DOMParser().parseFromString(`<a${row.attributes}/>`, "text/xml").firstChild;
  return Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
}

function showSentences(scene) {
  byId("sentences").replaceChildren();
  scene.sides.forEach(({ direction, words }, side) => {
    const line = add(byId("sentences"), "p", { dir: direction });
    words.forEach((word, at) => {
      standFor(scene.nodes[side][at], add(line, "span", {}, word));
      line.append(" ");
    });
  });
}

function showList(scene, links) {
  byId("rows").replaceChildren();
  for (const link of links) {
    const row = add(byId("rows"), "tr", { class: link.verdict ? `judged ${link.verdict}` : "" });
    for (const node of endsOf(scene, link)) {
      const dir = scene.sides[node.side].direction;
      const cell = add(row, "td", { title: textOf(node), dir });
      if (!isWord(node)) add(cell, "b", {}, `${node.label} `);
      add(cell, "bdi", { dir }, textOf(node));
    }
    add(row, "td", {}, `${MARKS[link.verdict] ?? ""} ${link.kind}`);
    add(standFor(link, row), "td", { class: "quiet" }, link.score?.toFixed(2) ?? "");
  }
}

// Comments on two nodes, on a link or not, and the conflicts that `merge` found.
function showNotes(pair, scene) {
  const notes = byId("notes");
  const remarks = (row) =>
    row.attributes.replace(/ (author|last_change|rejected|excerpt)="[^"]*"/g, "");
  for (const row of rowsOf(pair, scene, pair.edit).filter(remarks)) {
    const { author, last_change, rejected, excerpt, conflict, ...rest } = attributesOf(row);
    const texts = Object.entries(rest).map(([name, text]) =>
      ["comment", "text"].includes(name) ? text : `${name}: ${text}`,
    );
    const line = standFor({ ...row, elements: [] }, add(notes, "p", { class: "note" }));
    add(line, "b", {}, conflict ? "Conflict " : "Note ");
    const text = [conflict, ...texts].filter(Boolean).join("; ");
    line.append(`${describeEnds(scene, row)}: ${text}${author ? ` (${author})` : ""}`);
  }
}

let totalsTimer;

function showTally(pair, filter) {
  const line = byId("tally");
  line.replaceChildren();
  clearTimeout(totalsTimer);
  byId("totals").hidden = !filter.compare;
  if (!filter.compare) return;
  for (const [verdict, mark] of pair.gold ? Object.entries(MARKS) : []) {
    add(line, "b", { class: verdict }, `${mark} ${tally(pair, filter)[verdict]} ${verdict}`);
  }
  const { missed } = addMissed(noCounts(), pair.gold?.elsewhere ?? [], filter);
  if (!pair.gold) line.append("The gold lacks this pair.");
  if (missed) line.append(`${figure(missed)} of them to nodes that this pair lacks`);
  // Counting all pairs anew takes a moment, so it waits until the slider rests.
  const showTotals = () => (byId("totals").textContent = totalsText(filter));
  if (pairs.length < 500 || pairs.every((each) => !each.gold || each.tally?.filter === filter))
    showTotals();
  else totalsTimer = setTimeout(showTotals, 200);
}

function showCounts(pair, hidden, filter) {
  const reviewed = pairs.filter(isReviewed).length;
  const unsaved = pairs.filter((each) => each.unsaved).length;
  const facts = [
    pair.ids.map((ids) => ids.join("+")).join(" ⇄ "),
    count(linksOf(pair).length, "link"),
    pair.hits.length && count(pair.hits.length, "hit"),
    pair.confidence !== null && `confidence ${pair.confidence.toFixed(2)}`,
    Object.keys(pair.edit?.links ?? {}).length && "edited",
  ];
  byId("facts").textContent = facts.filter(Boolean).join(" · ");
  byId("filtered").textContent = hidden ? `${count(hidden, "link")} hidden` : "";
  byId("least-value").textContent = filter.least.toFixed(2);
  byId("done").textContent = `${figure(reviewed)} reviewed`;
  byId("unsaved").textContent = unsaved ? `${count(unsaved, "pair")} not saved` : "";
  Object.assign(byId("progress"), { max: pairs.length, value: reviewed });
  byId("reviewed").checked = isReviewed(pair);
  byId("pair").classList.toggle("reviewed", byId("reviewed").checked);
  byId("legend").classList.toggle("plain", Boolean(filter.compare && pair.gold));
  showTally(pair, filter);
}
