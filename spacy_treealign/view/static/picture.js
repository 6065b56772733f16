// Draws a pair's trees where drawing.py has placed their nodes, and finds the way around them.

const MARK_RADIUS = 7;

function readScene(pair) {
  const scene = sceneOf(pair);
  scene.nodes = scene.sides.map(({ boxes, ids, labels, edges, words, parents, carried }, side) => {
    const nodes = boxes.map(([x, y, width, height, labelY, wordY, edgeY, gate, lead], index) => ({
      ...{ side, index, x, y, width, height, labelY, wordY, edgeY, gate, lead },
      ...{ id: ids[index], label: labels[index], edge: edges[index], word: words[index] },
      ...{ carried: carried.includes(index), children: [], leaves: [], elements: [] },
    }));
    for (const node of nodes) (node.parent = nodes[parents[node.index]])?.children.push(node);
    for (const leaf of nodes.slice(0, words.length)) {
      for (let node = leaf; node; node = node.parent) node.leaves.push(leaf);
    }
    return nodes;
  });
  return scene;
}

const isWord = (node) => node.word !== undefined;
const endsOf = (scene, link) => link.ends.map((index, side) => scene.nodes[side][index]);

function textOf({ leaves }) {
  const gap = (at) => (at && leaves[at].index > leaves[at - 1].index + 1 ? "… " : "");
  return leaves.map((leaf, at) => gap(at) + leaf.word).join(" ");
}

// What each element of the picture, the sentences and the list stands for: a node or a link.
const meanings = new WeakMap();

function standFor(thing, element) {
  meanings.set(element, thing);
  thing.elements.push(element);
  return element;
}

function addNode(parent, tag, node) {
  const classes = `node ${isWord(node) ? "word" : "phrase"}${node.carried ? " carried" : ""}`;
  const attributes = { class: classes, "data-side": node.side, "data-id": node.id };
  return standFor(node, add(parent, tag, attributes));
}

function addLink(pair, scene, link) {
  const style = ["good", "fuzzy"].includes(link.kind) ? link.kind : "other";
  const judged = link.verdict ? ` judged ${link.verdict}` : "";
  const classes = `link ${style} of-${nodeType(pair, link)}${judged}`;
  return standFor(link, add(scene.layer, "g", { class: classes }));
}

function drawTrees(scene) {
  const svg = byId("picture");
  svg.setAttribute("viewBox", scene.frame.join(" "));
  add(svg, "path", { class: "branches", d: scene.sides.map((side) => side.branches).join("") });
  scene.layer = add(svg, "g");
  scene.proposal = add(svg, "path", { id: "proposal" });
  for (const node of scene.nodes.flat()) {
    const { x, y, width, height, word, edge } = node;
    const group = addNode(svg, "g", node);
    add(group, "rect", { x: x - width / 2, y: y - height / 2, width, height, rx: 5 });
    add(group, "text", { class: "label", x, y: node.labelY, dy: ".35em" }, node.label);
    if (isWord(node)) add(group, "text", { x, y: node.wordY, dy: ".35em" }, word);
    if (edge) add(svg, "text", { class: "edge", x, y: node.edgeY, dy: ".35em" }, edge);
  }
}

function treePath(scene, link) {
  const [one, other] = endsOf(scene, link);
  return `${one.lead}C${one.gate} 0 ${other.gate} 0 ${other.gate} ${scene.band}${other.lead}`;
}

// The point of a link's curve that is nearest its middle and clear of other marks, or else the
// clearest.
function markPlace(scene, link, taken) {
  const [one, other] = endsOf(scene, link);
  const places = Array.from({ length: 19 }, (_, step) => {
    const t = 0.5 + (Math.ceil(step / 2) * (step % 2 ? 1 : -1)) / 19.5;
    const x = one.gate + (other.gate - one.gate) * t * t * (3 - 2 * t);
    const y = scene.band * (t ** 3 - (1 - t) ** 3);
    const distances = taken.map((mark) => Math.hypot(mark.x - x, mark.y - y));
    return { x, y, room: Math.min(2 * MARK_RADIUS + 1, ...distances) };
  });
  return places.reduce((best, place) => (place.room > best.room ? place : best));
}

function drawTreeLinks(pair, scene, links) {
  for (const link of links) {
    const group = addLink(pair, scene, link);
    for (const name of ["reach", "line"])
      add(group, "path", { class: name, d: treePath(scene, link) });
  }
  // Marks come last, so that no line runs over one.
  const taken = [];
  for (const link of links.filter(({ verdict }) => verdict && verdict !== "right")) {
    const { x, y } = markPlace(scene, link, taken);
    const mark = standFor(link, add(scene.layer, "g", { class: `mark ${link.verdict}` }));
    add(mark, "circle", { cx: x, cy: y, r: MARK_RADIUS });
    add(mark, "text", { x, y, dy: ".35em" }, MARKS[link.verdict]);
    taken.push({ x, y });
  }
}

function nearest(nodes, x) {
  return [...nodes].sort((one, other) => Math.abs(one.x - x) - Math.abs(other.x - x))[0];
}

// Sideways among the words or the phrases; up and down along branches and across to the other tree.
function neighbour(scene, node, dx, dy) {
  if (dx) {
    const row = scene.nodes[node.side].filter((other) => isWord(other) === isWord(node));
    row.sort((one, other) => one.x - other.x);
    return row[row.indexOf(node) + dx];
  }
  if (dy * node.y > 0) return node.parent;
  return nearest(isWord(node) ? scene.nodes[1 - node.side].filter(isWord) : node.children, node.x);
}
