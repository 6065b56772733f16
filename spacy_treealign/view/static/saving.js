// The corrected links as TreeAligner XML. What was not edited is written as it came.

const REJECTED = ' rejected="true"';

function escapeXml(text) {
  return text
    .replace(/[&<>"\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/[\0-\x1f\ufffe\uffff]/g, "\ufffd");
}

function alignXml(pair, { ends, kind, score, attributes }) {
  const nodes = ends.map((node, side) => {
    const [treebank, id] = [about.treebanks[side], pair.ids[side][node]].map(escapeXml);
    return `<node treebank_id="${treebank}" node_id="${id}"/>`;
  });
  const prob = score === null ? "" : ` prob="${score}"`;
  return `<align type="${escapeXml(kind)}"${prob}${attributes}>${nodes.join("")}</align>\n`;
}

function pairXml(pair) {
  const reviewed = isReviewed(pair);
  const mark = reviewed === null ? "" : ` reviewed="${reviewed}"`;
  const links = editedLinks(pair).map((link) => {
    const attributes = link.attributes.replace(/ rejected="[^"]*"/, "") + REJECTED;
    return link.kind === null ? { ...link, kind: "comment", attributes } : link;
  });
  // An edit of a link overrules its earlier rejection.
  const notes = pair.notes
    .map(([source, target, attributes]) => makeLink([source, target, "comment", null, attributes]))
    .filter(
      (note) => !(note.attributes.includes(REJECTED) && note.key in (pair.edit?.links ?? {})),
    );
  const rows = [...links, ...notes].map((link) => alignXml(pair, link));
  return pair.sentences.replaceAll("<sen-align", `<sen-align${mark}`) + rows.join("");
}

function download() {
  const [head, tail] = about.frame;
  const parts = [head, ...entries.map((entry) => entry.xml ?? pairXml(entry)), tail];
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob(parts, { type: "application/xml" }));
  anchor.download = about.saveAs;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
  setUnsaved(false);
}
