// The view for a bundle that was converted with --kv-cache: token ids in, token ids out.

import { generate } from "../../webnn-generate.js";
import { element, messageOf, notify, show } from "./dom.js";
import { showLatency, timed } from "./facts.js";
import { Fields } from "./fields.js";
import { isNumpy, openArrays } from "./numpy.js";
import { readValues } from "./values.js";

/** @import { Model } from "../../webnn-bridge.js" */
/** @import { Update, View } from "../try.js" */

/** The field for the most tokens to generate. */
export function tokenLimit() {
  const field = element("input", { type: "number", min: "1", value: "128" });
  return {
    element: element("label", {}, "Most tokens", field),
    read() {
      if (Number.isInteger(field.valueAsNumber) && field.valueAsNumber > 0)
        return field.valueAsNumber;
      throw new Error('"Most tokens" must be a whole number above 0');
    },
  };
}

/** @param {Model} model @param {string | undefined} reason Why generation ended. */
export function notifyIfCutOff(model, reason) {
  if (reason === "length") notify('The answer was cut off at the limit in "Most tokens".');
  if (reason === "capacity") {
    const full = `the cache of ${model.metadata.generation.capacity} tokens is full`;
    notify(`The answer was cut off: ${full}. Convert with a larger --kv-cache.`);
  }
}

/** The encoder, if it takes something other than tokens. @param {Model} model */
const encoderOf = ({ metadata, graphs }) =>
  metadata.generation.source ? undefined : graphs.find(({ component }) => component === "encoder");

/** @param {Update} update @returns {View} */
export function tokenView(update) {
  const fields = new Fields(update);
  const limit = tokenLimit();
  const prompt = element("textarea", {
    className: "values",
    rows: 4,
    ariaLabel: "Prompt",
    placeholder: "Token ids from the model's tokenizer, such as 5, 9, 30",
  });

  function typedTokens() {
    try {
      const { data, shape } = readValues(prompt.value);
      if (shape && shape.at(-1) !== data.length) throw new Error("it has several rows");
      return data;
    } catch (cause) {
      throw new Error(`the prompt must be token ids, but ${messageOf(cause)}`, { cause });
    }
  }

  return {
    title: "Token ids",
    suits: (model) => Boolean(model.metadata.generation),
    isReady: (model) => !encoderOf(model) && prompt.value !== "",

    async take(model, files) {
      const encoder = encoderOf(model);
      if (encoder) return fields.take(encoder, files);
      const [[file, ...others], typed] = [files, "this model takes token ids, typed or as .npy"];
      if (!(await isNumpy(file))) throw new Error(`cannot use ${file.name}: ${typed}`);
      const arrays = await openArrays(file);
      const { data, shape } = (arrays.get("input_ids") ?? [...arrays.values()][0])();
      if (shape.at(-1) !== data.length)
        throw new Error(`cannot use ${file.name}: it is not one row`);
      prompt.value = data.join(", ");
      for (const { name } of others) notify(`${name} is not used: the model takes one prompt.`);
    },

    render(model) {
      const encoder = encoderOf(model);
      return [...(encoder ? fields.render(encoder) : [prompt]), limit.element];
    },

    async run(model, signal) {
      const encoder = encoderOf(model);
      const given = encoder ? fields.read(model, encoder).feeds : typedTokens();
      const tokens = generate(model, given, { maxTokens: limit.read(), signal });
      const output = element("p", { className: "text values" });
      show("outputs", output);
      const ms = await timed(async () => {
        for await (const token of tokens)
          output.append(output.firstChild ? `, ${token}` : `${token}`);
      });
      showLatency("Last run", ms);
      if (!output.firstChild && tokens.reason === "stop") notify("The model stopped at once.");
      notifyIfCutOff(model, tokens.reason);
    },
  };
}
