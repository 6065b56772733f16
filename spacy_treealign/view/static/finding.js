// The search box, and the list of pairs.

const ROW_HEIGHT = 42; // of the list, as in page.css
// Tokens are joined by spaces, which nobody types around marks or in scripts that have none.
const TOKEN_GAP =
  / ?([\p{P}\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー\p{sc=Thai}\p{sc=Khmr}\p{sc=Laoo}]) ?/gu;
// Accents, and the vowel points of Hebrew and Arabic.
const OPTIONAL_MARKS = /[\u0300-\u036f\u0591-\u05c7\u064b-\u0655]/g;

function folded(text) {
  const plain = text.normalize("NFKD").toLowerCase().replace(OPTIONAL_MARKS, "");
  return plain
    .replace(/ς/g, "σ")
    .replace(/’/g, "'")
    .replace(/ n't/g, "n't")
    .replace(TOKEN_GAP, "$1");
}

// The pairs that have the query as a sentence id, then those that have it within an id or a text.
function matching(some, query) {
  const wanted = folded(query.trim().replace(/\s+/g, " "));
  if (!wanted) return some;
  const found = some.filter((pair) => {
    pair.searched ??= folded([...pair.ids.flat(), ...pair.texts].join("\n"));
    return pair.searched.includes(wanted);
  });
  const named = (pair) => pair.ids.flat().includes(query.trim());
  return [...found.filter(named), ...found.filter((pair) => !named(pair))];
}

// Only the rows in sight exist, so the list is as quick for 20,000 pairs as for 20.
function showPairList() {
  const { scrollTop, clientHeight } = byId("pair-list");
  const first = Math.floor(scrollTop / ROW_HEIGHT);
  const rows = byId("pair-rows");
  rows.replaceChildren();
  rows.style.cssText = `height: ${view.queue.length * ROW_HEIGHT}px`;
  view.queue.slice(first, first + clientHeight / ROW_HEIGHT + 2).forEach((pair, at) => {
    const style = `top: ${(first + at) * ROW_HEIGHT}px`;
    const row = add(rows, "a", { href: `#${pair.number}`, style, tabindex: -1 });
    if (pair === view.pair) row.setAttribute("aria-current", true);
    const state = pair.setAside ? "!" : isReviewed(pair) ? "✓" : pair.edit ? "✎" : "";
    add(row, "b", {}, String(pair.number));
    add(row, "span", { dir: "auto" }, pair.texts[0]);
    add(row, "i", {}, state);
    add(row, "span", { dir: "auto", class: "quiet" }, pair.texts[1]);
  });
}

function scrollPairList() {
  const list = byId("pair-list");
  const top = Math.max(view.queue.indexOf(view.pair), 0) * ROW_HEIGHT;
  byId("pair-rows").style.height = `${view.queue.length * ROW_HEIGHT}px`;
  if (top < list.scrollTop || top + ROW_HEIGHT > list.scrollTop + list.clientHeight)
    list.scrollTop = top - list.clientHeight / 3;
  showPairList();
}

function search() {
  const query = byId("search").value;
  view.queue = matching(view.ordered, query);
  byId("found").textContent = query.trim() && `${count(view.queue.length, "pair")} found`;
  byId("finder").hidden = !view.filter.pairsListed && !query.trim();
  showPlace();
}

function showPlace() {
  const place = view.queue.indexOf(view.pair) + 1;
  const total = figure(view.queue.length);
  const inOrder = place === view.pair.number && view.queue.length === pairs.length;
  byId("place").textContent = inOrder ? `of ${total}` : `(${place || "none"} of ${total})`;
  scrollPairList();
  updateButtons();
}
