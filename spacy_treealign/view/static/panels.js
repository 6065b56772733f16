// The text around the picture: the sentences, the list of links, counts and messages.

const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

// The isolates keep right-to-left words from reordering the message around them.
function describeNode(node) {
  const text = textOf(node);
  return `${node.label} “\u2068${text.length > 44 ? `${text.slice(0, 42)}…` : text}\u2069”`;
}

const factsOf = (link) =>
  [link.kind, link.score?.toFixed(2), link.verdict].filter(Boolean).join(", ");

function describeLink(scene, link) {
  return `${endsOf(scene, link).map(describeNode).join(" ⇄ ")}: ${factsOf(link)}`;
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
      const cell = add(row, "td", { title: textOf(node), dir: scene.sides[node.side].direction });
      if (node.word === undefined) add(cell, "b", {}, `${node.label} `);
      add(cell, "bdi", {}, textOf(node));
    }
    add(row, "td", {}, `${MARKS[link.verdict] ?? ""} ${link.kind}`);
    add(standFor(link, row), "td", { class: "quiet" }, link.score?.toFixed(2) ?? "");
  }
}

let totalsTimer;

function showTally(pair, filter) {
  const line = byId("tally");
  line.replaceChildren();
  clearTimeout(totalsTimer);
  if (!filter.compare) return;
  for (const [verdict, mark] of pair.gold ? Object.entries(MARKS) : []) {
    add(line, "b", { class: verdict }, `${mark} ${tally(pair, filter)[verdict]} ${verdict}`);
  }
  if (!pair.gold) line.append("The gold lacks this pair. ");
  if (pair.gold?.elsewhere)
    line.append(`${count(pair.gold.elsewhere, "gold link")} to other pairs. `);
  // Counting all pairs anew takes a moment, so it waits until the slider rests.
  if (pairs.every((each) => each.tally?.filter === filter)) showTotals(filter);
  else totalsTimer = setTimeout(showTotals, 200, filter);
}

function showTotals(filter) {
  const total = (name) =>
    pairs.reduce((sum, pair) => sum + tally(pair, filter)[name], 0).toLocaleString("en");
  const totals = Object.keys(MARKS).map((verdict) => `${total(verdict)} ${verdict}`);
  const text = `All pairs: ${totals.join(", ")} (${total("missedGood")} of them good)`;
  add(byId("tally"), "span", { class: "quiet" }, text);
}

function showCounts(pair, scene, links, filter) {
  const all = linksOf(pair).length;
  const hidden = all - links.filter((link) => link.verdict !== "missed").length;
  const reviewed = pairs.filter(isReviewed).length;
  const facts = [
    scene.sides.map((side) => side.id).join(" ⇄ "),
    count(all, "link"),
    pair.confidence !== null && `confidence ${pair.confidence.toFixed(2)}`,
    Object.keys(pair.edit?.links ?? {}).length && "edited",
  ];
  byId("facts").textContent = facts.filter(Boolean).join(" · ");
  byId("filtered").textContent = hidden ? `${count(hidden, "link")} hidden` : "";
  byId("least-value").textContent = filter.least.toFixed(2);
  byId("done").textContent = `${reviewed.toLocaleString("en")} reviewed`;
  Object.assign(byId("progress"), { max: pairs.length, value: reviewed });
  byId("reviewed").checked = isReviewed(pair);
  byId("pair").classList.toggle("reviewed", byId("reviewed").checked);
  byId("legend").classList.toggle("plain", Boolean(filter.compare && pair.gold));
  showTally(pair, filter);
}

function savedMessage() {
  const reviewed = count(pairs.filter(isReviewed).length, "reviewed pair");
  const lacking = about.leftOut
    ? ` It lacks the input's other ${count(about.leftOut, "pair")}.`
    : "";
  return `Downloaded ${about.saveAs}, with ${reviewed}.${lacking}`;
}
