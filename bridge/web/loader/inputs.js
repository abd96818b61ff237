// Which graph a run's inputs are for, and at which sizes.

import { sizeOf } from "./data.js";
import { BundleError, messageOf } from "./errors.js";
import { checkSizes, pinnedSizes } from "./sizes.js";

/** @import { Link, Port, Signature } from "../webnn-bridge.js" */
/** @import { Graph } from "./graph.js" */
/** @import { Sizes } from "./sizes.js" */

/** @param {any} given */
export const isTensor = (given) => typeof given?.destroy === "function";

/** @param {readonly Link[]} links @param {Signature} signature @param {string} name */
export const isFed = (links, { component }, name) =>
  links.some(({ target, input }) => target === component && input === name);

/** @param {any} given @returns {number | undefined} */
const lengthOf = (given) => (given?.data ?? given)?.length;

/** @param {Port["shape"]} shape */
const namesIn = (shape) => shape.filter((axis) => typeof axis === "string");

/**
 * The shape that the caller states. An earlier result may fill a port of another shape, as any
 * bare array may, so its own counts only where it can tell dynamic sizes.
 * @param {Port} port @param {any} given @returns {ArrayLike<number | bigint> | undefined}
 */
function statedShape({ shape }, given) {
  if (!ArrayBuffer.isView(given)) return given?.shape;
  const own = Reflect.get(given, "shape");
  return namesIn(shape).length && own?.length === shape.length ? own : undefined;
}

/**
 * Refuse an input or an output buffer that does not suit its port.
 * @param {"input" | "output"} side @param {Port} port @param {any} given @param {Sizes} [sizes]
 */
export function checkFit(side, port, given, sizes) {
  const shape = port.shape.map((axis) => sizes?.get(/** @type {string} */ (axis)) ?? axis);
  const [stated, length] = [statedShape(port, given), lengthOf(given)];
  const wanted = `${shape}` === `${port.shape}` ? `[${shape}]` : `[${port.shape}] = [${shape}]`;
  /** @param {string} rule */
  const misfit = (rule) => new TypeError(`${side} "${port.name}" must ${rule}`);
  if (stated && `${stated}` !== `${shape}`)
    throw misfit(`have the shape ${wanted}, not [${stated}]`);
  if (isTensor(given)) {
    if (given.dataType === port.dataType) return;
    throw misfit(`be a tensor of ${port.dataType}, not ${given.dataType}`);
  }
  if (length === undefined) throw misfit("be an array, a typed array or a tensor");
  if (namesIn(shape).length) {
    const unknown = [...new Set(namesIn(shape))].map((name) => `"${name}"`).join(" and ");
    throw misfit(`be { data, shape }: ${length} values for ${wanted} do not give ${unknown}`);
  }
  const count = sizeOf(/** @type {number[]} */ (shape));
  if (length !== count) throw misfit(`have ${count} values for ${wanted}, not ${length}`);
}

/**
 * Learn sizes from the inputs' stated shapes.
 * @param {readonly Port[]} ports @param {Record<string, any>} inputs @param {Sizes} sizes
 */
function readShapes(ports, inputs, sizes) {
  /** @type {Map<string, string>} */
  const sources = new Map();
  for (const port of ports) {
    const stated = statedShape(port, inputs[port.name]);
    if (stated?.length !== port.shape.length) continue;
    for (const [i, axis] of port.shape.entries()) {
      if (typeof axis !== "string") continue;
      const value = Number(stated[i]);
      if (sources.has(axis) && sizes.get(axis) !== value) {
        const first = `${sizes.get(axis)} in input "${sources.get(axis)}"`;
        throw new TypeError(`size "${axis}" is ${first}, but ${value} in input "${port.name}"`);
      }
      sources.set(axis, port.name);
      sizes.set(axis, value);
    }
  }
}

/**
 * Learn a size from the length of a bare array that leaves just one unknown. Tells if it did.
 * @param {Port} port @param {any} given @param {Sizes} sizes
 */
function readLength(port, given, sizes) {
  const unknown = namesIn(port.shape).filter((name) => !sizes.has(name));
  if (new Set(unknown).size !== 1 || statedShape(port, given)) return false;
  const known = port.shape.map((axis) =>
    typeof axis === "string" ? (sizes.get(axis) ?? 1) : axis,
  );
  const rest = Number(lengthOf(given)) / sizeOf(known);
  const value = Math.round(rest ** (1 / unknown.length));
  if (!Number.isFinite(value) || value ** unknown.length !== rest) return false;
  sizes.set(unknown[0], value);
  return true;
}

/**
 * The sizes at which a graph takes these inputs.
 * @param {Graph} graph @param {Record<string, any>} inputs
 * @param {readonly Link[]} links Their inputs may be left out.
 * @param {Record<string, number>} defaults For the sizes that bare arrays do not tell.
 */
function sizesFor({ description, signature }, inputs, links, defaults) {
  const ports = signature.inputs.filter(
    ({ name }) => Object.hasOwn(inputs, name) || !isFed(links, signature, name),
  );
  const names = ports.map((port) => port.name);
  const unknown = Object.keys(inputs).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw new TypeError(`there is no input "${unknown}". The inputs are: ${names.join(", ")}`);
  }
  const missing = names.find((name) => !Object.hasOwn(inputs, name));
  if (missing !== undefined) throw new TypeError(`input "${missing}" is missing`);
  const sizes = pinnedSizes(description);
  readShapes(ports, inputs, sizes);
  while (ports.some((port) => readLength(port, inputs[port.name], sizes)));
  for (const name in defaults)
    if (name in signature.sizes && !sizes.has(name)) sizes.set(name, defaults[name]);
  for (const port of ports) checkFit("input", port, inputs[port.name], sizes);
  checkSizes(description, sizes);
  return sizes;
}

/** @param {Graph[]} graphs */
const namesOf = (graphs) => graphs.map(({ signature }) => `"${signature.name}"`).join(", ");

/** The graph of that name, the graphs of that component, or all. @param {Graph[]} graphs @param {string} [name] */
export function named(graphs, name) {
  const exact = graphs.filter(({ signature }) => name === undefined || signature.name === name);
  const found = exact.length ? exact : graphs.filter((graph) => graph.signature.component === name);
  if (!found.length) throw new TypeError(`there is no graph "${name}". Loaded: ${namesOf(graphs)}`);
  return found;
}

/**
 * The one graph that takes these inputs.
 * @param {Graph[]} graphs @param {Record<string, any>} inputs
 * @param {readonly Link[]} links @param {Record<string, number>} defaults
 */
export function choose(graphs, inputs, links, defaults) {
  let reasons = "";
  const fitting = graphs.flatMap((graph) => {
    try {
      return { graph, sizes: sizesFor(graph, inputs, links, defaults) };
    } catch (error) {
      if (graphs.length === 1 || error instanceof BundleError) throw error;
      reasons += `\n  ${graph.signature.name}: ${messageOf(error)}`;
      return [];
    }
  });
  if (fitting.length === 1) return fitting[0];
  if (!fitting.length) throw new TypeError(`the inputs fit no graph:${reasons}`);
  const names = namesOf(fitting.map(({ graph }) => graph));
  throw new TypeError(`the inputs fit the graphs ${names}. Pass { data, shape }, or name a graph.`);
}
