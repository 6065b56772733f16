// The page's data, and a pair's links as they stand after edits.

const byId = (id) => document.getElementById(id);
const about = JSON.parse(byId("data").dataset.about);
// An entry is a pair to show, or the XML of one that only goes along into the saved file.
const entries = await unpack(byId("pairs")).catch((error) => {
  warn(`The pairs cannot be read (${error.name}): the page is damaged, or the browser too old.`);
  throw error;
});
const pairs = entries.filter((entry) => !entry.xml);

function warn(message) {
  Object.assign(byId("alert"), { hidden: false, textContent: message });
}

async function unpack(holder) {
  const text = atob(holder.textContent);
  holder.remove();
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  const lines = (await new Response(stream).text()).trimEnd().split("\n");
  return lines.map((line) => JSON.parse(line));
}

const linkKey = (source, target) => `${source}-${target}`;

function makeLink([source, target, kind, score = null, attributes = ""]) {
  return { key: linkKey(source, target), ends: [source, target], kind, score, attributes };
}

// An edit maps a link's key to its new type, or to null for a deletion. An edited link is a
// person's: it loses its score and the aligner's name, and so stays fixed when realigning.
function editedLinks(pair) {
  const links = new Map(pair.links.map(makeLink).map((link) => [link.key, link]));
  for (const [key, kind] of Object.entries(pair.edit?.links ?? {})) {
    const attributes = links.get(key)?.attributes.replace(` author="${about.author}"`, "");
    links.set(key, makeLink([...key.split("-").map(Number), kind, null, attributes]));
  }
  return [...links.values()];
}

const linksOf = (pair) => editedLinks(pair).filter((link) => link.kind !== null);
const isReviewed = (pair) => pair.edit?.reviewed ?? pair.reviewed;

function nodeType(pair, { ends }) {
  return ["phrase", "mixed", "word"][(ends[0] < pair.words[0]) + (ends[1] < pair.words[1])];
}

// The links that pass the filter. Against gold each gets a verdict, and missed ones join them.
function visibleLinks(pair, filter) {
  const links = linksOf(pair).filter((link) => (link.score ?? Infinity) >= filter.least);
  if (filter.compare && pair.gold) {
    const gold = new Map(pair.gold.links.map(makeLink).map((link) => [link.key, link]));
    for (const link of links) link.verdict = gold.delete(link.key) ? "right" : "wrong";
    for (const link of gold.values()) links.push({ ...link, verdict: "missed" });
  }
  return links.filter((link) => filter[nodeType(pair, link)]);
}

// Kept with the pair, since the totals over all pairs are shown after every edit.
function tally(pair, filter) {
  if (pair.tally?.filter !== filter || pair.tally.edit !== pair.edit) {
    pair.tally = { filter, edit: pair.edit, right: 0, wrong: 0, missed: 0, missedGood: 0 };
    for (const { verdict, kind } of pair.gold ? visibleLinks(pair, filter) : []) {
      pair.tally[verdict]++;
      if (verdict === "missed" && kind === "good") pair.tally.missedGood++;
    }
  }
  return pair.tally;
}

// From 0 to 1: how far the scores are from undecided, times the confidence in the pair.
function certainty(pair) {
  const margins = linksOf(pair).map((link) => Math.abs(2 * (link.score ?? 1) - 1));
  const mean = margins.reduce((sum, margin) => sum + margin, 0) / Math.max(margins.length, 1);
  return mean * (pair.confidence ?? 1);
}

function ordered(order, filter) {
  const rank = {
    file: (pair) => pair.number,
    doubt: (pair) => (isReviewed(pair) ? 2 : 0) + certainty(pair),
    errors: (pair) => -(tally(pair, filter).wrong + tally(pair, filter).missed),
  }[order];
  const ranks = new Map(pairs.map((pair) => [pair, rank(pair)]));
  return [...pairs].sort((one, other) => ranks.get(one) - ranks.get(other));
}
