// What is on show, and the actions on whole pairs.

const SETTINGS = "order word phrase mixed least compare layout edges pairsListed listed".split(" ");
const NO_FILTER = { word: true, phrase: true, mixed: true, least: 0, onlyHits: false };

const view = {
  ordered: pairs, // in the chosen order, which stays put while they are edited
  queue: pairs, // those of them that the search box lets through
  filter: null,
  pair: pairs[0],
  scene: null,
  grid: false, // whether the pair is drawn word by word
  links: [],
  hidden: 0, // the number of links that the filter hides
  unfiltered: false, // whether this pair shows all its links, for review
  chosen: [null, null], // a source node and a target node
  cursor: null, // the keyboard's node
  pointed: null, // the node or link under the pointer
  resume: 0, // the place in `links` from which stepping goes on, after a deletion
  zoom: null,
  hitScale: Infinity, // the largest scale at which the hit's ends are both in sight
  scale: 1,
};

const setting = (id) => (byId(id).type === "checkbox" ? "checked" : "value");

function applySettings() {
  const settings = Object.fromEntries(SETTINGS.map((id) => [id, byId(id)[setting(id)]]));
  const compare = settings.compare && pairs.some((pair) => pair.gold);
  const onlyHits = byId("onlyHits").checked;
  view.filter = { ...settings, compare, onlyHits, least: Number(settings.least) };
  view.unfiltered = false;
  byId("list").hidden = !settings.listed;
  byId("picture").classList.toggle("with-edges", settings.edges);
  store(`${THIS_PAGE}settings`, settings);
}

function sortPairs() {
  view.ordered = ordered(view.filter);
  search();
}

function show(pair) {
  const scene = readScene(pair);
  const grid = view.filter.layout === "grid";
  Object.assign(view, { pair, scene, grid, chosen: [null, null], cursor: null });
  Object.assign(view, { resume: 0, unfiltered: false });
  for (const id of ["picture", "grid"]) {
    byId(id).replaceChildren();
    byId(id).toggleAttribute("hidden", byId(id) !== sheet());
  }
  grid ? drawGrid(pair, scene) : drawTrees(scene);
  showSentences(scene);
  byId("carried").hidden = !scene.nodes.flat().some((node) => node.carried);
  byId("reversed").hidden = grid || scene.sides[0].direction === scene.sides[1].direction;
  refresh();
  openAtStart();
  showPlace();
  byId("number").value = pair.number;
  store(`${THIS_PAGE}place`, pair.name);
  say(`Pair ${pair.number}. ${HINT}`);
  showHit(hitsOnShow()[0]);
}

// The address names the pair, so that Back and bookmarks work.
function go(pair) {
  show(pair);
  if (location.hash !== `#${pair.number}`) history.pushState(null, "", `#${pair.number}`);
}

const addressed = () => pairByNumber.get(Number(location.hash.slice(1)));
const pairAt = (step) => view.queue[view.queue.indexOf(view.pair) + step];
const hitsOnShow = () => view.links.filter((link) => isHit(view.pair, link));

function showHit(link) {
  if (!link) return;
  select(link);
  openAt(link);
}

function nextHit() {
  const hits = hitsOnShow();
  const next = hits[hits.indexOf(chosenLink()) + 1];
  next || !pairAt(1) ? showHit(next) : go(pairAt(1));
}

function refresh() {
  const { pair, scene, filter } = view;
  // In reading order, with a phrase after its last word.
  const rank = (link) => {
    const { leaves } = endsOf(scene, link)[0];
    return leaves.at(-1).index + leaves.length / (scene.nodes[0].length + 1);
  };
  view.links = visibleLinks(pair, view.unfiltered ? { ...filter, ...NO_FILTER } : filter);
  view.links.sort((one, other) => rank(one) - rank(other));
  view.hidden = linksOf(pair).length - view.links.filter((l) => l.verdict !== "missed").length;
  for (const link of view.links) link.elements = [];
  scene.layer.replaceChildren();
  (view.grid ? drawGridLinks : drawTreeLinks)(pair, scene, view.links);
  showList(scene, view.links);
  byId("notes").replaceChildren();
  showWarnings(pair, scene);
  showNotes(pair, scene);
  showCounts(pair, view.hidden, filter);
  showPairList();
  point(null);
}

function showWarnings(pair, scene) {
  if (pair.edit?.treesChanged)
    offer(
      byId("notes"),
      "This pair's phrases have changed since you edited it. Look it over again.",
    );
  if (!pair.setAside) return;
  const useMine = () => {
    addBase(pair, signature(pair, scene));
    refresh();
  };
  offer(byId("notes"), "The file's links differ from your edits of this pair in this browser.", {
    "Use my edits": useMine,
    "Drop my edits": revert,
  });
}

function revisit(pair, verb) {
  pair === view.pair ? refresh() : go(pair);
  say(`${verb} pair ${pair.number}.`);
}

function revert() {
  resetPair(view.pair);
  revisit(view.pair, "Reset");
}

// A review vouches for all of a pair's links, so all must be there, and in sight.
function markReviewed() {
  const { pair, scene, hidden } = view;
  const isExcerpt = scene.attributes.some((text) => text.includes(' excerpt="true"'));
  if (!isExcerpt && !hidden) {
    setReviewed(pair, scene, true);
    return true;
  }
  view.unfiltered = true;
  refresh();
  say(
    isExcerpt
      ? "Not marked: this file has only the hits of a search. Search with --all-links to review."
      : `Not marked yet: look at the ${count(hidden, "link")} that the filters hid, then mark it.`,
  );
}

function toggleReviewed() {
  const wasReviewed = isReviewed(view.pair);
  if (wasReviewed) setReviewed(view.pair, view.scene, false);
  else if (!markReviewed()) return;
  revisit(view.pair, wasReviewed ? "No longer reviewed:" : "Marked as reviewed:");
}

function accept() {
  const { pair, queue } = view;
  if (!isReviewed(pair) && !markReviewed()) return;
  const at = Math.max(queue.indexOf(pair), 0);
  const next = [...queue.slice(at), ...queue.slice(0, at)].find((each) => !isReviewed(each));
  go(next ?? pair);
  const rest = next ? `This is pair ${next.number}.` : "That was the last: save the XML.";
  say(`Pair ${pair.number} is reviewed. ${rest}`);
}

function stepBack(from, to, verb) {
  const { pair, whole } = travel(from, to);
  revisit(pair, whole ? `${verb} an edit of` : "Kept what another tab has changed since in");
}

function discard() {
  if (
    !confirm("Discard your edits of this page's pairs, in all pages? Saved files stay as they are.")
  )
    return;
  for (const pair of pairs.filter((each) => each.edit || each.unsaved))
    updateRecord(pair, () => ({ fields: {}, bases: [], saved: "" }));
  past.length = future.length = 0;
  byId("help").close();
  show(view.pair);
}
