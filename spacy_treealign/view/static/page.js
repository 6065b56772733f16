// What is on show and what is selected, and the actions that change it.

const HINT = "Click a node in each tree to link them, or click a link to change it.";
const SETTINGS = ["order", "word", "phrase", "mixed", "least", "compare", "listed"];
const LEGIBLE = 0.72; // the smallest scale that is chosen unasked

const view = {
  queue: pairs, // in the chosen order, which stays put while they are edited
  filter: null,
  pair: null,
  scene: null,
  links: [],
  selected: null, // a link's key
  picked: null, // the first node of a link in the making
  cursor: null, // the keyboard's node
  pointed: null, // the node or link that is lit
  resume: 0, // the place in `links` from which stepping goes on, after a deletion
  zoom: null, // the scale that the user chose
  scale: 1,
};

const selectedLink = () => view.links.find((link) => link.key === view.selected);
const say = (message) => (byId("status").textContent = message);
const setting = (id) => (byId(id).type === "checkbox" ? "checked" : "value");

function applySettings() {
  const settings = Object.fromEntries(SETTINGS.map((id) => [id, byId(id)[setting(id)]]));
  const compare = settings.compare && document.body.classList.contains("has-gold");
  view.filter = { ...settings, compare, least: Number(settings.least) };
  byId("list").hidden = !settings.listed;
  store("settings", settings);
}

function sortPairs() {
  view.queue = ordered(view.filter.order, { ...view.filter, compare: true });
}

function show(pair) {
  const scene = readScene(pair);
  Object.assign(view, { pair, scene, selected: null, picked: null, cursor: null });
  Object.assign(view, { resume: 0, zoom: null });
  drawTrees(byId("picture"), scene);
  showSentences(scene);
  refresh();
  rescale();
  // A large pair opens at its first words.
  const canvas = byId("canvas");
  canvas.scrollLeft = scene.sides[0].direction === "rtl" ? canvas.scrollWidth : 0;
  canvas.scrollTop = -scene.frame[1] * view.scale - canvas.clientHeight / 2;
  byId("number").value = pair.number;
  store("place", pair.number);
  say(`Pair ${pair.number}. ${HINT}`);
}

function refresh() {
  const { pair, scene, filter } = view;
  // In reading order, with a phrase after its last word.
  const rank = (link) => {
    const { leaves } = endsOf(scene, link)[0];
    return leaves.at(-1).index + leaves.length / (scene.nodes[0].length + 1);
  };
  view.links = visibleLinks(pair, filter).sort((one, other) => rank(one) - rank(other));
  const place = view.queue.indexOf(pair) + 1;
  const inOrder = place === pair.number;
  const total = pairs.length.toLocaleString("en");
  byId("place").textContent = inOrder ? `of ${total}` : `(${place} of ${total})`;
  drawLinks(pair, scene, view.links);
  showList(scene, view.links);
  showCounts(pair, scene, view.links, filter);
  point(view.cursor);
}

const linksAt = (node) => view.links.filter((link) => link.ends[node.side] === node.index);

// Lights a node or a link, with its partners and the words of them all.
function point(thing) {
  view.pointed = thing;
  const selected = selectedLink();
  const source = thing ?? view.picked ?? selected;
  const links = !source ? [] : source.ends ? [source] : linksAt(source);
  const ends = links.flatMap((link) => endsOf(view.scene, link));
  if (source?.leaves) ends.push(source);
  const classes = {
    lit: [...links, ...ends.flatMap((node) => node.leaves)],
    end: ends,
    selected: [selected],
    picked: [view.picked],
    cursor: [view.cursor],
  };
  for (const [name, things] of Object.entries(classes)) {
    for (const element of document.querySelectorAll(`main .${name}`))
      element.classList.remove(name);
    for (const element of things.flatMap((each) => each?.elements ?? []))
      element.classList.add(name);
  }
  byId("picture").classList.toggle("pointing", links.length > 0 && Boolean(thing));
  updateButtons();
}

