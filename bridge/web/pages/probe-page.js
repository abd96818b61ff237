// The page that a user opens for `webnn-bridge probe page`.

import { messageOf } from "../loader/errors.js";
import { greet, largestConstant, runCase } from "./probe.js";

const status = /** @type {HTMLElement} */ (document.querySelector("[role=status]"));
const progress = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));
const POLL_MILLISECONDS = 300;
const SAVE_EVERY = 100;

/** @param {string} name @param {unknown} data */
async function send(name, data) {
  const response = await fetch(name, { method: "POST", body: JSON.stringify(data) });
  if (!response.ok) throw new Error("the command is no longer waiting for this page");
}

/** The command chooses the graphs once it knows what this browser claims. */
async function fetchJobs() {
  for (;;) {
    const response = await fetch("jobs.json");
    if (response.ok) return response.json();
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
  }
}

/**
 * A step that took the tab down is not tried again after a reload, but gives `ifCrashed`.
 * @template T @param {string} name @param {() => Promise<T>} step @param {T} ifCrashed
 */
async function guarded(name, step, ifCrashed) {
  const key = `${location.pathname}${name}`;
  if (localStorage.getItem(key)) return ifCrashed;
  localStorage.setItem(key, "running");
  const forget = () => localStorage.removeItem(key);
  // Leaving the page is no crash.
  addEventListener("pagehide", forget);
  try {
    return await step();
  } finally {
    removeEventListener("pagehide", forget);
    forget();
  }
}

async function probe() {
  const settings = await (await fetch("settings.json")).json();
  const greeting = await greet(settings);
  status.textContent = `Measuring ${greeting.browser}. Keep this tab in front.`;
  await send("greeting", greeting);
  const jobs = await fetchJobs();
  progress.max = jobs.length + 1;
  const replies = await (await fetch("progress")).json();
  let constantBytes;
  try {
    constantBytes = await guarded("constants", () => largestConstant(settings), 2 ** 25);
    for (const job of jobs.slice(replies.length)) {
      const run = () => runCase({ ...settings, ...job });
      replies.push(await guarded(`case ${replies.length}`, run, { error: "the tab crashed" }));
      progress.value = replies.length;
      if (replies.length % SAVE_EVERY === 0) await send("progress", replies);
    }
  } catch (error) {
    await send("progress", replies);
    const advice = "Restart the browser and open this address again to go on from here";
    throw new Error(`${messageOf(error).replace(/\.$/, "")}. ${advice}`, { cause: error });
  }
  // The command ends as soon as it has these, and may not get to answer.
  await send("results", { replies, constantBytes }).catch(() => {});
  progress.value = progress.max;
  status.textContent = `Done: ${jobs.length} graphs. The command has the results, so you can close this tab.`;
}

probe().catch((error) => {
  progress.hidden = true;
  status.textContent = `Stopped: ${messageOf(error)}.`;
});
