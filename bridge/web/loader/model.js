import { convert, encode } from "./data.js";
import { messageOf } from "./errors.js";
import { choose, isTensor, named } from "./inputs.js";
import { checkSizes, pinnedSizes, formatSizes } from "./sizes.js";

/** @import { Link, Model, Port } from "../webnn-bridge.js" */
/** @import { Backends } from "./backends.js" */
/** @import { Graph, Obtain } from "./graph.js" */
/** @import { Sizes } from "./sizes.js" */
/** @import { KeptLinks } from "./kept-links.js" */

const COPIED_BYTES = 2 ** 24;

/** An input's tensor, or its values as the graph stores them. @param {Port} port @param {any} given */
function feedFor({ name, type, dataType }, given) {
  if (isTensor(given)) return given;
  const what = `input "${name}"`;
  const values = given.data ?? given;
  const bytes = encode(type === dataType ? values : convert(values, type, what), dataType, what);
  // The run starts later, and the caller may fill its array anew before then.
  return bytes.buffer === values.buffer && bytes.length <= COPIED_BYTES ? bytes.slice() : bytes;
}

/**
 * Each graph with its checked share of the sizes that a caller names.
 * @param {Graph[]} graphs @param {Record<string, number>} given
 */
function shareOut(graphs, given) {
  const names = [...new Set(graphs.flatMap((graph) => graph.sizeNames))];
  const unknown = Object.keys(given).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const known = names.length ? `The sizes are: ${names.join(", ")}` : "All sizes are fixed";
    throw new TypeError(`there is no size "${unknown}". ${known}`);
  }
  return graphs.map((graph) => {
    const own = Object.entries(given).filter(([name]) => graph.sizeNames.includes(name));
    const sizes = new Map([...pinnedSizes(graph.description), ...own]);
    checkSizes(graph.description, sizes);
    return { graph, sizes };
  });
}

/**
 * @param {Backends} backends @param {Graph[]} graphs The fixed ones are built already.
 * @param {{ links?: Link[], metadata?: Record<string, any> }} manifest
 * @param {typeof KeptLinks | undefined} Keeper If the model keeps its linked tensors itself.
 * @param {AbortController} life Disposing of the model aborts it.
 * @param {(facts: object) => void} [onFacts] Told where the model runs, after each build.
 * @returns {Model}
 */
export function createModel(
  backends,
  graphs,
  { links = [], metadata = {} },
  Keeper,
  life,
  onFacts,
) {
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  function throwIfEnded() {
    life.signal.throwIfAborted();
    const loss = backends.current?.loss;
    if (loss !== undefined) throw new Error(`the WebNN context was lost: ${loss}`);
  }

  /**
   * Do a task after all earlier ones. So runs reach the context in the order of their calls, and
   * no graph is destroyed between being found and being dispatched.
   * @template T @param {() => Promise<T>} task
   */
  function inTurn(task) {
    const result = queue.then(throwIfEnded).then(task);
    queue = result.then(
      () => {},
      () => {},
    );
    return result;
  }

  /** @param {string} what @returns {(cause: unknown) => never} */
  const failed = (what) => (cause) => {
    throwIfEnded();
    if (cause instanceof RangeError && "check" in cause) throw cause;
    throw new Error(`${what}: ${messageOf(cause)}`, { cause });
  };

  const currentFacts = () => ({
    ...backends.facts(graphs.flatMap((graph) => graph.built)),
    updatesInPlace:
      Boolean(backends.current?.context.updatesInPlace) &&
      !graphs.some((graph) => graph.writesEarly),
  });

  /** @param {Pick<Port, "dataType" | "shape">} port */
  const newTensor = ({ dataType, shape }) =>
    model.context.createTensor({ dataType, shape, readable: true, writable: true });
  const kept = Keeper && new Keeper(graphs, links, newTensor, () => model.updatesInPlace);

  /** @param {Graph} graph @returns {Obtain} */
  const obtainFor = (graph) => async (builds, key, description, sizes) => {
    const found = builds.find(key);
    if (found) return found;
    const instance = await backends
      .use((opened) => builds.build(opened, key, description, sizes))
      .catch(failed(`cannot build graph "${graph.signature.name}" where ${formatSizes(sizes)}`));
    backends.isSettled = true;
    const facts = currentFacts();
    Object.assign(model, facts, { context: backends.current?.context });
    onFacts?.(facts);
    return instance;
  };

  const signatures = graphs.map(({ signature }) => kept?.without(signature) ?? signature);
  const { sizes, inputs, outputs } = signatures[0];
  /** @type {Model} */
  const model = {
    ...currentFacts(),
    context: backends.current?.context,
    metadata,
    graphs: signatures,
    links,
    state: kept?.state ?? {},
    sizes,
    inputs,
    outputs,

    async run(inputs, options = {}) {
      throwIfEnded();
      const { graph, sizes } = choose(
        named(graphs, options.graph),
        inputs,
        kept?.links ?? [],
        metadata.defaultSizes,
      );
      const feeds = graph.signature.inputs.map((port) =>
        Object.hasOwn(inputs, port.name) ? feedFor(port, inputs[port.name]) : undefined,
      );
      const outputs = new Map(Object.entries(options.outputs ?? {}));
      const explain = failed(`graph "${graph.signature.name}" failed`);
      const surroundings = {
        obtain: obtainFor(graph),
        context: () => model.context,
        seed: options.seed,
        explain,
      };
      const run = /** @type {const} */ ([feeds, sizes, outputs, surroundings]);
      const { results } = await inTurn(async () => {
        // Until something is built, the context may change.
        if (kept && !backends.isSettled) await graph.prepare(sizes, surroundings.obtain);
        return kept?.start(graph, ...run) ?? graph.start(...run);
      });
      return results.catch(explain);
    },

    reset: () => inTurn(async () => kept?.reset()),

    async prepare(given = {}, options = {}) {
      const wanted = shareOut(named(graphs, options.graph), given);
      await inTurn(async () => {
        for (const { graph, sizes } of wanted) await graph.prepare(sizes, obtainFor(graph));
      });
    },

    async createTensor({ dataType, shape }) {
      const dynamic = shape.find((axis) => typeof axis === "string");
      if (dynamic) throw new TypeError(`a tensor's shape needs a number in place of "${dynamic}"`);
      return inTurn(() => {
        backends.isSettled = true;
        return newTensor({ dataType, shape });
      });
    },

    dispose: () => life.abort(new Error("the model was disposed")),
  };
  return model;
}
