"""Reads a SavedModel's graph and checkpoint as they are stored, without loading its objects."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from threading import Lock
from typing import Any

from bridge.errors import InputError, Unsupported
from bridge.importers.summary import Port
from bridge.importers.tensorflow import tables
from bridge.importers.tensorflow.graph_def import parse
from bridge.importers.tensorflow.layers import CALLS, Library, Ref, parse_ref
from bridge.importers.tensorflow.program import Program, Variable
from bridge.importers.tensorflow.protos import element_name, shape_of
from bridge.importers.tensorflow.runtime import first_line, module
from bridge.importers.tf_conventions.signatures import choose_signature, declared_shape
from bridge.ir import Array

FILES = ("saved_model.pb", "saved_model.pbtxt")


def read(file: Path, wanted: str | None, trusted: bool) -> Program:
    saved = module("tensorflow.core.protobuf.saved_model_pb2").SavedModel()
    graphs = parse(file, saved, "a SavedModel").meta_graphs
    if not graphs:
        raise InputError(f"{file} holds no graph")
    meta = next((g for g in graphs if list(g.meta_info_def.tags) == ["serve"]), graphs[0])
    names = sorted(name for name in meta.signature_def if not name.startswith("__saved_model_"))
    if not names:
        raise InputError(
            f"{file.parent} has no signature. Pass signatures= to tf.saved_model.save, "
            "or use Keras's model.export()."
        )
    name = choose_signature(names, wanted)
    signature = meta.signature_def[name]
    library = Library.of(meta.graph_def)
    for definition in meta.meta_info_def.stripped_op_list.op:
        library.definitions[definition.name] = library.definition(definition.name) or definition
    inputs, outputs = _ports(signature.inputs), _ports(signature.outputs)
    inputs, outputs = _in_call_order(meta.graph_def, library, inputs, outputs)
    body = library.graph_body(
        meta.graph_def, [ref[0] for ref in (*outputs.values(), *inputs.values())]
    )
    tags, results = list(meta.meta_info_def.tags), [port.name for port in outputs]
    # Loading runs the model's own initializers, and fails on the slots of an unknown optimizer.
    loads = trusted and not any(node.slot_variables for node in meta.object_graph_def.nodes)
    return Program(
        f"TensorFlow SavedModel, signature {name}",
        library,
        body,
        inputs,
        outputs,
        _variables(file.parent, meta, library, body.layers),
        partial(_loaded, file.parent, tags, name, results) if loads else None,
        tables.initialized(library.graph_body(meta.graph_def, _initializers(meta))),
    )


def _initializers(meta: Any) -> list[str]:
    """The nodes that loading runs, as TensorFlow 2 and TensorFlow 1 list them."""
    signature = meta.signature_def.get("__saved_model_init_op")
    names = [info.name for info in signature.outputs.values()] if signature else []
    for key in ("saved_model_main_op", "legacy_init_op"):
        names += meta.collection_def[key].node_list.value if key in meta.collection_def else []
    return [parse_ref(name)[0] for name in names]


def _loaded(
    folder: Path, tags: list[str], signature: str, outputs: Sequence[str]
) -> Callable[[Mapping[str, Array]], Sequence[Any]]:
    tf = module()
    model = tf.saved_model.load(str(folder), tags)

    def call(feeds: Mapping[str, Array]) -> list[Any]:
        results = model.signatures[signature](**{k: tf.constant(x) for k, x in feeds.items()})
        return [results[name] for name in outputs]

    return call


def _ports(infos: Mapping[str, Any]) -> dict[Port, Ref]:
    ports = {}
    for name in sorted(infos, key=lambda x: [p.zfill(9) for p in re.split(r"(\d+)", x)]):
        if not (info := infos[name]).name:
            raise Unsupported(f"{name!r} is a sparse or ragged tensor", "Pass dense tensors.")
        shape = shape_of(info.tensor_shape)
        declared = None if shape is None else declared_shape(shape)
        ports[Port(name, element_name(info.dtype), declared)] = parse_ref(info.name)
    return ports


def _in_call_order(
    graph: Any, library: Library, inputs: dict[Port, Ref], outputs: dict[Port, Ref]
) -> tuple[dict[Port, Ref], dict[Port, Ref]]:
    """A signature stores no order, but it wraps a call of the user's function, which has one."""
    callers = {name for name, _ in outputs.values()}
    calls = [node for node in graph.node if node.name in callers and node.op in CALLS]
    if len(calls) != 1 or len(callers) != 1:
        return inputs, outputs
    wrapper = library.function(calls[0].attr["f"].func.name)
    inner = [node for node in wrapper.node_def if node.op in CALLS]
    if len(inner) != 1:
        return inputs, outputs
    passed = zip(wrapper.signature.input_arg, calls[0].input, strict=False)
    placeholders = {arg.name: parse_ref(tensor) for arg, tensor in passed}
    taken = {placeholders.get(name): place for place, name in enumerate(inner[0].input)}
    identities = {x.name: x.input[0] for x in wrapper.node_def if x.op == "Identity" and x.input}
    returned = {}
    for index, arg in enumerate(wrapper.signature.output_arg):
        tensor = identities.get(wrapper.ret.get(arg.name, "").split(":")[0], "")
        returned[index] = parse_ref(tensor)[1]
    return (
        dict(sorted(inputs.items(), key=lambda item: taken.get(item[1], len(taken)))),
        dict(sorted(outputs.items(), key=lambda item: returned.get(item[1][1], 0))),
    )


