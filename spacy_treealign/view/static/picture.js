// Draws a pair where layout.py has placed its nodes, and finds the way around its trees.

const MARKS = { right: "✓", wrong: "×", missed: "+" };

// Corpus text enters the page only here, as text nodes.
function add(parent, tag, attributes = {}, ...content) {
  const element = document.createElementNS(parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...content);
  return parent.appendChild(element);
}

function readScene(pair) {
  const scene = JSON.parse(pair.picture);
  scene.nodes = scene.sides.map(({ boxes, labels, edges, words, parents }, side) => {
    const nodes = boxes.map(([x, y, width, height, labelY, wordY, gate, lead], index) => ({
      ...{ side, index, x, y, width, height, labelY, wordY, gate, lead },
      ...{ id: pair.ids[side][index], label: labels[index], edge: edges[index] },
      ...{ word: words[index], children: [], leaves: [], elements: [] },
    }));
    for (const node of nodes) (node.parent = nodes[parents[node.index]])?.children.push(node);
    for (const leaf of nodes.slice(0, words.length)) {
      for (let node = leaf; node; node = node.parent) node.leaves.push(leaf);
    }
    return nodes;
  });
  return scene;
}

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

function drawTrees(svg, scene) {
  svg.replaceChildren();
  svg.setAttribute("viewBox", scene.frame.join(" "));
  add(svg, "path", { class: "branches", d: scene.sides.map((side) => side.branches).join("") });
  scene.layer = add(svg, "g");
  for (const node of scene.nodes.flat()) {
    const { x, y, width, height, word } = node;
    const group = add(svg, "g", { class: `node ${word === undefined ? "phrase" : "word"}` });
    Object.assign(standFor(node, group).dataset, { side: node.side, id: node.id });
    add(group, "rect", { x: x - width / 2, y: y - height / 2, width, height, rx: 5 });
    add(group, "text", { class: "label", x, y: node.labelY, dy: ".35em" }, node.label);
    if (word !== undefined) add(group, "text", { x, y: node.wordY, dy: ".35em" }, word);
  }
}

function drawLinks(pair, scene, links) {
  scene.layer.replaceChildren();
  for (const link of links) {
    const [one, other] = endsOf(scene, link);
    const d = `${one.lead}C${one.gate} 0 ${other.gate} 0 ${other.gate} ${scene.band}${other.lead}`;
    const style = ["good", "fuzzy"].includes(link.kind) ? link.kind : "other";
    const judged = link.verdict ? ` judged ${link.verdict}` : "";
    link.elements = [];
    const group = add(scene.layer, "g", {
      class: `link ${style} of-${nodeType(pair, link)}${judged}`,
    });
    add(standFor(link, group), "path", { class: "reach", d });
    add(group, "path", { class: "line", d });
    if (link.verdict && link.verdict !== "right") {
      const x = (one.gate + other.gate) / 2;
      const mark = add(group, "g", { class: "mark" });
      add(mark, "circle", { cx: x, r: 7 });
      add(mark, "text", { x, dy: ".35em" }, MARKS[link.verdict]);
    }
  }
}

function nearest(nodes, x) {
  return [...nodes].sort((one, other) => Math.abs(one.x - x) - Math.abs(other.x - x))[0];
}

// Sideways among the words or the phrases; up and down along branches and across to the other tree.
function neighbour(scene, node, dx, dy) {
  const isWord = (other) => other.word !== undefined;
  if (dx) {
    const row = scene.nodes[node.side].filter((other) => isWord(other) === isWord(node));
    row.sort((one, other) => one.x - other.x);
    return row[row.indexOf(node) + dx];
  }
  if (dy * node.y > 0) return node.parent;
  return nearest(isWord(node) ? scene.nodes[1 - node.side].filter(isWord) : node.children, node.x);
}
