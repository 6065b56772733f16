// Buttons, fields and the pointer, and the start of the page.

const buttons = [...document.querySelectorAll("[data-do]")];
const on = (id, type, listener) => byId(id).addEventListener(type, listener);
const focusCanvas = () => byId("canvas").focus({ preventScroll: true });

function updateButtons() {
  for (const button of buttons) button.disabled = !possible(button.dataset.do);
  byId("reviewed").disabled = !canEdit();
  byId("fit").setAttribute("aria-pressed", view.zoom === "fit");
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

function meaningAt(event) {
  const thing = meanings.get(event.target.closest(".node, .link, .mark, .note, tr, span"));
  const cell = !thing && event.target.closest("#cells") && cellAt(view.pair, event);
  return cell ? linkBetween(cell) : thing;
}

function onClick(event) {
  if (event.detail > 1 || event.target.closest(".notice")) return; // a double click counts once
  const thing = meaningAt(event);
  view.cursor = null;
  thing?.leaves ? pick(thing) : select(thing);
  if (event.shiftKey && chosenLink() && !chosenLink().kind) run("good");
  if (!event.target.closest("#canvas")) reveal(thing);
}

function listenToPointer() {
  on("work", "click", onClick);
  byId("canvas").addEventListener("wheel", onWheel, { passive: true });
  // Not `pointerover`, which also fires when a key changes the picture under a resting pointer.
  on("work", "pointermove", (event) => {
    const thing = meaningAt(event);
    if (thing === view.pointed || (thing?.key && thing.key === view.pointed?.key)) return;
    point(thing);
    if (thing) say(describe(thing));
    else if (view.chosen.some(Boolean)) sayChoice();
  });
  on("work", "pointerleave", () => {
    point(null);
    if (view.chosen.some(Boolean)) sayChoice();
  });
  for (const button of buttons) {
    button.addEventListener("click", ({ detail }) => {
      // The second click of a double click would review a pair that has only just appeared.
      if (detail < 2 || !ONCE_A_PRESS.includes(button.dataset.do)) run(button.dataset.do);
    });
  }
  // A clicked control must not keep the focus, or Space would work it again on another pair.
  addEventListener("click", ({ detail, target }) => {
    const clicked = detail > 0 && target.closest("button, label:has([type=checkbox])");
    if (!clicked) return;
    // At once, as a key can come before a timer; and later, as a label focuses its box last.
    const leave = () => byId("help").open || focusCanvas();
    leave();
    setTimeout(leave);
  });
}

function goToNumber() {
  const pair = pairByNumber.get(byId("number").valueAsNumber);
  go(pair ?? view.pair);
  if (!pair) say(`No such pair here: they run from ${pairs[0].number} to ${pairs.at(-1).number}.`);
}

function changeLayout() {
  const link = chosenLink();
  applySettings();
  show(view.pair);
  showHit(link);
}

function listenToFields() {
  on("reviewed", "change", toggleReviewed);
  on("number", "change", goToNumber);
  on("number", "keyup", ({ key }) => ["Enter", "Escape"].includes(key) && focusCanvas());
  on("search", "input", search);
  on("search", "keydown", (event) => {
    if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
    if (event.key === "Escape") byId("search").value = "";
    else if (view.queue.length) go(view.queue[0]);
    search();
    focusCanvas();
  });
  on("filters", "input", ({ target }) => {
    if (target.id === "layout") return changeLayout();
    applySettings();
    refresh();
  });
  // Sorting by errors counts all pairs, so it waits for the slider to be let go.
  on("filters", "change", () => (view.filter.order === "errors" ? sortPairs() : search()));
  on("order", "change", () => {
    applySettings();
    sortPairs();
    go(view.queue[0] ?? view.pair);
  });
}

function listenToWindow() {
  const pairByKey = new Map(pairs.map((pair) => [PREFIX + recordName(pair), pair]));
  addEventListener("keydown", onKey);
  addEventListener("hashchange", () => addressed() && show(addressed()));
  addEventListener("storage", ({ key }) => {
    if (!pairByKey.has(key)) return;
    loadEdit(pairByKey.get(key));
    refresh();
  });
  addEventListener("beforeunload", (event) => {
    if (pairs.some((pair) => pair.unsaved)) event.preventDefault();
  });
  on("pair-list", "scroll", showPairList);
  new ResizeObserver(rescale).observe(byId("canvas"), { box: "border-box" });
  new ResizeObserver(showPairList).observe(byId("pair-list"));
}

function setUpControls() {
  const has = {
    gold: pairs.some((pair) => pair.gold),
    conflicts: pairs.some((pair) => pair.conflicts),
    phrases: pairs.some((pair) => pair.hasPhrases),
    query: about.query !== undefined,
  };
  for (const element of document.querySelectorAll("[data-needs]")) {
    element.hidden = !has[element.dataset.needs];
    if (element.hidden && element.tagName === "OPTION") element.remove();
  }
  const usual = { listed: innerWidth >= 1600, pairsListed: pairs.length > 1 && innerWidth >= 1000 };
  const settings = stored(`${THIS_PAGE}settings`) ?? usual;
  for (const id of SETTINGS) if (id in settings) byId(id)[setting(id)] = settings[id];
  byId("order").value ||= "file";
  byId("word").checked ||= !has.phrases;
  byId("onlyHits").checked = has.query && !about.allLinks;
  byId("query").textContent = about.query ?? "";
  Object.assign(byId("number"), { min: pairs[0].number, max: pairs.at(-1).number });
  view.zoom = stored(`${THIS_PAGE}zoom`) ?? null;
  labelControls();
  applySettings();
}

function start() {
  setUpControls();
  pairs.forEach(loadEdit);
  findEarlierEdits();
  view.queue = view.ordered = ordered(view.filter);
  byId("finder").hidden = !view.filter.pairsListed;
  const place = stored(`${THIS_PAGE}place`);
  show(addressed() ?? pairs.find((pair) => pair.name === place) ?? view.queue[0]);
  history.replaceState(null, "", `#${view.pair.number}`);
  listenToPointer();
  listenToFields();
  listenToWindow();
  const [edited, aside] = ["edit", "setAside"].map((name) => pairs.filter((pair) => pair[name]));
  if (edited.length) say(`Restored your edits of ${count(edited.length, "pair")}.`);
  if (!aside.length) return;
  const message = `In ${count(aside.length, "pair")}, marked ! in the list, the file differs from your edits.`;
  offer(byId("notices"), message, { "Show the first": () => go(aside[0]) });
}

start();
