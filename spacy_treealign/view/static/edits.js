// Edits, their history, and their place in the browser's storage.

// All file:// pages can share one storage, so a key names the format's version and the data.
const PREFIX = `spacy-treealign:1:${about.digest}:`;
const past = [];
const future = [];
let unsaved = false;
let storageFailed = false;

function withStorage(action) {
  try {
    return action(localStorage);
  } catch (error) {
    storageFailed = true;
    warn(
      `The browser's storage failed (${error.name}), so edits may not survive a reload. ` +
        "Use Save XML before you leave this page.",
    );
  }
}

function stored(name) {
  return withStorage((storage) => JSON.parse(storage.getItem(PREFIX + name))) ?? undefined;
}

function store(name, value) {
  withStorage((storage) =>
    value
      ? storage.setItem(PREFIX + name, JSON.stringify(value))
      : storage.removeItem(PREFIX + name),
  );
}

// One entry a pair, so that tabs at work on different pairs do not overwrite each other.
function loadEdits(some = pairs) {
  for (const pair of some) pair.edit = stored(pair.number);
  unsaved = Boolean(stored("unsaved"));
}

function setUnsaved(value) {
  store("unsaved", (unsaved = value));
}

function setEdit(pair, edit) {
  store(pair.number, (pair.edit = edit));
  setUnsaved(true);
}

function change(pair, edit) {
  if (JSON.stringify(edit) === JSON.stringify(pair.edit)) return;
  past.push([pair, pair.edit]);
  future.length = 0;
  setEdit(pair, edit);
}

// Takes a step from one history to the other, and returns the pair that it changed.
function travel(from, to) {
  const [pair, edit] = from.pop();
  to.push([pair, pair.edit]);
  setEdit(pair, edit);
  return pair;
}

function setKind(pair, key, kind) {
  const links = { ...pair.edit?.links, [key]: kind };
  // Taking back one's own new link rejects nothing.
  if (kind === null && !pair.links.some((link) => makeLink(link).key === key)) delete links[key];
  change(pair, { ...pair.edit, links });
}

function setReviewed(pair, reviewed) {
  // A pair that came unmarked goes back to that: one mark makes `train` skip all unmarked pairs.
  const unchanged = reviewed === Boolean(pair.reviewed);
  change(pair, { ...pair.edit, reviewed: unchanged ? undefined : reviewed });
}

function discardEdits() {
  for (const pair of pairs) if (pair.edit) setEdit(pair, undefined);
  past.length = future.length = 0;
  setUnsaved(false);
}
