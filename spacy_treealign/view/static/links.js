// A pair's links and notes as they stand after its edit, and those that pass the filter.

const REJECTED = ' rejected="true"';
const PREDICTED = ` author="${about.author}"`;

const linkKey = (source, target) => `${source}-${target}`;
const endsOfKey = (key) => key.split("-").map(Number);

function makeLink([source, target, kind, score = null]) {
  return { key: linkKey(source, target), ends: [source, target], kind, score };
}

// The links that an edit starts from: those that were reviewed, or else the file's.
const baseLinks = (pair, edit) => (edit?.seen ?? pair.links).map(makeLink);

// An edit maps a link's key to its new type, or to null for a deletion. An edited link is a
// person's: it loses its score, and so stays fixed when realigning.
function editedLinks(pair, edit) {
  if (!edit) return baseLinks(pair);
  const links = new Map(baseLinks(pair, edit).map((link) => [link.key, link]));
  for (const [key, kind] of Object.entries(edit.links))
    links.set(key, makeLink([...endsOfKey(key), kind]));
  return [...links.values()];
}

const linksOf = (pair) => editedLinks(pair, pair.edit).filter((link) => link.kind !== null);
const reviewedAfter = (pair, edit) => edit?.reviewed ?? pair.reviewed;
const isReviewed = (pair) => reviewedAfter(pair, pair.edit);

// The <align> elements of a saved pair: its links, its deletions and its notes.
function rowsOf(pair, scene, edit) {
  const given = new Map(baseLinks(pair).map((link, at) => [link.key, scene.attributes[at]]));
  const edited = (link) => link.key in (edit?.links ?? {});
  const links = editedLinks(pair, edit).map((link) => {
    let attributes = given.get(link.key) ?? (link.score === null ? "" : PREDICTED);
    if (edited(link)) attributes = attributes.replace(PREDICTED, "");
    if (link.kind !== null) return { ...link, attributes };
    attributes = attributes.replace(/ rejected="[^"]*"/, "") + REJECTED;
    return { ...link, kind: "comment", attributes };
  });
  // An edit of a link overrules its rejection and settles its conflict. A review settles all.
  const settled = (note) =>
    note.attributes.includes(' conflict="')
      ? edited(note) || edit?.reviewed
      : edited(note) && note.attributes.includes(REJECTED);
  const notes = scene.notes.map(([source, target, attributes]) => ({
    ...makeLink([source, target, "comment"]),
    attributes,
  }));
  return [...links, ...notes.filter((note) => !settled(note))];
}

function nodeType(pair, { ends }) {
  return ["phrase", "mixed", "word"][(ends[0] < pair.words[0]) + (ends[1] < pair.words[1])];
}

const isHit = (pair, link) => pair.hits.some((ends) => linkKey(...ends) === link.key);

// The links that pass the filter. Against gold each gets a verdict, and missed ones join them.
function visibleLinks(pair, filter) {
  const links = linksOf(pair).filter((link) => (link.score ?? Infinity) >= filter.least);
  if (filter.compare && pair.gold) {
    const gold = new Map(pair.gold.links.map(makeLink).map((link) => [link.key, link]));
    for (const link of links) {
      link.goldKind = gold.get(link.key)?.kind;
      link.verdict = gold.delete(link.key) ? "right" : "wrong";
    }
    for (const link of gold.values())
      links.push({ ...link, verdict: "missed", goldKind: link.kind });
  }
  const wanted = (link) => !filter.onlyHits || isHit(pair, link) || pair.edit?.links[link.key];
  return links.filter((link) => filter[nodeType(pair, link)] && wanted(link));
}
