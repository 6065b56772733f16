// Keys, buttons and the pointer, and the start of the page.

const arrow = (dx, dy) => () => moveCursor((node) => neighbour(view.scene, node, dx, dy));
const hasLinks = () => view.links.length > 0;
const canRemove = () => selectedLink() && selectedLink().verdict !== "missed";
const undo = () => revisit(travel(past, future), "Undid an edit of");
const redo = () => revisit(travel(future, past), "Redid an edit of");

function toggleReviewed() {
  setReviewed(view.pair, !isReviewed(view.pair));
  revisit(view.pair, isReviewed(view.pair) ? "Marked as reviewed:" : "No longer reviewed:");
}

function revert() {
  change(view.pair, undefined);
  revisit(view.pair, "Reset");
}

function save() {
  download();
  updateButtons();
  say(savedMessage());
}

function discard() {
  if (!confirm("Discard the edits of all pairs? Files that you have saved stay as they are."))
    return;
  discardEdits();
  byId("help").close();
  show(view.pair);
}

// A command's keys, its line in the help, what it does, and when it can.
const COMMANDS = {
  next: [["n", "PageDown"], "Next pair", () => show(pairAt(1)), () => pairAt(1)],
  previous: [["p", "PageUp"], "Previous pair", () => show(pairAt(-1)), () => pairAt(-1)],
  accept: [["a"], "Mark as reviewed, and go on", accept],
  review: [["r"], "Reviewed or not", toggleReviewed],
  nextLink: [["j"], "Select the next link", () => stepLink(1), hasLinks],
  previousLink: [["k"], "Select the previous link", () => stepLink(-1), hasLinks],
  good: [["g"], "Make the link good", () => retype("good"), selectedLink],
  fuzzy: [["f"], "Make the link fuzzy", () => retype("fuzzy"), selectedLink],
  remove: [["d", "Delete", "Backspace"], "Delete the link", () => retype(null), canRemove],
  cancel: [["Escape"], "Select nothing", () => select((view.cursor = null))],
  left: [["←"], "Node to the left", arrow(-1, 0)],
  right: [["→"], "Node to the right", arrow(1, 0)],
  up: [["↑"], "Node above", arrow(0, -1)],
  down: [["↓"], "Node below", arrow(0, 1)],
  across: [["t"], "Jump to the other tree", () => moveCursor(across)],
  pick: [["Space", "Enter"], "Pick the node", () => pick(view.cursor), () => view.cursor],
  undo: [["u", "Ctrl+z"], "Undo", undo, () => past.length],
  redo: [["y", "Ctrl+y", "Ctrl+Shift+z"], "Redo", redo, () => future.length],
  larger: [["+", "="], "Zoom in", () => rescale(view.scale * 1.2)],
  smaller: [["-"], "Zoom out", () => rescale(view.scale / 1.2)],
  fit: [["0"], "Fit the window", () => rescale(fitting())],
  list: [["l"], "Show or hide the link list", () => byId("listed").click()],
  save: [["s", "Ctrl+s"], "Save XML", save],
  help: [["?"], "Help", () => byId("help").showModal()],
  revert: [[], "Take back all edits of this pair", revert, () => view.pair.edit],
  discard: [[], "Take back the edits of all pairs", discard],
};
const KEY_NAMES = { " ": "Space", ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };
const buttons = [...document.querySelectorAll("[data-do]")];

const possible = (name) => !COMMANDS[name][3] || Boolean(COMMANDS[name][3]());

function run(name) {
  if (possible(name)) COMMANDS[name][2]();
}

function updateButtons() {
  for (const button of buttons) button.disabled = !possible(button.dataset.do);
  document.querySelector("[data-do=save]").classList.toggle("unsaved", unsaved);
}

