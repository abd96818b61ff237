// The view for a bundle that `pipeline` serves: text, images or audio in, an answer out.
// The task's ports say what it takes, and its options which fields it has.

import { pipeline } from "../../webnn-tasks.js";
import { drawn } from "./answers.js";
import { byId, element, fileChooser, messageOf, show } from "./dom.js";
import { showLatency, timed } from "./facts.js";
import { Options } from "./options.js";
import { notifyIfCutOff, tokenLimit } from "./tokens.js";

/** @import { Model } from "../../webnn-bridge.js" */
/** @import { Task } from "../../webnn-tasks.js" */
/** @import { Update, View } from "../try.js" */
/** @typedef {{ file: File, address: string, image?: HTMLImageElement }} Chosen */

/** The tasks that take two texts: the second's title, and their input. @type {Record<string, [string, (a: string, b: string) => unknown]>} */
const PAIRS = {
  "text-classification": [
    "The second of a pair, if the model reads pairs",
    (text, text_pair) => (text_pair ? { text, text_pair } : text),
  ],
  "question-answering": [
    "The passage that has the answer",
    (question, context) => ({ question, context }),
  ],
};

/** What a task takes, if that is not text. @param {Model} model */
const mediumOf = ({ metadata, graphs }) =>
  ["image", "audio"].find(
    (role) =>
      metadata.task.ports?.[role] ||
      graphs.some(({ inputs }) => inputs.some(({ name }) => name === role)),
  );

/** The options that suit a page, of those that the task has. @param {Task} task */
function usualOptions({ options, model: { metadata } }) {
  const usual = {
    top_k: metadata.generation ? undefined : 5,
    aggregation_strategy: "simple",
    pool: Boolean(metadata.task.ports?.pooler_output),
    return_full_text: false,
    onStep: (/** @type {number} */ done, /** @type {number} */ total) =>
      show("status", `Running… step ${done} of ${total}`),
  };
  return Object.fromEntries(Object.entries(usual).filter(([name]) => options.includes(name)));
}

/** @param {Update} update @param {(files: File[]) => void} onFiles @returns {View} */
export function taskView(update, onFiles) {
  /** @type {WeakMap<Model, Task>} */
  const tasks = new WeakMap();
  const [limit, options] = [tokenLimit(), new Options()];
  const text = element("textarea", { rows: 4, ariaLabel: "Text" });
  const second = element("textarea", { rows: 3 });
  text.onkeydown = second.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    update(() => {});
  };
  const preview = element("div", { className: "previews" });
  /** @type {Chosen[]} */
  let chosen = [];

  /** @param {Model} model */
  async function taskOf(model) {
    const task = tasks.get(model) ?? (await pipeline(model));
    tasks.set(model, task);
    return task;
  }

  /** A click on an image is a point, and with Shift one more. @param {HTMLImageElement} image @param {MouseEvent} event */
  function point(image, { clientX, clientY, shiftKey }) {
    const field = options.controls.get("input_points");
    if (!field) return;
    const { left, top, width } = image.getBoundingClientRect();
    const xy = [clientX - left, clientY - top].map((n) =>
      Math.round((n * image.naturalWidth) / width),
    );
    field.value = [...(shiftKey && field.value ? [field.value] : []), xy.join(", ")].join("; ");
    update(() => {});
  }

  /** @param {Model} model @param {File[]} files */
  async function take(model, files) {
    const medium = mediumOf(model);
    if (!medium) throw new Error(`cannot use ${files[0].name}: this model takes typed text`);
    chosen.forEach(({ address }) => URL.revokeObjectURL(address));
    chosen = files.map((file) => ({ file, address: URL.createObjectURL(file) }));
    preview.replaceChildren();
    // They were on another image.
    Object.assign(options.controls.get("input_points") ?? {}, { value: "" });
    for (const one of chosen) {
      const tile = element("div", {}, element("small", {}, one.file.name));
      preview.append(tile);
      if (medium === "audio") {
        tile.prepend(element("audio", { controls: true, src: one.address }));
        continue;
      }
      const image = element("img", { alt: "", src: one.address });
      image.onclick = (event) => point(image, event);
      // The run says what is wrong with a file that is no image.
      await image.decode().then(() => tile.prepend((one.image = image)), Boolean);
    }
  }

  /** @param {Task} task @param {Chosen | undefined} one @param {AbortSignal} signal */
  async function answer(task, one, signal) {
    const { generation, task: about } = task.model.metadata;
    const output = element("div", { className: "stack" });
    if (one && chosen.length > 1) byId("outputs").append(element("h3", {}, one.file.name));
    byId("outputs").append(output);
    const question = { text: text.value, image: one?.image, areShares: about.scores !== "none" };
    const onText = (/** @type {string} */ now) =>
      output.replaceChildren(element("p", { className: "text" }, now));
    const given = { ...usualOptions(task), ...options.read(), onText, signal };
    try {
      const input = one?.file ?? PAIRS[task.kind]?.[1](text.value, second.value) ?? text.value;
      const result = await task(input, generation ? { ...given, maxTokens: limit.read() } : given);
      output.replaceChildren(...drawn(result, question));
      notifyIfCutOff(task.model, task.reason);
    } catch (cause) {
      if (!one || signal.aborted) throw cause;
      const message = `${one.file.name}: ${messageOf(cause)}`;
      if (chosen.length === 1) throw new Error(message, { cause });
      output.replaceChildren(element("p", { className: "error", role: "alert" }, message));
    }
  }

  /** A task that takes points waits for one: without any, it would try a thousand. */
  const lacksPoints = () => options.controls.get("input_points")?.value === "";

  return {
    title: "Task",
    suits: (model) => Boolean(model.metadata.task?.kind),
    isReady: (model) => Boolean(mediumOf(model) ? chosen.length : text.value),
    take,

    async render(model) {
      const [medium, task] = [mediumOf(model), await taskOf(model)];
      const invitation = `Drop ${medium} files here, or choose some`;
      const mask = Reflect.get(task, "maskToken");
      text.placeholder = `Type a sentence${mask ? ` with ${mask} in it` : ""}`;
      second.ariaLabel = second.placeholder = PAIRS[task.kind]?.[0] ?? "";
      return [
        ...(medium
          ? [fileChooser("drop", invitation, `An ${medium} file`, onFiles), preview]
          : [text]),
        ...(second.placeholder ? [second] : []),
        ...options.render(task),
        ...(model.metadata.generation ? [limit.element] : []),
      ];
    },

    async run(model, signal) {
      const [medium, task] = [mediumOf(model), await taskOf(model)];
      if (!this.isReady(model)) {
        throw new Error(medium ? `Choose an ${medium} file first.` : "Type some text first.");
      }
      if (lacksPoints()) {
        await Reflect.get(task, "encode")?.(chosen[0].file);
        return show("outputs", "Click an object in the image.");
      }
      for (const one of medium ? chosen : [undefined]) {
        showLatency("Last run", await timed(() => answer(task, one, signal)));
      }
    },
  };
}
