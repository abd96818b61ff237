// What the page says about a model beside its results: where it runs, how fast, and its report.

import { byId, count, duration, element, notify, show } from "./dom.js";

/** @import { Model } from "../../webnn-bridge.js" */

const NOTHING = "–";

export function clearFacts() {
  for (const id of ["used", "load-time", "first-run", "latency"]) show(id, NOTHING);
}

export const clearLatency = () => show("latency", NOTHING);

/** @param {string} title @param {number} ms */
export function showLatency(title, ms) {
  show("latency-title", title);
  show("latency", duration(ms));
}

/** Time a run. The first since loading stays on show. @param {() => Promise<unknown>} run */
export async function timed(run) {
  const start = performance.now();
  await run();
  const ms = performance.now() - start;
  if (byId("first-run").textContent === NOTHING) show("first-run", duration(ms));
  return ms;
}

/** @param {Model} model */
export const showBackend = ({ engine }) =>
  show("used", engine ? `polyfill (${engine})` : "native WebNN");

/** Say where a model that has run does so other than as asked. @param {Model} model @param {string} device */
export function notifyOfFallbacks({ fallbackReason, devices, accelerated }, device) {
  if (fallbackReason) notify(`Native WebNN was not used: ${fallbackReason}`);
  if (!device || devices.includes(device)) return;
  const used = devices.join(" and ") || (accelerated ? "" : "cpu");
  if (used === device) return;
  const answer = used ? `the model runs on the ${used}` : "the browser does not say what it uses";
  notify(`You asked for the ${device}, but ${answer}.`);
}

/** @param {any} report */
export function showReport(report) {
  const result = report?.results?.[0];
  const findings = /** @type {any[]} */ (result?.findings ?? []);
  show("title", result?.model ?? "Model");
  const outcome = findings.length ? "These layers were rewritten." : "No layer was rewritten.";
  show(
    "verdict",
    result ? `Converted for the target ${result.target}. ${outcome}` : "This bundle has no report.",
  );
  const rows = findings.map(({ op, verdict, reason, layers }) => {
    const amount = element("small", {}, count(layers.length, "layer"));
    const title = element("b", {}, `${verdict} ${op}`);
    const summary = element("summary", {}, title, `: ${reason} `, amount);
    return element("details", {}, summary, element("code", {}, layers.join(", ")));
  });
  show("findings", ...rows);
  const notes = new Set([result, ...findings].flatMap((part) => part?.assumptions ?? []));
  show("assumptions", ...Array.from(notes, (note) => element("li", {}, note)));
}
