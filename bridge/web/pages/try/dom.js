// Whatever comes from a model, a file or the user is set as text, never as HTML.

/** @param {string} id @returns {any} */
export const byId = (id) => document.getElementById(id);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {object} properties
 * @param {(string | Node)[]} children @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {string} id @param {(string | Node)[]} children */
export const show = (id, ...children) => byId(id).replaceChildren(...children);

/** Add a notice beside the result. The next run clears it. @param {string} text */
export const notify = (text) => byId("notices").append(element("li", {}, text));

/**
 * A label that opens the browser's file dialog.
 * @param {string} className @param {string} text @param {string} ariaLabel
 * @param {(files: File[]) => void} onFiles
 */
export function fileChooser(className, text, ariaLabel, onFiles) {
  const input = element("input", { type: "file", multiple: true, ariaLabel });
  input.onchange = () => {
    const files = [...(input.files ?? [])];
    // Or the same file could not be chosen again after it has changed.
    input.value = "";
    if (files.length) onFiles(files);
  };
  return element("label", { className }, text, input);
}

/** @param {number} ms */
export const duration = (ms) =>
  ms < 1000 ? `${ms.toFixed(ms < 10 ? 1 : 0)} ms` : `${(ms / 1000).toFixed(2)} s`;

/** @param {{ type: string, shape: readonly (number | string)[] }} port */
export const typeOf = ({ type, shape }) => `${type}[${shape.join(",")}]`;

/** @param {number | bigint} value */
export const brief = (value) =>
  String(typeof value === "number" && value % 1 ? Number(value.toPrecision(4)) : value);

/** @param {number} amount @param {string} noun */
export const count = (amount, noun) => `${amount} ${noun}${amount === 1 ? "" : "s"}`;

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