function describe(thing) {
  if (thing.ends) return describeLink(view.scene, thing);
  const partners = linksAt(thing).map((link) => {
    const partner = endsOf(view.scene, link)[1 - thing.side];
    return `${describeNode(partner)} (${factsOf(link)})`;
  });
  const own = `${describeNode(thing)} (${[thing.id, thing.edge].filter(Boolean).join(", ")})`;
  return `${own}${partners.length ? ` ⇄ ${partners.join(", ")}` : ", not linked"}`;
}

function select(link) {
  Object.assign(view, { selected: link?.key, picked: null });
  point(null);
  say(link ? describe(link) : HINT);
  link?.elements.at(-1).scrollIntoView({ block: "nearest" });
}

// The second node, if in the other tree, makes a link or selects the one that is there.
function pick(node) {
  const first = view.picked;
  if (first === node) return select(null);
  if (!first || first.side === node.side) {
    Object.assign(view, { picked: node, selected: null });
    point(node);
    return say(`${describeNode(node)}: now pick its partner in the other tree.`);
  }
  const key = node.side ? linkKey(first.index, node.index) : linkKey(node.index, first.index);
  const known = linksOf(view.pair).find((link) => link.key === key);
  if (!known) setKind(view.pair, key, "good");
  view.selected = key;
  refresh();
  select(selectedLink());
  const link = known ?? linksOf(view.pair).find((each) => each.key === key);
  const hidden = selectedLink() ? "" : ". The filters hide it.";
  say(`${known ? "Selected" : "Linked"} ${describe(link)}${hidden}`);
}

function retype(kind) {
  const link = selectedLink();
  const at = view.links.indexOf(link);
  setKind(view.pair, link.key, kind);
  refresh();
  select(kind && selectedLink());
  if (kind) return;
  view.resume = at;
  say(`Deleted ${describe(link)}`);
}

const reveal = (node) =>
  node.elements[0].firstChild.scrollIntoView({ block: "nearest", inline: "nearest" });

function stepLink(step) {
  const at = view.links.indexOf(selectedLink());
  const next = at >= 0 ? at + step : view.resume + Math.min(step, 0);
  const link = view.links.at(next % view.links.length);
  view.cursor = null;
  select(link);
  endsOf(view.scene, link).forEach(reveal);
}

function moveCursor(find) {
  const start = view.picked ?? (selectedLink() && endsOf(view.scene, selectedLink())[0]);
  const from = view.cursor ?? start;
  view.cursor = from ? (find(from) ?? from) : view.scene.nodes.flat()[0];
  if (!view.cursor) return;
  byId("canvas").focus({ preventScroll: true });
  reveal(view.cursor);
  point(view.cursor);
  say(describe(view.cursor));
}

function across(node) {
  const link = linksAt(node)[0];
  const alike = (other) => (other.word === undefined) === (node.word === undefined);
  const others = view.scene.nodes[1 - node.side];
  return link ? endsOf(view.scene, link)[1 - node.side] : nearest(others.filter(alike), node.x);
}

const pairAt = (step) => view.queue[view.queue.indexOf(view.pair) + step];

function accept() {
  const { number } = view.pair;
  const hidden = byId("filtered").textContent;
  setReviewed(view.pair, true);
  const at = view.queue.indexOf(view.pair);
  const next = [...view.queue.slice(at), ...view.queue.slice(0, at)].find(
    (pair) => !isReviewed(pair),
  );
  show(next ?? view.pair);
  const rest = next ? `This is pair ${next.number}.` : "That was the last: save the XML.";
  say(`Pair ${number} is reviewed${hidden && `, with ${hidden} by the filters`}. ${rest}`);
}

function revisit(pair, verb) {
  pair === view.pair ? refresh() : show(pair);
  say(`${verb} pair ${pair.number}.`);
}

function fitting() {
  const [, , width, height] = view.scene.frame;
  const room = byId("canvas").getBoundingClientRect();
  return Math.min((room.width - 2) / width, (room.height - 2) / height, 1.35);
}

function rescale(zoom = view.zoom) {
  view.zoom = zoom && Math.min(Math.max(zoom, 0.02), 4);
  view.scale = view.zoom ?? Math.max(fitting(), LEGIBLE);
  byId("picture").setAttribute("width", view.scene.frame[2] * view.scale);
  byId("picture").setAttribute("height", view.scene.frame[3] * view.scale);
}
