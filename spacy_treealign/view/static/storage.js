// The browser's local storage, which all file:// pages may share.

const PREFIX = "spacy-treealign:2:"; // with the version of what is stored
const THIS_PAGE = `page:${location.pathname}:`;
const unstored = new Map(); // what the storage refused

function withStorage(action) {
  try {
    return action(localStorage);
  } catch (error) {
    warn(
      `The browser's storage failed (${error.name}), so edits may not survive a reload. ` +
        "Use Save XML before you leave this page.",
    );
  }
}

function stored(name) {
  if (unstored.has(name)) return unstored.get(name);
  return withStorage((storage) => JSON.parse(storage.getItem(PREFIX + name))) ?? undefined;
}

function store(name, value) {
  unstored.set(name, value);
  withStorage((storage) => {
    storage.setItem(PREFIX + name, JSON.stringify(value));
    unstored.delete(name);
  });
}

// 32-bit FNV-1a, to tell versions of one pair apart. No text gives no digest.
function digest(text) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return text && (hash >>> 0).toString(36);
}
