import { MLGraph, MLTensor, setupOf, stateOf } from "./context.js";
import { compile, enqueue, fixed, freeTasks, onHost } from "./graph.js";
import { OPERATORS } from "./operators.js";
import { check, checkDescriptor, fromBuffer, saturating } from "./storage.js";

/** @import { MLContext } from "./context.js" */
/** @import { Step } from "./graph.js" */
/** @import { Operator, Parameter } from "./operators.js" */
/** @import { Descriptor } from "./storage.js" */

export class MLOperand {
  /** @param {Descriptor} descriptor */
  constructor({ dataType, shape }) {
    this.dataType = dataType;
    this.shape = Object.freeze([...shape]);
    Object.freeze(this);
  }
}

/** @param {Step} step @param {Parameter} parameter */
function checkLimits({ dataType, shape }, { name, dataTypes, rankRange: { min, max } }) {
  check(
    dataTypes.includes(dataType),
    `${name} is ${dataType}, but must be one of ${dataTypes.join(", ")}`,
  );
  check(
    min <= shape.length && shape.length <= max,
    `${name} is [${shape}], but its rank must be ${min} to ${max}`,
  );
}

export class MLGraphBuilder {
  #context;
  #isBuilt = false;
  /** @type {Map<MLOperand, Step>} */
  #steps = new Map();
  /** @type {Map<string, Step>} */
  #inputs = new Map();
  /** @type {Set<MLOperand>} */
  #results = new Set();

  /** @param {MLContext} context */
  constructor(context) {
    this.#context = context;
  }

  /** @param {string} name @param {Descriptor} descriptor */
  input(name, { dataType, shape }) {
    check(name && !this.#inputs.has(name), `the input name "${name}" is empty or taken`);
    const step = { dataType, shape: [...shape], inputs: [], isStatic: false };
    const operand = this.#operand(step);
    this.#inputs.set(name, step);
    return operand;
  }

  /** @param {any} first A descriptor, a data type or a constant tensor. @param {any} [data] */
  constant(first, data) {
    if (typeof first === "string") {
      checkDescriptor({ dataType: first, shape: [] });
      return this.#operand(fixed(first, [], [saturating(first)(Number(data))]));
    }
    checkDescriptor(first);
    const values =
      first instanceof MLTensor
        ? stateOf(this.#context, first, "the tensor").values
        : fromBuffer(first, data, setupOf(this.#context).lendsConstants);
    check(values, "the tensor is not a constant");
    return this.#operand(onHost(first.dataType, [...first.shape], [], () => values));
  }

  /** @param {Record<string, MLOperand>} named */
  async build(named) {
    const outputs = new Map(
      Object.entries(named).map(([name, operand]) => [name, this.#step(operand)]),
    );
    check(outputs.size, "the graph has no outputs");
    check(
      Object.values(named).every((operand) => this.#results.has(operand)),
      "an output is an input or a constant",
    );
    this.#isBuilt = true;
    this.#steps.clear();
    const { engine } = setupOf(this.#context);
    return enqueue(async () => {
      const { constants, tasks, inputs: reached } = await compile([...outputs.values()], engine);
      const inputs = new Map([...this.#inputs].filter(([, step]) => reached.includes(step)));
      const free = () => {
        constants.forEach((value) => engine.memory.free(value));
        return freeTasks(tasks);
      };
      const plan = { constants, tasks, inputs, outputs, free };
      return new MLGraph(this.#context, plan);
    });
  }

  #checkOpen() {
    if (this.#isBuilt) throw new DOMException("the graph is built already", "InvalidStateError");
  }

  /** @param {Step} step */
  #operand(step) {
    this.#checkOpen();
    checkDescriptor(step);
    const operand = new MLOperand(step);
    this.#steps.set(operand, step);
    return operand;
  }

  /** @param {MLOperand} operand */
  #step(operand) {
    this.#checkOpen();
    const step = this.#steps.get(operand);
    check(step, "an operand is missing, or belongs to another builder");
    return step;
  }

  /** @param {Operator} operator @param {any[]} args */
  #call({ positional, options, build }, args) {
    /** @type {string | undefined} */
    let sharedType;
    /** @type {(given: any, parameter: Parameter) => Step | Step[]} */
    const read = (given, parameter) => {
      if (parameter.name === "inputs" && Array.isArray(given)) {
        return given.flatMap((item) => read(item, parameter));
      }
      const step = this.#step(given);
      checkLimits(step, parameter);
      const agrees = parameter.ownType || step.dataType === (sharedType ??= step.dataType);
      check(agrees, `${parameter.name} is ${step.dataType}, but another operand is ${sharedType}`);
      return step;
    };
    const operands = positional.map((parameter, i) => read(args[i], parameter));
    const rest = args.slice(positional.length).map((given) => {
      const present = options.filter(({ name }) => given?.[name] !== undefined);
      const steps = present.map((parameter) => [
        parameter.name,
        read(given[parameter.name], parameter),
      ]);
      return steps.length ? { ...given, ...Object.fromEntries(steps) } : given;
    });
    const result = build(...operands, ...rest);
    const made = [result].flat().map((step) => this.#operand(step));
    made.forEach((operand) => this.#results.add(operand));
    return Array.isArray(result) ? made : made[0];
  }

  static {
    for (const [name, operator] of Object.entries(OPERATORS)) {
      /** @this {MLGraphBuilder} @param {any[]} args */
      const method = function (...args) {
        return this.#call(operator, args);
      };
      Reflect.set(this.prototype, name, method);
    }
  }
}
