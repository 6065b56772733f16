// Draws a pair word by word: a row for each source word and a column for each target word.
// A word link fills a cell, and a link with a phrase frames the words of its ends.

const CELL = 20; // pixels, unzoomed
const GRID_HEADS = 110; // the most room that the words take, as in page.css

function drawGrid(pair, scene) {
  const [rows, columns] = pair.words;
  const grid = byId("grid");
  add(grid, "div", { class: "corner" });
  for (const side of [1, 0]) {
    const heads = add(grid, "div", { class: side ? "columns" : "rows" });
    for (const node of scene.nodes[side].filter(isWord))
      add(addNode(heads, "div", node), "bdi", { title: node.word }, node.word);
  }
  const viewBox = `0 0 ${columns * CELL} ${rows * CELL}`;
  const cells = add(grid, "svg", { id: "cells", viewBox, preserveAspectRatio: "none" });
  const across = Array.from({ length: rows + 1 }, (_, at) => `M0 ${at * CELL}h${columns * CELL}`);
  const down = Array.from({ length: columns + 1 }, (_, at) => `M${at * CELL} 0v${rows * CELL}`);
  add(cells, "path", { class: "rules", d: [...across, ...down].join("") });
  scene.layer = add(cells, "g");
  scene.proposal = add(cells, "path", { id: "proposal" });
  grid.style.cssText += `--rows: ${rows}; --columns: ${columns}`;
}

// The left, top, width and height of a link's cells.
function cellsOf(scene, link) {
  const ends = endsOf(scene, link);
  const inset = ends.every(isWord) ? 3 : 1;
  const [[top, height], [left, width]] = ends.map(({ leaves }) => [
    leaves[0].index * CELL + inset,
    (leaves.at(-1).index - leaves[0].index + 1) * CELL - 2 * inset,
  ]);
  return [left, top, width, height];
}

function gridPath(scene, link) {
  const [left, top, width, height] = cellsOf(scene, link);
  return `M${left} ${top}h${width}v${height}h${-width}z`;
}

function drawGridLinks(pair, scene, links) {
  for (const link of links) {
    const group = addLink(pair, scene, link);
    for (const name of ["reach", "line"])
      add(group, "path", { class: name, d: gridPath(scene, link) });
    if (nodeType(pair, link) !== "word" || !link.verdict || link.verdict === "right") continue;
    const [left, top, width, height] = cellsOf(scene, link);
    add(
      group,
      "text",
      { x: left + width / 2, y: top + height / 2, dy: ".35em" },
      MARKS[link.verdict],
    );
  }
}

// The two word positions of a cell, if there is one there.
const cellWithin = (pair, ends) =>
  ends.every((at, side) => at >= 0 && at < pair.words[side]) && ends;

function cellAt(pair, { clientX, clientY }) {
  const { left, top, width, height } = byId("cells").getBoundingClientRect();
  const shares = [(clientY - top) / height, (clientX - left) / width];
  return cellWithin(
    pair,
    shares.map((share, side) => Math.floor(share * pair.words[side])),
  );
}
