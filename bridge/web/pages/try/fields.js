// The fields for a graph's inputs and sizes. They are kept by name, through any change of graph or model.

import { pixelsOf } from "../../tasks/media.js";
import { element, fileChooser, messageOf, notify, typeOf } from "./dom.js";
import { AUTO, feedsFor, isMask } from "./feeds.js";
import { isNumpy, openArrays } from "./numpy.js";
import { readValues, WORDS } from "./values.js";

/** @import { Model, Port, Signature } from "../../webnn-bridge.js" */
/** @import { NumpyArray } from "./numpy.js" */
/** @import { Update } from "../try.js" */

const HINT = `Type the values, or ${[...WORDS.keys()].join(", ")}. Or drop a .npy or .npz file.`;

/** @param {Port} port */
function firstWord(port) {
  if (isMask(port)) return AUTO;
  if (port.type.startsWith("float")) return "random";
  if (/position_ids/.test(port.name)) return "range";
  return port.type === "bool" || /mask/i.test(port.name) ? "ones" : "zeros";
}

/** One input: typed text, or a file's array in its place. */
class Field {
  /** @type {NumpyArray | undefined} */
  #array;
  #file = element("button", { type: "button", className: "grows", title: "Remove", hidden: true });
  #text;

  /** @param {Port} port */
  constructor(port) {
    const properties = { className: "grows values", spellcheck: false, autocapitalize: "off" };
    this.#text = element("input", { ...properties, value: firstWord(port), ariaLabel: port.name });
    this.#file.onclick = () => this.hold();
    this.elements = [this.#text, this.#file];
  }

  /** @param {NumpyArray} [array] @param {string} [source] */
  hold(array, source) {
    this.#array = array;
    this.#text.hidden = Boolean(array);
    this.#file.hidden = !array;
    this.#file.textContent = array ? `${source}: ${typeOf(array)} ×` : "";
  }

  /** @param {Port} port */
  read(port) {
    const word = this.#text.value.trim().toLowerCase();
    if (this.#array) return this.#array;
    if (WORDS.has(word) || (word === AUTO && isMask(port))) return word;
    try {
      return readValues(this.#text.value);
    } catch (cause) {
      throw new Error(`input "${port.name}": ${messageOf(cause)}. ${HINT}`, { cause });
    }
  }
}

export class Fields {
  /** @type {Map<string, Field>} */
  #fields = new Map();
  /** @type {Map<string, HTMLInputElement>} */
  #sizes = new Map();
  #update;

  /** @param {Update} update */
  constructor(update) {
    this.#update = update;
  }

  /** @param {Port} port */
  #field(port) {
    const field = this.#fields.get(port.name) ?? new Field(port);
    this.#fields.set(port.name, field);
    return field;
  }

  /** @param {string} name */
  #size(name) {
    const field = this.#sizes.get(name) ?? element("input", { type: "number" });
    this.#sizes.set(name, field);
    return field;
  }

  /** @param {Signature} signature */
  render(signature) {
    const ports = signature.inputs.map((port) => {
      const chooser = fileChooser("button", "File…", `File for ${port.name}`, (file) =>
        this.#update((model) => this.take(model, signature, file, port)),
      );
      const title = element("h3", {}, port.name, element("code", {}, typeOf(port)));
      const row = element("div", { className: "row" }, ...this.#field(port).elements, chooser);
      return element("div", { className: "port" }, title, row);
    });
    const sizes = Object.entries(signature.sizes).map(([name, { min, max = "" }]) =>
      element("label", {}, name, Object.assign(this.#size(name), { min, max })),
    );
    const sizeRow = element("div", { className: "row", hidden: !sizes.length }, ...sizes);
    return [...ports, sizeRow, element("small", { hidden: !ports.length }, HINT)];
  }

  /**
   * Give a file to the inputs that it is for: all of its arrays, or after an error none.
   * @param {Model} model @param {Signature} signature @param {File} file
   * @param {Port} [port] The input for which it was chosen.
   */
  async take(model, { inputs }, file, port) {
    try {
      for (const [target, array] of await arraysIn(file, inputs, port)) {
        this.#field(target).hold(array, file.name);
      }
    } catch (cause) {
      throw new Error(`cannot use ${file.name}: ${messageOf(cause)}`, { cause });
    }
  }

  /** @param {Model} model @param {Signature} signature */
  read(model, signature) {
    const given = new Map(
      signature.inputs.map((port) => [port.name, this.#field(port).read(port)]),
    );
    const chosen = new Map();
    for (const name of Object.keys(signature.sizes)) {
      const { value, valueAsNumber, validity } = this.#size(name);
      if (value || validity.badInput) chosen.set(name, valueAsNumber);
    }
    const { sizes, feeds } = feedsFor(signature, given, chosen, 0, notify);
    for (const [name, size] of Object.entries(sizes)) this.#size(name).placeholder = String(size);
    return { sizes, feeds };
  }
}

/** As a model does that was converted with its preprocessing. @param {Port} port */
const takesImages = ({ type, shape }) => type === "uint8" && shape.length === 3 && shape[2] === 3;

/**
 * @param {File} file @param {readonly Port[]} inputs @param {Port} [chosen]
 * @returns {Promise<[Port, NumpyArray][]>}
 */
async function arraysIn(file, inputs, chosen = inputs.length === 1 ? inputs[0] : undefined) {
  const holdsArrays = await isNumpy(file);
  const image = [chosen ?? inputs].flat().find(takesImages);
  if (!holdsArrays && image) return [[image, { type: "uint8", ...(await pixelsOf(file)) }]];
  if (!holdsArrays) throw new Error("it is not a .npy or .npz file");
  const readers = await openArrays(file);
  const names = [...readers.keys()];
  // numpy.savez numbers the arrays that it is given without names.
  const isInOrder = `${names}` === `${inputs.map((_, i) => `arr_${i}`)}`;
  /** @param {string} name @param {number} i */
  const portFor = (name, i) =>
    (names.length === 1 && chosen) ||
    inputs.find((port, j) => (isInOrder ? i === j : port.name === name));
  const strays = names.filter((name, i) => !portFor(name, i));
  const unknown = `no input is named ${strays.map((name) => `"${name}"`).join(" or ")}`;
  if (strays.length === names.length) {
    const known = inputs.map(({ name }) => name).join(", ");
    throw new Error(`${unknown}. The inputs are: ${known}. Choose the file beside one of them`);
  }
  if (strays.length) notify(`Part of ${file.name} is not used: ${unknown}.`);
  /** @type {[Port, NumpyArray][]} */
  const arrays = [];
  for (const [i, [name, read]] of [...readers].entries()) {
    const port = portFor(name, i);
    if (port) arrays.push([port, read()]);
  }
  return arrays;
}