function onKey(event) {
  let key = KEY_NAMES[event.key] ?? (event.key.length === 1 ? event.key.toLowerCase() : event.key);
  if (event.ctrlKey || event.metaKey) key = `Ctrl+${event.shiftKey ? "Shift+" : ""}${key}`;
  // A control that has the focus keeps the keys that it needs.
  const ownKeys = {
    number: /^(?!Ctrl\+s$)/,
    range: /^([←→↑↓]|Page.*)$/,
    "select-one": /^([←→↑↓]|Page.*|Space|Enter)$/,
    checkbox: /^Space$/,
    submit: /^(Space|Enter)$/,
  }[event.target.type];
  const name = Object.keys(COMMANDS).find((each) => COMMANDS[each][0].includes(key));
  if (!name || event.altKey || byId("help").open || ownKeys?.test(key)) return;
  event.preventDefault();
  // A key held down must not pass pairs as reviewed that nobody has seen.
  if (!(event.repeat && ["accept", "review", "save"].includes(name))) run(name);
}

const meaningAt = (event) => meanings.get(event.target.closest(".node, .link, tr, span"));

function goToNumber() {
  const pair = pairs.find((each) => each.number === byId("number").valueAsNumber);
  show(pair ?? view.pair);
  if (!pair) say(`This page has pairs ${pairs[0].number} to ${pairs.at(-1).number}.`);
}

function labelControls() {
  for (const [keys, help] of Object.values(COMMANDS).filter(([keys]) => keys.length)) {
    const term = add(byId("keys"), "dt");
    for (const key of keys.slice(0, 2)) add(term, "kbd", {}, key);
    add(byId("keys"), "dd", {}, help);
  }
  for (const button of buttons) {
    const [[key], help] = COMMANDS[button.dataset.do];
    button.title = key ? `${help} (${key})` : help;
    if (key) button.setAttribute("aria-keyshortcuts", key);
    if (key && button.closest("footer")) add(button, "kbd", { "aria-hidden": true }, key);
  }
}

function listen() {
  const main = document.querySelector("main");
  addEventListener("keydown", onKey);
  for (const button of buttons) button.addEventListener("click", () => run(button.dataset.do));
  main.addEventListener("click", (event) => {
    const thing = meaningAt(event);
    view.cursor = null;
    thing?.leaves ? pick(thing) : select(thing);
    if (!thing || event.target.closest("#picture")) return;
    (thing.ends ? endsOf(view.scene, thing) : [thing]).forEach(reveal);
  });
  // Not `pointerover`, which also fires when a key changes the picture under a resting pointer.
  main.addEventListener("pointermove", (event) => {
    const thing = meaningAt(event);
    if (thing === view.pointed) return;
    point(thing);
    if (thing ?? selectedLink()) say(describe(thing ?? selectedLink()));
  });
  main.addEventListener("pointerleave", () => {
    point(null);
    if (selectedLink()) say(describe(selectedLink()));
  });
  byId("reviewed").addEventListener("change", toggleReviewed);
  byId("number").addEventListener("change", goToNumber);
  byId("number").addEventListener("keyup", (event) => {
    if (["Enter", "Escape"].includes(event.key)) byId("canvas").focus();
  });
  byId("filters").addEventListener("input", () => {
    applySettings();
    refresh();
  });
  byId("order").addEventListener("change", () => {
    applySettings();
    sortPairs();
    show(view.queue[0]);
  });
  addEventListener("storage", ({ key }) => {
    const changed = pairs.filter((pair) => key === PREFIX + pair.number);
    if (!changed.length && key !== `${PREFIX}unsaved`) return;
    loadEdits(changed);
    refresh();
  });
  addEventListener("beforeunload", (event) => storageFailed && unsaved && event.preventDefault());
  new ResizeObserver(() => rescale()).observe(byId("canvas"), { box: "border-box" });
}

function start() {
  const hasGold = pairs.some((pair) => pair.gold);
  document.body.classList.toggle("has-gold", hasGold);
  if (!hasGold) byId("order").querySelector(".with-gold").remove();
  const settings = stored("settings") ?? { listed: innerWidth >= 1600 };
  for (const id of SETTINGS) if (id in settings) byId(id)[setting(id)] = settings[id];
  byId("order").value ||= "file";
  Object.assign(byId("number"), { min: pairs[0].number, max: pairs.at(-1).number });
  loadEdits();
  applySettings();
  sortPairs();
  labelControls();
  const place = stored("place");
  show(pairs.find((pair) => pair.number === place) ?? view.queue[0]);
  listen();
  const edited = pairs.filter((pair) => pair.edit).length;
  if (edited) say(`Restored your edits of ${count(edited, "pair")}.`);
}

start();
