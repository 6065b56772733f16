// The scale of the picture, and the part of it that is in sight.

// The smallest scales that are chosen unasked: no text then has under 10 pixels.
const LEGIBLE = { withTags: 0.92, wordsOnly: 0.75 };
const LARGEST_FIT = 1.35;
const HIT_MARGIN = 30;

const sheet = () => byId(view.grid ? "grid" : "picture");

function fitting(width, height) {
  const room = byId("canvas").getBoundingClientRect();
  return Math.min((room.width - 2) / width, (room.height - 2) / height, LARGEST_FIT);
}

function wholeFit() {
  const gridSize = view.pair.words.map((words) => words * CELL + GRID_HEADS).reverse();
  return fitting(...(view.grid ? gridSize : view.scene.frame.slice(2)));
}

// The user's zoom lasts from pair to pair: a scale, "fit", or null for as large as fits legibly.
function chosenScale() {
  if (view.zoom === "fit") return wholeFit();
  const tagged = !view.grid && view.scene.sides.some(({ labels }) => labels.some(Boolean));
  return view.zoom ?? Math.max(wholeFit(), tagged ? LEGIBLE.withTags : LEGIBLE.wordsOnly);
}

function setScale(scale) {
  view.scale = scale;
  byId("grid").style.setProperty("--scale", scale);
  byId("picture").setAttribute("width", view.scene.frame[2] * scale);
  byId("picture").setAttribute("height", view.scene.frame[3] * scale);
}

// Scrolls a point of the sheet, given as shares of its width and height, to the canvas's middle.
function centre(x, y) {
  const canvas = byId("canvas");
  const { width, height } = sheet().getBoundingClientRect();
  canvas.scrollTo(x * width - canvas.clientWidth / 2, y * height - canvas.clientHeight / 2);
}

function rescale() {
  const canvas = byId("canvas");
  const x = (canvas.scrollLeft + canvas.clientWidth / 2) / canvas.scrollWidth;
  const y = (canvas.scrollTop + canvas.clientHeight / 2) / canvas.scrollHeight;
  setScale(Math.min(chosenScale(), view.hitScale));
  centre(x, y);
}

function zoomTo(zoom) {
  view.zoom = typeof zoom === "number" ? Math.min(Math.max(zoom, 0.02), 4) : zoom;
  view.hitScale = Infinity;
  store(`${THIS_PAGE}zoom`, view.zoom);
  rescale();
  reveal(view.cursor ?? chosenLink() ?? pickedNode());
}

// Where the picture is only too wide, the wheel moves it sideways.
function onWheel({ deltaX, deltaY, ctrlKey }) {
  const canvas = byId("canvas");
  if (!deltaX && !ctrlKey && canvas.scrollHeight <= canvas.clientHeight) canvas.scrollBy(deltaY, 0);
}

// A large pair opens at its first words.
function openAtStart() {
  const [, top, , height] = view.scene.frame;
  view.hitScale = Infinity;
  setScale(chosenScale());
  view.grid ? centre(0, 0) : centre(Number(view.scene.fromRight), -top / height);
}

// Shrinks the trees, for this pair only, if that is what it takes to show both ends.
function openAt(link) {
  if (!view.grid) {
    const [one, other] = endsOf(view.scene, link);
    const [left, top, width, height] = view.scene.frame;
    const reach = (at, size) => Math.abs(one[at] - other[at]) + Math.max(one[size], other[size]);
    const needed = [reach("x", "width"), reach("y", "height")].map((size) => size + 2 * HIT_MARGIN);
    view.hitScale = fitting(...needed) < view.scale ? fitting(...needed) : Infinity;
    setScale(Math.min(chosenScale(), view.hitScale));
    centre(((one.x + other.x) / 2 - left) / width, ((one.y + other.y) / 2 - top) / height);
  }
  reveal(link);
}

// Scrolls a node, or the ends of a link, into sight in the picture and in the sentences.
function reveal(thing) {
  if (!thing) return;
  const nodes = thing.ends ? endsOf(view.scene, thing) : [thing];
  const words = nodes.map((node) => node.leaves[0].elements.at(-1));
  const inGrid = () => (thing.ends ? [view.scene.proposal] : [thing.leaves[0].elements[0]]);
  const drawn = view.grid ? inGrid() : nodes.map((node) => node.elements[0].firstChild);
  for (const element of [...words, ...drawn])
    element.scrollIntoView({ block: "nearest", inline: "nearest" });
}
