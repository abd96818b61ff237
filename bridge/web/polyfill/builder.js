import { engineOf, MLGraph, MLTensor, stateOf } from "./context.js";
import { cast } from "./elementwise.js";
import { FUSED_OPERATORS } from "./fused.js";
import { fixed, labelled, scalar, stepOf } from "./graph.js";
import { checkShape, expand, narrow } from "./movement.js";
import { OPERATORS } from "./operators.js";
import { dequantizeLinear } from "./quantization.js";
import {
  check,
  checkDescriptor,
  checkedBytes,
  fromBytes,
  NIBBLES,
  product,
  saturating,
} from "./storage.js";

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
    () => `${name} is ${dataType}, but must be one of ${dataTypes.join(", ")}`,
  );
  check(
    min <= shape.length && shape.length <= max,
    () => `${name} is [${shape}], but its rank must be ${min} to ${max}`,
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

  /**
   * @param {any} first A descriptor, a data type or a constant tensor.
   * @param {any} [data] Beyond WebNN, a descriptor's may be a constant tensor too.
   */
  constant(first, data = first) {
    if (typeof first !== "string") return this.#operand(this.#constant(first, data));
    checkDescriptor({ dataType: first, shape: [] });
    return this.#operand(fixed(first, [], [saturating(first)(Number(data))]));
  }

  /** @param {Descriptor} descriptor @param {any} data */
  #constant({ dataType, shape }, data) {
    const descriptor = { dataType, shape: [...shape] };
    checkDescriptor(descriptor, NIBBLES);
    const stored = data instanceof MLTensor && stateOf(this.#context, data, "the tensor");
    const fits =
      stored &&
      data.constant &&
      data.dataType === dataType &&
      product(data.shape) === product(shape);
    check(!stored || fits, "the tensor is not a constant of that type and size");
    const args = stored ? { stored } : { bytes: checkedBytes(descriptor, data).slice() };
    const host = () => {
      const bytes = args.bytes ?? stored.bytes?.().slice();
      return bytes && fromBytes(descriptor, bytes);
    };
    return stepOf(dataType, descriptor.shape, [], { op: "constant", args, host });
  }

  /**
   * Beyond WebNN: a bundle's packed constant, which stays packed.
   * @param {any} description As in model.json. @param {any[]} parts The data of its parts.
   */
  packedConstant({ dataType, shape, steps, scale, zeroPoint, firstRow = 0, activations }, parts) {
    const [x, scales, given] = [steps, scale, zeroPoint].map(
      (part, i) => part && this.#constant(part, parts[i]),
    );
    x.args.mayRound = activations === "int8";
    const zeros = given ?? expand(scalar(x, 0), scales.shape);
    const all = dequantizeLinear(
      x,
      scales.dataType === dataType ? scales : cast(scales, "float32"),
      zeros,
    );
    const rows = cast(shape.length ? narrow(all, 0, firstRow, shape[0]) : all, dataType);
    checkShape(rows, shape);
    return this.#operand(rows);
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
    const program = await engineOf(this.#context).compile([...outputs.values()]);
    const names = new Map([...this.#inputs].map(([name, step]) => [step, name]));
    /** @type {(name: unknown, step: Step) => [unknown, Descriptor]} */
    const port = (name, { dataType, shape }) => [name, { dataType, shape }];
    const plan = {
      program,
      inputs: program.inputs.map((/** @type {Step} */ step) => port(names.get(step), step)),
      outputs: [...outputs].map(([name, step]) => port(name, step)),
      devices: program.devices,
      free: () => program.free(),
    };
    return new MLGraph(this.#context, plan);
  }

  #checkOpen() {
    if (this.#isBuilt) throw new DOMException("the graph is built already", "InvalidStateError");
  }

  /** @param {Step} step */
  #operand(step) {
    this.#checkOpen();
    checkDescriptor(step, step.op === "constant" ? NIBBLES : undefined);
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
      check(
        agrees,
        () => `${parameter.name} is ${step.dataType}, but another operand is ${sharedType}`,
      );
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
    const result = labelled(args.at(-1)?.label, () => build(...operands, ...rest));
    const made = [result].flat().map((step) => this.#operand(step));
    made.forEach((operand) => this.#results.add(operand));
    return Array.isArray(result) ? made : made[0];
  }

  static {
    for (const [name, operator] of Object.entries({ ...OPERATORS, ...FUSED_OPERATORS })) {
      /** @this {MLGraphBuilder} @param {any[]} args */
      const method = function (...args) {
        return this.#call(operator, args);
      };
      Reflect.set(this.prototype, name, method);
    }
  }
}
