// Edits belong to a pair's sentences, whatever page shows them. The record stored for a pair has
//   fields  "SOURCE TARGET": a link's type, or null if it is deleted, by the names of its nodes
//           reviewed: the mark
//           seen: the links that were reviewed, which later predictions do not replace
//   bases   signatures of the work in the files that this edit started from, or was saved to
//   saved   a digest of the fields as they were last saved
// `pair.edit` has the fields by this page's node positions.

const recordName = (pair) => `pair:${pair.name}`;
const recordOf = (pair) => stored(recordName(pair)) ?? { fields: {}, bases: [], saved: "" };
const linkName = (scene, ends) => ends.map((at, side) => scene.sides[side].names[at]).join(" ");
const treesDigest = (scene) => digest(scene.sides.map((side) => side.names).join(" "));

function fieldsDigest(fields) {
  const names = Object.keys(fields).sort();
  return digest(names.map((name) => name + JSON.stringify(fields[name])).join());
}

// Stands for what people did to a pair: all of it if it is reviewed, else what has no score.
function signature(pair, scene, edit) {
  const reviewed = reviewedAfter(pair, edit);
  const rows = rowsOf(pair, scene, edit).filter((row) => reviewed || row.score === null);
  const names = rows.map((row) => `${linkName(scene, row.ends)} ${row.kind}`);
  return digest(names.sort().join() + (reviewed ? "reviewed" : ""));
}

function seenLinks(pair, scene, edit) {
  const rows = baseLinks(pair, edit).map((link) => [
    linkName(scene, link.ends),
    link.kind,
    link.score,
  ]);
  return { trees: treesDigest(scene), links: rows };
}

// Aligning anew can change a pair's phrases. Links of vanished ones wait in the record, and a
// review of other trees does not count.
function placeFields(scene, { reviewed, seen, ...named }) {
  const places = scene.sides.map(({ names }) => new Map(names.map((name, at) => [name, at])));
  const place = (rows) =>
    rows
      .map(([name, ...rest]) => [...name.split(" ").map((end, at) => places[at].get(end)), ...rest])
      .filter(([source, target]) => source !== undefined && target !== undefined);
  const links = place(Object.entries(named));
  const otherTrees = Boolean(seen) && seen.trees !== treesDigest(scene);
  return {
    links: Object.fromEntries(links.map(([one, other, kind]) => [linkKey(one, other), kind])),
    reviewed: otherTrees && reviewed ? false : reviewed,
    seen: seen && place(seen.links),
    treesChanged: otherTrees || links.length < Object.keys(named).length,
  };
}

// An edit is set aside if the file has people's work that the edit knew nothing of.
function loadEdit(pair) {
  const { fields, bases, saved } = recordOf(pair);
  Object.assign(pair, { edit: undefined, setAside: false, unsaved: saved !== "" });
  if (!Object.keys(fields).length) return;
  const scene = sceneOf(pair);
  const edit = placeFields(scene, fields);
  const inFile = signature(pair, scene);
  const differs = signature(pair, scene, edit) !== inFile;
  pair.setAside = differs && inFile !== "" && !bases.includes(inFile);
  pair.unsaved = differs && !pair.setAside && saved !== fieldsDigest(fields);
  if (!pair.setAside) pair.edit = edit;
}

// Reads the record afresh, since another tab may have written it.
function updateRecord(pair, update) {
  const record = recordOf(pair);
  store(recordName(pair), { ...record, ...update(record) });
  loadEdit(pair);
}

function addBase(pair, base) {
  updateRecord(pair, ({ bases }) => ({ bases: [...new Set([...bases, base])] }));
}

// A field whose value is undefined is taken out.
function writeFields(pair, values, base = signature(pair, sceneOf(pair))) {
  updateRecord(pair, ({ fields, bases }) => ({
    fields: JSON.parse(JSON.stringify({ ...fields, ...values })),
    bases: [...new Set([...bases, base])],
  }));
}
