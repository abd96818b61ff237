// The page of `webnn-bridge serve`. Whatever comes from the model is set as text, never as HTML.

import { load } from "../webnn-bridge.js";

/** @import { Model, Port, TypedArray } from "../webnn-bridge.js" */

const TIMED_RUNS = 15;
const TIMING_BUDGET_MS = 3000;
/** A length that most networks take: the strides of their layers divide it. */
const USUAL_SIZE = 64;

/** @type {Model | undefined} */
let model;
/** @type {HTMLInputElement[]} */
let fields = [];
/** @type {Map<string, HTMLInputElement>} */
let sizeFields = new Map();

/** @param {string} id @returns {any} */
const byId = (id) => document.getElementById(id);

/** @param {string} tag @param {(string | Node)[]} children */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** @param {string} id @param {(string | Node)[][]} rows */
const fillTable = (id, rows) =>
  byId(id).replaceChildren(
    ...rows.map((cells) => element("tr", ...cells.map((cell) => element("td", cell)))),
  );

/** @param {string} id @param {string} text */
const show = (id, text) => byId(id).replaceChildren(text);

/** @param {number} ms */
const duration = (ms) =>
  ms < 1000 ? `${ms.toFixed(ms < 10 ? 1 : 0)} ms` : `${(ms / 1000).toFixed(2)} s`;

/** @param {Pick<Port, "type" | "shape">} port */
const typeOf = ({ type, shape }) => `${type}[${shape.join(",")}]`;

/** @param {number | bigint} value */
const brief = (value) =>
  String(typeof value === "number" && value % 1 ? Number(value.toPrecision(4)) : value);

/** @param {Port} port */
function defaultValues({ name, type }) {
  if (type.startsWith("float")) return "random";
  return type === "bool" || /mask/i.test(name) ? "1" : "0";
}

/** @param {string} name @param {number[]} shape @param {string} text */
function valuesFor(name, shape, text) {
  const length = shape.reduce((a, b) => a * b, 1);
  if (text.trim() === "random") return Float32Array.from({ length }, Math.random);
  const words = text.match(/[^\s,[\]]+/g) ?? [];
  const values = words.map((word) => (/^-?\d{16,}$/.test(word) ? BigInt(word) : Number(word)));
  if (!words.length || words.length > length || values.some(Number.isNaN)) {
    throw new Error(`input "${name}" needs from 1 to ${length} numbers, or the word "random"`);
  }
  return Array.from({ length }, (_, i) => values[i % values.length]);
}

/** @param {TypedArray} data */
function summarize(data) {
  let [lowest, highest, notNumbers] = [0, 0, 0];
  for (let i = 0; i < data.length; i++) {
    if (Number.isNaN(data[i])) notNumbers++;
    if (data[i] < data[lowest] || Number.isNaN(data[lowest])) lowest = i;
    if (data[i] > data[highest] || Number.isNaN(data[highest])) highest = i;
  }
  const first = Array.from({ length: Math.min(data.length, 5) }, (_, i) => brief(data[i]));
  return [
    first.join(", ") + (data.length > first.length ? ", …" : ""),
    `${brief(data[lowest])} to ${brief(data[highest])}${notNumbers ? `; ${notNumbers} NaN` : ""}`,
    String(highest),
  ];
}

/** @param {any} report */
function showReport(report) {
  const result = report?.results?.[0];
  if (!result) return show("verdict", "This bundle holds no report.");
  show("title", result.model);
  const outcome = result.findings.length
    ? "These layers were rewritten."
    : "No layer was rewritten.";
  show("verdict", `Converted for the target ${result.target}. ${outcome}`);
  byId("report").hidden = !result.findings.length;
  const rows = result.findings.map((/** @type {any} */ { op, verdict, reason, layers }) => {
    const list = element("details", element("summary", String(layers.length)), layers.join(", "));
    return [op, verdict, reason, list];
  });
  fillTable("findings", rows);
  const notes = [result, ...result.findings].flatMap(({ assumptions }) => assumptions ?? []);
  byId("assumptions").replaceChildren(...[...new Set(notes)].map((note) => element("li", note)));
}

