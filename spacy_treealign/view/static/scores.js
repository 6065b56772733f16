// Counts against the gold, as `evaluate` makes them, and the orders that pairs can be put in.

const MARKS = { right: "✓", wrong: "×", missed: "+" };

const noCounts = () => ({ right: 0, wrong: 0, missed: 0, rightGood: 0, missedGood: 0 });

function addCount(counts, verdict, goldKind, number = 1) {
  counts[verdict] += number;
  if (goldKind === "good") counts[`${verdict}Good`] += number;
}

// Gold links that cannot be drawn come counted by node type and kind.
function addMissed(counts, rows, filter) {
  for (const [type, kind, number] of rows)
    if (filter[type]) addCount(counts, "missed", kind, number);
  return counts;
}

// Kept with the pair, since the totals are shown after every edit. Where the gold lacks the pair,
// all its links are wrong.
function tally(pair, filter) {
  if (pair.tally?.filter !== filter || pair.tally.edit !== pair.edit) {
    pair.tally = { filter, edit: pair.edit, ...noCounts() };
    for (const link of visibleLinks(pair, { ...filter, compare: true }))
      addCount(pair.tally, link.verdict ?? "wrong", link.goldKind);
    addMissed(pair.tally, pair.gold?.elsewhere ?? [], filter);
  }
  return pair.tally;
}

function totals(some, absent, filter) {
  const sum = addMissed(noCounts(), absent, filter);
  for (const pair of some) for (const name in sum) sum[name] += tally(pair, filter)[name];
  return sum;
}

// Precision counts gold links of any type, and recall the good ones.
function measures({ right, wrong, rightGood, missedGood }) {
  const precision = right / (right + wrong || 1);
  const recall = rightGood / (rightGood + missedGood || 1);
  const f = (2 * precision * recall) / (precision + recall || 1);
  const [P, R, F] = [precision, recall, f].map((share) => (100 * share).toFixed(2));
  return `precision ${P}, recall ${R}, F ${F}`;
}

function totalsText(filter) {
  const shared = pairs.filter((pair) => pair.gold);
  const all = totals(about.whole ? pairs : shared, about.goldAbsent, filter);
  const verdicts = Object.keys(MARKS).map((verdict) => `${figure(all[verdict])} ${verdict}`);
  const text = `All pairs: ${verdicts.join(", ")} (${figure(all.missedGood)} of them good)`;
  const differ = about.whole && (about.goldAbsent.length || shared.length < pairs.length);
  const both = differ ? `. Sentences in both files: ${measures(totals(shared, [], filter))}` : "";
  return `${text}; ${measures(all)}${both}`;
}

const errorsOf = (pair, filter) =>
  pair.gold ? tally(pair, filter).wrong + tally(pair, filter).missed : 0;

// From 0 to 1: how far the scores are from undecided, times the confidence in the pair.
function certainty(pair) {
  const margins = linksOf(pair).map((link) => Math.abs(2 * (link.score ?? 1) - 1));
  const mean = margins.reduce((sum, margin) => sum + margin, 0) / Math.max(margins.length, 1);
  return mean * (pair.confidence ?? 1);
}

function ordered(filter) {
  const rank = {
    file: (pair) => pair.number,
    doubt: (pair) => (isReviewed(pair) ? 2 : 0) + certainty(pair),
    errors: (pair) => -errorsOf(pair, filter),
    conflicts: (pair) => -pair.conflicts,
  }[filter.order];
  const ranks = new Map(pairs.map((pair) => [pair, rank(pair)]));
  return [...pairs].sort((one, other) => ranks.get(one) - ranks.get(other));
}
