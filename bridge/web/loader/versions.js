// The one translation of older versions of the format. Nothing else knows of them.

import { operandsOf } from "./build.js";

const HOST_OPERATORS = "bind boundary loop nonMaxSuppression nonzero random";

/** A model.json in the latest version. @param {any} manifest */
export function upgraded(manifest) {
  const { generation } = manifest.metadata ?? {};
  const graphs = Object.entries(manifest.graphs ?? {}).map(([name, graph]) => [
    name,
    { ...graph, stages: stagesInOrder(graph) },
  ]);
  const latest = { ...manifest, ...linksOf(manifest, generation) };
  if (generation?.firstSlots) {
    const slots = [generation.firstSlots, generation.capacity];
    latest.metadata = { ...manifest.metadata, generation: { ...generation, slots } };
  }
  return { ...latest, graphs: Object.fromEntries(graphs) };
}

/** Before version 3, state and a KV cache were lists of their own. @param {any} manifest @param {any} generation */
function linksOf({ graphs, state = {} }, generation) {
  /** @type {(source: string, target: string) => (ports: any[]) => object} */
  const link = (source, target) => (ports) => ({
    source,
    output: ports[0],
    target,
    input: ports[1],
  });
  if (!generation?.cache) return { links: Object.entries(state).map(link("main", "main")) };
  const cache = Object.entries(generation.cache).map((ports) => ports.reverse());
  const cross = Object.keys(graphs.encode?.outputs ?? {}).map((name) => [name, name]);
  return {
    components: { ...(graphs.encode && { encoder: ["encode"] }), decoder: ["prefill", "decode"] },
    links: [...cache.map(link("decoder", "decoder")), ...cross.map(link("encoder", "decoder"))],
  };
}

/**
 * Version 2 listed no stages, so its nodes are cut where they stand. A stage gives all that is
 * computed from data so far and read later.
 * @param {any} graph
 */
function stagesInOrder(graph) {
  const isHost = (/** @type {any} */ node) => HOST_OPERATORS.split(" ").includes(node.op);
  if (!graph.nodes?.some(isHost)) return undefined;
  const data = new Set(Object.keys(graph.inputs ?? {}));
  /** The loops that each operand is inside of. @type {Map<string, number[]>} */
  const open = new Map();
  /** The nodes of each loop's body, and under -1 the rest. @type {Map<number, any[]>} */
  const bodies = new Map();
  /** @type {any[]} */
  const nodes = graph.nodes;
  for (const node of nodes) {
    const operands = operandsOf(node);
    const loops = new Set(operands.flatMap((name) => open.get(name) ?? []));
    if (node.op === "carried") loops.add(node.args[1]);
    if (node.op === "loop") loops.delete(Math.max(...(open.get(operands[0]) ?? [])));
    for (const name of node.outputs) open.set(name, [...loops]);
    const isSource = isHost(node) || node.op === "carried";
    if (!isSource && !operands.some((name) => data.has(name))) continue;
    for (const name of node.outputs) data.add(name);
    const loop = Math.max(-1, ...loops);
    if (node.op !== "carried") bodies.set(loop, [...(bodies.get(loop) ?? []), node]);
  }
  /** @type {(loop: number, ends: string[]) => any[]} */
  const cut = (loop, ends) => {
    const stages = [];
    /** @type {string[]} */
    let made = [];
    for (const node of bodies.get(loop) ?? []) {
      if (!isHost(node)) {
        made.push(...node.outputs);
        continue;
      }
      const later = new Set([...ends, ...nodes.slice(nodes.indexOf(node)).flatMap(operandsOf)]);
      const [run, operands] = [node.outputs[0], operandsOf(node)];
      const state = node.op === "loop" ? operands.splice(0, node.outputs.length) : [];
      const initial = nodes.filter(({ outputs }) => state.includes(outputs[0])).flatMap(operandsOf);
      const read = state.length ? initial : operands;
      stages.push([...made.filter((name) => later.has(name)), ...read]);
      stages.push(
        state.length
          ? { run, body: cut(Math.max(...(open.get(state[0]) ?? [])), operands) }
          : { run },
      );
      made = [];
    }
    return [...stages, ends];
  };
  return cut(
    -1,
    Object.values(graph.outputs).map(({ operand }) => operand),
  );
}