class _Checkpoint:
    def __init__(self, folder: Path) -> None:
        self._folder, self._lock = folder, Lock()
        prefix = str(folder.resolve() / "variables" / "variables")
        self._reader = self._guarded(module().compat.v1.train.NewCheckpointReader, prefix)
        self._shapes = self._guarded(self._reader.get_variable_to_shape_map)
        self._types = self._guarded(self._reader.get_variable_to_dtype_map)

    def _guarded(self, action: Callable[..., Any], *args: Any) -> Any:
        try:
            with self._lock:
                return action(*args)
        except (module().errors.OpError, RuntimeError, ValueError, IndexError) as error:
            raise InputError(
                f"the variables of {self._folder} are missing or damaged: {first_line(error)}"
            ) from error

    def variable(self, key: str, part: str) -> Variable:
        """`part` is empty, or the whole shape and then a slice, such as "8 4 0,2:-"."""
        if key not in self._shapes:
            raise InputError(f"the variables of {self._folder} lack {key!r}")
        box = [slice(None)] * len(self._shapes[key])
        for axis, extent in enumerate(part.split()[-1].split(":") if part else ()):
            if found := re.fullmatch(r"(\d+),(\d+)", extent):
                box[axis] = slice(int(found[1]), int(found[1]) + int(found[2]))
        shape = tuple(len(range(n)[s]) for n, s in zip(self._shapes[key], box, strict=True))

        def read() -> Any:
            whole = self._guarded(self._reader.get_tensor, key)
            return whole[tuple(box)] if part else whole

        return Variable(self._types[key].name, shape, read)


def _originals(meta: Any) -> dict[str, str]:
    """Keras 3 saves a copy of each variable that its functions read. The original of each copy."""
    nodes = meta.graph_def.node if meta.HasField("object_graph_def") else ()
    reads = {x.name: x.input[0] for x in nodes if x.op == "ReadVariableOp" and x.input}
    assigned = (x.input for x in nodes if x.op == "AssignVariableOp" and len(x.input) == 2)
    return {copy: reads[value] for copy, value in assigned if value in reads}


def _variables(
    folder: Path, meta: Any, library: Library, used: Mapping[str, object]
) -> dict[str, Variable]:
    """Each variable's value, found by following the graph that would restore it."""
    if not meta.saver_def.restore_op_name:
        return {}
    body = library.graph_body(meta.graph_def, [parse_ref(meta.saver_def.restore_op_name)[0]])
    entries, originals = {}, _originals(meta)
    for layer in body.layers.values():
        if layer.op in ("Assign", "AssignVariableOp") and len(layer.inputs) == 2:
            (variable, _), (name, index) = (body.resolve(x, ["Identity"]) for x in layer.inputs)
            variable = variable if variable in used else originals.get(variable, variable)
            if variable in used and (restore := body.layer(name)).op == "RestoreV2":
                lists = (body.layer(body.resolve(x)[0]).attributes for x in restore.inputs[1:])
                try:
                    key, part = (x["value"].string_val[index].decode() for x in lists)
                except (LookupError, AttributeError, ValueError) as error:
                    raise InputError(f"{folder} does not say where {variable!r} is") from error
                entries[variable] = key, part
    if not entries:
        return {}
    checkpoint = _Checkpoint(folder)
    return {name: checkpoint.variable(*entry) for name, entry in entries.items()}
