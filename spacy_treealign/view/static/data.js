// The page's data, and the helpers that all scripts use. packing.py says what the data holds.

const byId = (id) => document.getElementById(id);
const figure = (number) => number.toLocaleString("en");
const count = (number, noun) => `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;
const say = (message) => (byId("status").textContent = message);
const warn = (message) => Object.assign(byId("alert"), { hidden: false, textContent: message });

// Corpus text enters the page only here, as text nodes.
function add(parent, tag, attributes = {}, ...content) {
  const namespace = tag === "svg" ? byId("picture").namespaceURI : parent.namespaceURI;
  const element = document.createElementNS(namespace, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...content);
  return parent.appendChild(element);
}

// A message with buttons, given as their labels and actions.
function offer(parent, message, actions = {}) {
  const line = add(parent, "p", { class: "notice group" }, message);
  for (const [label, action] of Object.entries(actions)) {
    add(line, "button", {}, label).addEventListener("click", () => {
      line.remove();
      action();
    });
  }
  return line;
}

function fromBase64(text) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return bytes;
}

async function unpack(id) {
  try {
    const packed = new Response(fromBase64(byId(id).textContent));
    byId(id).remove();
    return await new Response(
      packed.body.pipeThrough(new DecompressionStream("gzip")),
    ).arrayBuffer();
  } catch (error) {
    warn(`The pairs cannot be read (${error.name}): the page is damaged, or the browser too old.`);
    throw error;
  }
}

const decoder = new TextDecoder();
const about = JSON.parse(byId("data").dataset.about);
const pairs = decoder
  .decode(await unpack("index"))
  .trimEnd()
  .split("\n")
  .map((line) => JSON.parse(line));
const scenes = new Uint8Array(await unpack("scenes"));
const pairByNumber = new Map(pairs.map((pair) => [pair.number, pair]));

const sceneOf = (pair) => JSON.parse(decoder.decode(scenes.subarray(...pair.bytes)));
