// The commands, and the keys that run them.

const hasLinks = () => view.links.length > 0;
const canEdit = () => !view.pair.setAside;
const canRetype = () => canEdit() && target();
const canRemove = () => canRetype() && target().kind && target().verdict !== "missed";
const click = (id) => () => byId(id).click();

function switchLayout() {
  byId("layout").value = view.grid ? "lines" : "grid";
  changeLayout();
}

// A command's keys, its line in the help, what it does, and when it can.
const COMMANDS = {
  next: [["n", "PageDown"], "Next pair", () => go(pairAt(1)), () => pairAt(1)],
  previous: [["p", "PageUp"], "Previous pair", () => go(pairAt(-1)), () => pairAt(-1)],
  accept: [["a"], "Mark as reviewed, and go on", accept, canEdit],
  review: [["r"], "Reviewed or not", toggleReviewed, canEdit],
  search: [["/"], "Search", () => byId("search").select()],
  nextHit: [["h"], "Next hit of a query", nextHit, () => about.query],
  nextLink: [["j"], "Select the next link", () => stepLink(1), hasLinks],
  previousLink: [["k"], "Select the previous link", () => stepLink(-1), hasLinks],
  good: [["g"], "Make a good link", () => retype("good"), canRetype],
  fuzzy: [["f"], "Make a fuzzy link", () => retype("fuzzy"), canRetype],
  remove: [["d", "Delete", "Backspace"], "Delete the link", () => retype(null), canRemove],
  cancel: [["Escape"], "Select nothing", () => select((view.cursor = null))],
  left: [["←"], "Node to the left", () => move(-1, 0)],
  right: [["→"], "Node to the right", () => move(1, 0)],
  up: [["↑"], "Node above", () => move(0, -1)],
  down: [["↓"], "Node below", () => move(0, 1)],
  across: [["t"], "Jump to the other tree", () => moveCursor(across), () => !view.grid],
  pick: [["Space", "Enter"], "Pick the node", () => pick(view.cursor), () => view.cursor],
  undo: [["u", "Ctrl+z"], "Undo", () => stepBack(past, future, "Undid"), () => past.length],
  redo: [
    ["y", "Ctrl+y", "Ctrl+Shift+z"],
    "Redo",
    () => stepBack(future, past, "Redid"),
    () => future.length,
  ],
  larger: [["+", "="], "Zoom in", () => zoomTo(view.scale * 1.2)],
  smaller: [["-"], "Zoom out", () => zoomTo(view.scale / 1.2)],
  fit: [["0"], "Fit the window, or stop fitting", () => zoomTo(view.zoom === "fit" ? null : "fit")],
  layout: [["v"], "Lines or grid", switchLayout],
  edges: [["e"], "Show or hide edge labels", click("edges")],
  pairList: [["b"], "Show or hide the pair list", click("pairsListed")],
  list: [["l"], "Show or hide the link list", click("listed")],
  save: [["s", "Ctrl+s"], "Save XML", save],
  help: [["?"], "Help", () => byId("help").showModal()],
  revert: [[], "Take back all edits of this pair", revert, () => view.pair.edit],
  discard: [[], "Take back the edits of all pairs", discard],
};
const ONCE_A_PRESS = ["accept", "review", "save", "pick"]; // a held key does not repeat these
const KEY_NAMES = { " ": "Space", ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };
const SIGNS_BY_PLACE = { Digit0: "0", Minus: "-", Equal: "=", Slash: "/" };
// The keys that a control keeps while it has the focus, by its type.
const OWN_KEYS = {
  number: /^(?!Ctrl\+s$)/,
  search: /^(?!Ctrl\+s$)/,
  range: /^([←→↑↓]|Page.*)$/,
  "select-one": /^([←→↑↓]|Page.*|Space|Enter)$/,
  checkbox: /^Space$/,
  submit: /^(Space|Enter)$/,
};

const possible = (name) => !COMMANDS[name][3] || Boolean(COMMANDS[name][3]());

function run(name) {
  if (possible(name)) COMMANDS[name][2]();
}

// A key counts as what it types. Under a layout of another script it counts by its place.
function keyName({ key, code, shiftKey }) {
  if (/^[ -~]$/.test(key)) return KEY_NAMES[key] ?? key.toLowerCase();
  if (/^Key/.test(code)) return /^\p{sc=Latin}$/u.test(key) ? key : code[3].toLowerCase();
  if (code === "Slash" && shiftKey) return "?";
  return SIGNS_BY_PLACE[code] ?? KEY_NAMES[key] ?? key;
}

function onKey(event) {
  const altGraph = event.getModifierState("AltGraph"); // Windows reports it as Ctrl+Alt
  let key = keyName(event);
  if ((event.ctrlKey || event.metaKey) && !altGraph)
    key = `Ctrl+${event.shiftKey ? "Shift+" : ""}${key}`;
  // A held Enter would press the focused button again and again.
  if (event.repeat && key === "Enter") return event.preventDefault();
  const name = Object.keys(COMMANDS).find((each) => COMMANDS[each][0].includes(key));
  if (!name || (event.altKey && !altGraph) || byId("help").open) return;
  if (OWN_KEYS[event.target.type]?.test(key)) return;
  event.preventDefault();
  if (!(event.repeat && ONCE_A_PRESS.includes(name))) run(name);
}
