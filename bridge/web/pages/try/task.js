// The view for a bundle that `pipeline` serves: text, an image or audio in, an answer out.

import { pipeline } from "../../webnn-tasks.js";
import { ANSWERS } from "./answers.js";
import { element, fileChooser, messageOf, notify, show } from "./dom.js";
import { showLatency, timed } from "./facts.js";
import { notifyIfCutOff, tokenLimit } from "./tokens.js";

/** @import { Model } from "../../webnn-bridge.js" */
/** @import { Task } from "../../webnn-tasks.js" */
/** @import { Update, View } from "../try.js" */

/** What a task's second text is. @type {Record<string, string>} */
const SECOND_TEXTS = {
  "text-classification": "The second of a pair, if the model reads pairs",
  "zero-shot-classification": "Labels, with commas between them",
  "zero-shot-image-classification": "Labels, with commas between them",
  "question-answering": "The passage that has the answer",
};

/** What a task takes, if that is not text. @param {Model} model */
const mediumOf = ({ metadata }) => ["image", "audio"].find((role) => metadata.task.ports?.[role]);

/** @param {Update} update @returns {View} */
export function taskView(update) {
  /** @type {WeakMap<Model, Task>} */
  const tasks = new WeakMap();
  const limit = tokenLimit();
  const text = element("textarea", { rows: 4, ariaLabel: "Text", placeholder: "Type a sentence" });
  text.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    update(() => {});
  };
  const second = element("textarea", { rows: 3 });
  const language = element("select", { ariaLabel: "Language" });
  const image = element("img", { alt: "" });
  const preview = element("div", { className: "stack" });
  /** @type {File | undefined} */
  let file;
  let address = "";

  /** @param {Model} model @param {File} given */
  async function take(model, given) {
    const medium = mediumOf(model);
    if (!medium) throw new Error(`cannot use ${given.name}: this model takes typed text`);
    URL.revokeObjectURL(address);
    [file, address] = [given, URL.createObjectURL(given)];
    preview.replaceChildren(element("small", {}, given.name));
    if (medium === "audio") {
      return preview.prepend(element("audio", { controls: true, src: address }));
    }
    image.src = address;
    // The run says what is wrong with a file that is no image.
    await image.decode().then(() => preview.prepend(image), Boolean);
  }

  /** @param {Task} task @param {unknown} input @param {AbortSignal} signal */
  async function answer(task, input, signal) {
    const { generation, task: about } = task.model.metadata;
    if (Object.hasOwn(ANSWERS, task.kind)) {
      const ask = (/** @type {any} */ given, options = {}) => task(given, { ...options, signal });
      const shown = await ANSWERS[task.kind]({ ask, input, second: second.value, image, about });
      return show("outputs", ...shown);
    }
    const output = element("p", { className: "text" });
    show("outputs", output);
    const onText = (/** @type {string} */ now) => (output.textContent = now);
    const chosen = {
      [mediumOf(task.model) ? "language" : "tgt_lang"]: language.value || undefined,
    };
    await task(input, { onText, signal, maxTokens: generation && limit.read(), ...chosen });
    if (!output.textContent) notify("The answer is empty.");
    notifyIfCutOff(task.model, task.reason);
  }

  return {
    title: "Task",
    suits: (model) => Boolean(model.metadata.task?.kind),
    isReady: (model) => Boolean(mediumOf(model) ? file : text.value),
    take,

    render(model) {
      const medium = mediumOf(model);
      const onFile = (/** @type {File} */ chosen) => update((now) => take(now, chosen));
      const invitation = `Drop an ${medium} file here, or choose one`;
      const { kind, languages = {} } = model.metadata.task;
      second.ariaLabel = second.placeholder = SECOND_TEXTS[kind] ?? "";
      const codes = Object.keys(languages).map((code) => element("option", { value: code }, code));
      language.replaceChildren(
        element("option", { value: "" }, "The model's own language"),
        ...codes,
      );
      return [
        ...(medium
          ? [fileChooser("drop", invitation, `An ${medium} file`, onFile), preview]
          : [text]),
        ...(second.placeholder ? [second] : []),
        ...(codes.length ? [language] : []),
        ...(model.metadata.generation ? [limit.element] : []),
      ];
    },

    async run(model, signal) {
      const medium = mediumOf(model);
      const input = medium ? file : text.value;
      if (!input)
        throw new Error(medium ? `Choose an ${medium} file first.` : "Type some text first.");
      const task = tasks.get(model) ?? (await pipeline(model));
      tasks.set(model, task);
      try {
        showLatency("Last run", await timed(() => answer(task, input, signal)));
      } catch (cause) {
        if (typeof input === "string" || signal.aborted) throw cause;
        throw new Error(`${input.name}: ${messageOf(cause)}`, { cause });
      }
    },
  };
}
