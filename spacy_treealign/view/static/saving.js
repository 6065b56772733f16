// The corrected links as TreeAligner XML. What was not edited is written as it came.

function escapeXml(text) {
  return text
    .replace(/[&<>"\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/[\0-\x1f\ufffe\uffff]/g, "\ufffd");
}

function alignXml(scene, { ends, kind, score, attributes }) {
  const nodes = ends.map((node, side) => {
    const [treebank, id] = [about.treebanks[side], scene.sides[side].ids[node]].map(escapeXml);
    return `<node treebank_id="${treebank}" node_id="${id}"/>`;
  });
  const prob = score === null ? "" : ` prob="${score}"`;
  return `<align type="${escapeXml(kind)}"${prob}${attributes}>${nodes.join("")}</align>\n`;
}

function pairXml(pair) {
  const scene = sceneOf(pair);
  const reviewed = isReviewed(pair);
  const mark = reviewed === null ? "" : ` reviewed="${reviewed}"`;
  const rows = rowsOf(pair, scene, pair.edit).map((row) => alignXml(scene, row));
  return scene.sentences.replaceAll("<sen-align", `<sen-align${mark}`) + rows.join("");
}

function download() {
  const parts = [JSON.parse(byId("head").textContent), ...pairs.map(pairXml), about.tail];
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob(parts, { type: "application/xml" }));
  anchor.download = about.saveAs;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

// A page cannot see whether the browser wrote a download, so only the user's word counts.
function save() {
  download();
  const unsaved = pairs.filter((pair) => pair.unsaved);
  const sent = unsaved.map((pair) => [pair, fieldsDigest(recordOf(pair).fields)]);
  for (const pair of unsaved) addBase(pair, signature(pair, sceneOf(pair), pair.edit));
  const confirm = () => {
    for (const [pair, saved] of sent) updateRecord(pair, () => ({ saved }));
    refresh();
  };
  byId("receipt").replaceChildren();
  if (sent.length)
    offer(byId("receipt"), `Is ${about.saveAs} in your downloads?`, {
      "Yes, it is saved": confirm,
      No: () => say("Allow downloads for this page, and save again. Your edits are still here."),
    });
  const reviewed = figure(pairs.filter(isReviewed).length);
  const held = `${count(pairs.length, "pair")}, ${reviewed} reviewed`;
  say(`Asked the browser to download ${about.saveAs}: ${held}.`);
}