/** @param {Model} loaded */
const showBackend = ({ engine }) => show("used", engine ? `polyfill (${engine})` : "native WebNN");

async function loadModel() {
  model?.dispose();
  model = undefined;
  ["used", "load-time", "first-run", "latency"].forEach((id) => show(id, "–"));
  fillTable("outputs", []);
  const start = performance.now();
  model = await load("model/model.json", {
    backend: byId("backend").value,
    deviceType: byId("device").value || undefined,
    onProgress: ({ loaded, total }) =>
      show("status", `Loading: ${Math.floor((100 * loaded) / total)}%`),
  });
  show("load-time", duration(performance.now() - start));
  showBackend(model);
  showReport(model.metadata.report);
  if (!byId("graph").length) {
    byId("graph").append(...model.graphs.map(({ name }) => new Option(name, name)));
    showInputs();
  }
}

const signature = () => /** @type {Model} */ (model).graphs[byId("graph").selectedIndex];

function showSizes() {
  const { sizes, inputs } = signature();
  sizeFields = new Map();
  for (const [name, { min, max }] of Object.entries(sizes)) {
    const isBatch = inputs.some(({ shape }) => shape.length > 1 && shape[0] === name);
    const value = Math.min(Math.max(isBatch ? 1 : USUAL_SIZE, min), max ?? Infinity);
    const field = document.createElement("input");
    sizeFields.set(name, Object.assign(field, { type: "number", min, max: max ?? "", value }));
    field.onchange = () => update(() => {});
  }
  const labels = Array.from(sizeFields, ([name, field]) => element("label", name, field));
  byId("sizes").replaceChildren(...labels);
}

function showInputs() {
  showSizes();
  const { inputs } = signature();
  fields = inputs.map((port) =>
    Object.assign(document.createElement("input"), {
      value: defaultValues(port),
      ariaLabel: port.name,
    }),
  );
  fillTable(
    "inputs",
    inputs.map((port, i) => [port.name, typeOf(port), fields[i]]),
  );
}

/** @param {Model} loaded */
async function measure(loaded) {
  const { name: graph, inputs, outputs } = signature();
  const sizes = Object.fromEntries(
    Array.from(sizeFields, ([name, field]) => [name, Number(field.value)]),
  );
  show("status", "Building…");
  await loaded.prepare(sizes, { graph });
  showBackend(loaded);
  const feeds = Object.fromEntries(
    inputs.map(({ name, shape: axes }, i) => {
      const shape = axes.map((axis) => (typeof axis === "string" ? sizes[axis] : axis));
      return [name, { data: valuesFor(name, shape, fields[i].value), shape }];
    }),
  );
  const timed = async () => {
    // Lets the page paint between runs.
    await new Promise((resolve) => setTimeout(resolve));
    const start = performance.now();
    return { results: await loaded.run(feeds, { graph }), ms: performance.now() - start };
  };
  show("status", "Running…");
  const { results, ms } = await timed();
  show("first-run", duration(ms));
  fillTable(
    "outputs",
    outputs.map(({ name, type }) => [
      name,
      typeOf({ type, shape: results[name].shape }),
      ...summarize(results[name]),
    ]),
  );
  const times = [];
  const deadline = performance.now() + TIMING_BUDGET_MS;
  do times.push((await timed()).ms);
  while (times.length < TIMED_RUNS && performance.now() < deadline);
  show("latency", duration(times.sort((a, b) => a - b)[times.length >> 1]));
  show(
    "status",
    loaded.fallbackReason ? `Native WebNN was not used: ${loaded.fallbackReason}` : "",
  );
}

/** Do something, then run the model. @param {() => unknown} prepare */
async function update(prepare) {
  byId("controls").disabled = true;
  byId("status").className = "";
  try {
    if (!model && prepare !== loadModel) await loadModel();
    await prepare();
    await measure(/** @type {Model} */ (model));
  } catch (error) {
    byId("status").className = "failed";
    show("status", error instanceof Error ? error.message : String(error));
  } finally {
    byId("controls").disabled = false;
  }
}

byId("backend").onchange = byId("device").onchange = () => update(loadModel);
byId("graph").onchange = () => update(showInputs);
byId("run").onclick = () => update(() => {});
update(loadModel);
