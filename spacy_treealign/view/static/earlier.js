// Takes over the edits that pages of release 0.2.0 stored, and leaves their entries as they are.
// Such an entry is named by its page's digest and its pair's number, and has node positions.

const EARLIER_ENTRY = /^spacy-treealign:1:(\w+):(\d+)$/;
const DIGEST = /.{10}/g; // as long as earlier.py makes them

// The entries not yet taken that could be of pairs shown here, by their page's digest.
function earlierPages() {
  const pages = new Map();
  for (const [key, text] of withStorage(Object.entries) ?? []) {
    const [, page, number] = key.match(EARLIER_ENTRY) ?? [];
    const pair = about.query ? pairs[number - 1] : pairByNumber.get(Number(number));
    if (!pair || stored(`taken:${key}`) === digest(text)) continue;
    if (!pages.has(page)) pages.set(page, []);
    pages.get(page).push({ key, text, pair, ...JSON.parse(text) });
  }
  return pages;
}

function fits({ pair, links }) {
  const { sides } = sceneOf(pair);
  const within = (key) => endsOfKey(key).every((node, side) => node < sides[side].names.length);
  return Object.keys(links ?? {}).every(within);
}

function earlierLinks({ pair, links }) {
  const scene = sceneOf(pair);
  const named = ([key, kind]) => [linkName(scene, endsOfKey(key)), kind];
  return Object.fromEntries(Object.entries(links ?? {}).map(named));
}

function takeOver(entry, wasSaved) {
  const { key, text, pair, reviewed } = entry;
  const scene = sceneOf(pair);
  const seen = reviewed ? seenLinks(pair, scene) : undefined;
  const values = { ...earlierLinks(entry), ...(reviewed !== undefined && { reviewed, seen }) };
  const { fields } = recordOf(pair);
  // An entry that was taken before has been edited since, and so is the newer.
  writeFields(pair, stored(`taken:${key}`) ? values : { ...values, ...fields });
  addBase(pair, signature(pair, scene, pair.edit));
  if (wasSaved && !Object.keys(fields).length)
    updateRecord(pair, (record) => ({ saved: fieldsDigest(record.fields) }));
  if (!unstored.has(recordName(pair))) store(`taken:${key}`, digest(text));
}

// Nothing in an entry tells its sentences, so only the user can say whether it belongs here.
function askAbout(page, entries) {
  const dismiss = () => store(`${THIS_PAGE}asked:${page}`, true);
  const numbers = entries.map(({ pair }) => pair.number).sort((one, other) => one - other);
  const apply = () => {
    for (const entry of entries) change(entry.pair, earlierLinks(entry));
    dismiss();
    refresh();
  };
  offer(
    byId("notices"),
    `A page of release 0.2.0 left edits of ${count(entries.length, "pair")}, from pair ` +
      `${numbers[0]} on. It showed other links or pairs. To get them with their review marks, ` +
      "view the file that it showed, with the same --from.",
    { "Apply its link edits here": apply, "Not for this page": dismiss },
  );
}

function findEarlierEdits() {
  const pages = earlierPages();
  const known = new Set(pages.size ? byId("earlier").textContent.match(DIGEST) : []);
  for (const [page, entries] of pages) {
    const wasSaved = !localStorage.getItem(`spacy-treealign:1:${page}:unsaved`);
    if (known.has(page.match(DIGEST)?.[0])) for (const entry of entries) takeOver(entry, wasSaved);
    else if (entries.every(fits) && !stored(`${THIS_PAGE}asked:${page}`)) askAbout(page, entries);
  }
}
