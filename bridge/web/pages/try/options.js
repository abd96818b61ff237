// The fields for a task's options. An option's name decides its field, whatever the task.

import { element } from "./dom.js";

/** @import { Task } from "../../webnn-tasks.js" */
/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */
/** @typedef {{ title: string, make: (about: any) => Control | undefined, read?: (text: string) => unknown }} Field */

const NAMES = new Intl.DisplayNames("en", { type: "language" });

/** @param {string} code As models spell it: fr, fr_XX or fra_Latn. */
function languageName(code) {
  const [, language] = /^([a-z]{2,3})(_|$)/.exec(code) ?? [];
  return language ? `${NAMES.of(language)} (${code})` : code;
}

/** @param {string} none @param {string} end Of T5's prefixes. @returns {Field["make"]} */
const languages =
  (none, end = "") =>
  ({ languages: tokens = {}, prefixes = [] }) => {
    const named = prefixes.flatMap((/** @type {any} */ prefix) => prefix[end] ?? []);
    const choices = [...new Set([...Object.keys(tokens), ...named])]
      .map((code) => new Option(languageName(code), code))
      .sort((a, b) => a.text.localeCompare(b.text));
    return choices.length ? element("select", {}, new Option(none, ""), ...choices) : undefined;
  };

/** @param {string} title @param {object} [start] @returns {Field} */
const words = (title, start) => ({
  title,
  make: () => element("input", { ...start, className: "grows" }),
});

/** @param {string} title @param {object} [limits] @returns {Field} */
const number = (title, limits) => ({
  title,
  make: () => element("input", { type: "number", placeholder: "default", ...limits }),
  read: Number,
});

/** @param {string} text */
const points = (text) =>
  text.split(";").map((point) =>
    point
      .trim()
      .split(/[\s,]+/)
      .map(Number),
  );

/** @type {Record<string, Field>} */
const FIELDS = {
  text: words("Question", { value: "What is in this image?" }),
  candidate_labels: words("Labels", { placeholder: "With commas between them" }),
  negative_prompt: words("Negative prompt"),
  input_points: {
    ...words("Points", { placeholder: "Click the image, or type x, y; x, y" }),
    read: points,
  },
  language: { title: "Language", make: languages("Detect it") },
  src_lang: { title: "From", make: languages("The model's own", "from") },
  tgt_lang: { title: "To", make: languages("The model's own", "to") },
  return_timestamps: {
    title: "Timestamps",
    make: () => element("input", { type: "checkbox" }),
    read: Boolean,
  },
  threshold: number("Threshold", { min: 0, max: 1, step: 0.05 }),
  num_inference_steps: number("Steps", { min: 1 }),
  guidance_scale: number("Guidance", { step: 0.5 }),
};

/** The fields keep their values through any change of model. */
export class Options {
  /** @type {Map<string, Control>} */
  controls = new Map();

  /** @param {Task} task */
  render({ options, model }) {
    const earlier = this.controls;
    this.controls = new Map();
    return Object.entries(FIELDS).flatMap(([name, { title, make }]) => {
      const made = options.includes(name) && make(model.metadata.task);
      if (!made) return [];
      const old = earlier.get(name);
      const control = old?.innerHTML === made.innerHTML ? old : made;
      this.controls.set(name, Object.assign(control, { ariaLabel: title }));
      return element("label", { className: "row" }, title, control);
    });
  }

  /** The options that the user has given. */
  read() {
    const given = Array.from(this.controls, ([name, control]) => {
      const { title, read = String } = FIELDS[name];
      if (control.validity.badInput) throw new Error(`"${title}" must be a number`);
      const isOff = "checked" in control && control.type === "checkbox" && !control.checked;
      return [name, isOff || !control.value.trim() ? undefined : read(control.value)];
    });
    return Object.fromEntries(given);
  }
}
