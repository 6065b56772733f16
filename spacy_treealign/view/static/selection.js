// What is chosen and what is lit. Choosing changes no link: only `retype` does.

const HINT =
  "Click a node on each side, then Good or Fuzzy to link them. Click a link to change it.";

const linksAt = (node) => view.links.filter((link) => link.ends[node.side] === node.index);
const pickedNode = () => !view.chosen.every(Boolean) && view.chosen.find(Boolean);

// The link on show between two nodes, or else a proposal, which has no kind.
function linkBetween(ends) {
  return view.links.find((link) => link.key === linkKey(...ends)) ?? makeLink(ends);
}

function chosenLink() {
  return view.chosen.every(Boolean) ? linkBetween(view.chosen.map((node) => node.index)) : null;
}

// What Good, Fuzzy and Delete act on: the chosen nodes, or the only link of the lit node.
function target() {
  const node = view.cursor ?? pickedNode();
  if (chosenLink() || !node) return chosenLink();
  const links = linksAt(node);
  return links.length === 1 && (pickedNode() || node) === node ? links[0] : null;
}

// Lights a node or a link, with its partners and the words of them all.
function point(thing) {
  const { scene } = view;
  const chosen = chosenLink();
  const source = thing || chosen || view.cursor || pickedNode();
  const links = !source ? [] : source.ends ? [source] : linksAt(source);
  const ends = links.flatMap((link) => endsOf(scene, link));
  if (source?.leaves) ends.push(source);
  const hits = view.links.filter((link) => isHit(view.pair, link));
  const hitEnds = hits.flatMap((link) => endsOf(scene, link));
  const classes = {
    hit: [...hits, ...hitEnds],
    "in-hit": hitEnds.flatMap((node) => node.leaves),
    lit: [...links, ...ends.flatMap((node) => node.leaves)],
    end: ends,
    selected: [target()],
    picked: chosen?.kind ? [] : view.chosen,
    cursor: [view.cursor],
  };
  for (const [name, things] of Object.entries(classes)) {
    for (const element of byId("work").querySelectorAll(`.${name}`)) element.classList.remove(name);
    for (const element of things.flatMap((each) => each?.elements ?? []))
      element.classList.add(name);
  }
  const outlined = chosen && (view.grid || !chosen.kind);
  scene.proposal.setAttribute(
    "d",
    outlined ? (view.grid ? gridPath : treePath)(scene, chosen) : "",
  );
  sheet().classList.toggle("pointing", source !== chosen && links.some((link) => link.kind));
  view.pointed = thing;
  updateButtons();
}

function describe(thing) {
  const { pair, scene } = view;
  if (thing.ends) {
    const hidden = linksOf(pair).some((link) => link.key === thing.key);
    const linked = linkBetween(thing.ends).kind && factsOf(linkBetween(thing.ends));
    const facts = linked || (hidden ? "linked, but hidden by the filters" : "not linked");
    return `${describeEnds(scene, thing)}: ${facts}`;
  }
  const partners = linksAt(thing).map((link) => {
    const partner = endsOf(scene, link)[1 - thing.side];
    return `${describeNode(partner)} (${factsOf(link)})`;
  });
  const facts = [thing.id, thing.edge, thing.carried && "carried over from the other side"];
  const own = `${describeNode(thing)} (${facts.filter(Boolean).join(", ")})`;
  return `${own}${partners.length ? ` ⇄ ${partners.join(", ")}` : ", not linked"}`;
}

function sayChoice() {
  const thing = chosenLink() ?? pickedNode();
  const next = thing?.leaves
    ? ". Pick a partner on the other side."
    : ". Good or Fuzzy links them.";
  say(thing ? describe(thing) + (thing.kind ? "" : next) : HINT);
}

function choose(nodes) {
  view.chosen = nodes;
  point(null);
  sayChoice();
  chosenLink()?.elements?.at(-1).scrollIntoView({ block: "nearest" });
}

const select = (link) => choose(link ? endsOf(view.scene, link) : [null, null]);

// A node joins the one picked in the other tree, or starts a new choice.
function pick(node) {
  const first = pickedNode();
  const nodes = [null, null];
  if (first && first !== node) nodes[first.side] = first;
  if (first !== node) nodes[node.side] = node;
  choose(nodes);
}

function retype(kind) {
  const link = target();
  const at = view.links.indexOf(link);
  const before = describe(link);
  setKind(view.pair, view.scene, link, kind);
  refresh();
  select(kind || view.grid ? link : null); // an emptied cell keeps the place
  if (kind) return;
  view.resume = at;
  say(`Deleted ${before}`);
}

function stepLink(step) {
  const lit = view.cursor ?? pickedNode();
  const at = view.links.indexOf(target());
  const first = lit && at < 0 ? view.links.indexOf(linksAt(lit)[0]) : -1;
  const next = at >= 0 ? at + step : first >= 0 ? first : view.resume + Math.min(step, 0);
  view.cursor = null;
  select(view.links.at(next % view.links.length));
  reveal(chosenLink());
}

// Moving on lets go of a chosen link, but keeps a picked node, which waits for its partner.
function moveCursor(find) {
  const from = view.cursor ?? view.chosen.find(Boolean);
  view.cursor = from ? (find(from) ?? from) : view.scene.nodes.flat()[0];
  if (!view.cursor) return;
  if (chosenLink()) view.chosen = [null, null];
  byId("canvas").focus({ preventScroll: true });
  point(null);
  reveal(view.cursor);
  say(describe(view.cursor));
}

function moveCell(dx, dy) {
  const [row, column] = view.chosen.map((node) => node?.leaves[0].index ?? 0);
  const moved = view.chosen.some(Boolean) ? [row + dy, column + dx] : [0, 0];
  if (cellWithin(view.pair, moved)) select(makeLink(moved));
  reveal(chosenLink());
}

function move(dx, dy) {
  view.grid ? moveCell(dx, dy) : moveCursor((node) => neighbour(view.scene, node, dx, dy));
}

function across(node) {
  const link = linksAt(node)[0];
  const alike = view.scene.nodes[1 - node.side].filter((other) => isWord(other) === isWord(node));
  return link ? endsOf(view.scene, link)[1 - node.side] : nearest(alike, node.x);
}
