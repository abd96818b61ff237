// The fields for a graph's inputs and sizes. They are kept by name, through any change of graph or model.

import { takesImages } from "../../loader/images.js";
import { pixelsOf } from "../../tasks/media.js";
import { element, fileChooser, messageOf, notify, typeOf } from "./dom.js";
import { AUTO, feedsFor, isMask, mayFit } from "./feeds.js";
import { isNumpy, openArrays } from "./numpy.js";
import { readValues, WORDS } from "./values.js";

/** @import { Model, Port, Signature } from "../../webnn-bridge.js" */
/** @import { NumpyArray } from "./numpy.js" */
/** @import { Update } from "../try.js" */

const HINT = `Type the values, or ${[...WORDS.keys()].join(", ")}. Or drop a .npy or .npz file.`;

/** It only goes with another input. @param {Port} port */
const isSecondary = ({ name }) => /mask|(position|type)_ids/i.test(name);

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
    this.#file.onclick = () => {
      this.hold();
      this.#text.focus();
    };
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
      const chooser = fileChooser("button", "File…", `File for ${port.name}`, (files) =>
        this.#update(() => this.take(signature, files, port)),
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
   * Give files to the inputs that they are for: all of their arrays, or after an error none.
   * @param {Signature} signature @param {File[]} files
   * @param {Port} [port] The input for which they were chosen.
   */
  async take({ inputs }, files, port) {
    /** @type {Map<Port, [NumpyArray, string]>} */
    const taken = new Map();
    for (const file of files) {
      const arrays = await arraysIn(file, inputs, port).catch((cause) => {
        throw new Error(`cannot use ${file.name}: ${messageOf(cause)}`, { cause });
      });
      for (const [target, array] of arrays) {
        const [, first] = taken.get(target) ?? [];
        if (first) notify(`${file.name} is not used: "${target.name}" has ${first} already.`);
        else taken.set(target, [array, file.name]);
      }
    }
    for (const [target, held] of taken) this.#field(target).hold(...held);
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

/** The input that an array without a known name is for: the one that it fits. @param {NumpyArray} array @param {readonly Port[]} inputs */
function fittingPort(array, inputs) {
  const isFloat = (/** @type {{ type: string }} */ { type }) => type.startsWith("float");
  const [port, ...others] = inputs.filter(
    (one) => !isSecondary(one) && isFloat(one) === isFloat(array) && mayFit(one, array, inputs),
  );
  return others.length ? undefined : port;
}

/** Whether some of a file is for these inputs. @param {File} file @param {readonly Port[]} inputs */
export async function isFor(file, inputs) {
  if (!(await isNumpy(file))) return inputs.some(takesImages);
  return [...(await openArrays(file))].some(
    ([name, read]) => inputs.some((port) => port.name === name) || fittingPort(read(), inputs),
  );
}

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
    inputs.find((port, j) => (isInOrder ? i === j : port.name === name)) ||
    (names.length === 1 && fittingPort([...readers.values()][0](), inputs));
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
