// A loop's body lies flat among a graph's nodes. Here it becomes a graph of its own.
import { liveNodes, operandsOf } from "./build.js";

/**
 * The nodes outside all loops. Each `loop` has a `body`, whose outputs are numbered as its state is.
 * Its `args` are the state's first values and what the body reads from outside, as it `names` them.
 * @param {any} description @param {Set<string>} data The operands that depend on data. It grows.
 */
export function withBodies({ nodes, constants }, data) {
  /** The loops that each operand is inside of. @type {Map<string, number[]>} */
  const open = new Map();
  const makers = new Map();
  const outer = [];
  for (const node of nodes) {
    const operands = operandsOf(node);
    const loops = new Set(operands.flatMap((operand) => open.get(operand) ?? []));
    if (node.op === "carried") loops.add(node.args[1]);
    if (node.op === "loop") loops.delete(makers.get(operands[0]).args[1]);
    const readsData = ["carried", "random"].includes(node.op) || operands.some((x) => data.has(x));
    for (const output of node.outputs) {
      open.set(output, [...loops]);
      makers.set(output, node);
      if (readsData) data.add(output);
    }
    if (loops.size) continue;
    if (node.op !== "loop") {
      outer.push(node);
      continue;
    }
    const state = operands.slice(0, node.outputs.length);
    const outputs = Object.fromEntries(node.args[1].entries());
    const repeated = nodes.filter((/** @type {any} */ { op, outputs: [name] }) =>
      data.has(name) ? open.get(name)?.length && !state.includes(name) : op !== "check",
    );
    const body = { constants, outputs, nodes: liveNodes({ nodes: repeated, outputs }) };
    const takes = [...new Set([...body.nodes, node].flatMap(operandsOf))].filter(
      (name) => data.has(name) && !open.get(name)?.length,
    );
    const inputs = Object.fromEntries([...state, ...takes].map((name) => [name, {}]));
    const given = [
      ...state.map((name) => makers.get(name).args[0]),
      ...takes.map((operand) => ({ operand })),
    ];
    const sizes = body.nodes.flatMap(({ args, options = {} }) =>
      [...args, ...Object.values(options)].flat().filter((item) => item?.size !== undefined),
    );
    const options = { ...node.options, sizes };
    outer.push({
      ...node,
      args: given,
      options,
      body: { ...body, inputs },
      names: [...state, ...takes],
    });
  }
  return outer;
}
