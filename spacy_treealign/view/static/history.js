// What the user can do to a pair, and taking it back. A step holds only the fields that it changed.

const past = [];
const future = [];

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

function change(pair, values, base) {
  const { fields } = recordOf(pair);
  const names = Object.keys(values).filter((name) => !same(fields[name], values[name]));
  if (!names.length) return;
  past.push({ pair, changes: names.map((name) => [name, fields[name], values[name]]) });
  future.length = 0;
  writeFields(pair, values, base);
}

// Takes a step from one history to the other. A field that another tab has changed since stays.
function travel(from, to) {
  const { pair, changes } = from.pop();
  const { fields } = recordOf(pair);
  const own = changes.filter(([name, , after]) => same(fields[name], after));
  to.push({ pair, changes: own.map(([name, before, after]) => [name, after, before]) });
  writeFields(pair, Object.fromEntries(own.map(([name, before]) => [name, before])), "");
  return { pair, whole: own.length === changes.length };
}

function setKind(pair, scene, { key, ends }, kind) {
  // Taking back one's own new link rejects nothing.
  const isNew = !baseLinks(pair, pair.edit).some((link) => link.key === key);
  change(pair, { [linkName(scene, ends)]: kind === null && isNew ? undefined : kind });
}

function setReviewed(pair, scene, reviewed) {
  const seen = seenLinks(pair, scene, pair.edit);
  const asInFile = same(seen, seenLinks(pair, scene));
  // A pair that is as it came gets no mark: "false" would keep gold from training.
  if (asInFile && reviewed === Boolean(pair.reviewed))
    return change(pair, { reviewed: undefined, seen: undefined });
  change(pair, { reviewed, seen: reviewed || !asInFile ? seen : undefined });
}

function resetPair(pair) {
  const names = Object.keys(recordOf(pair).fields);
  change(pair, Object.fromEntries(names.map((name) => [name, undefined])), "");
}
