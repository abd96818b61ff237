"""Reads Keras models and their files, by tracing them for inference."""

import inspect
import json
import os
import shutil
import warnings
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from bridge.errors import InputError, UsageError
from bridge.extras import lacking
from bridge.importers.options import ImportOptions
from bridge.importers.tensorflow import functions
from bridge.importers.tensorflow.program import Program
from bridge.importers.tensorflow.runtime import first_line, module

# Settings that Keras 2 wrote for these layers, that had no effect, and that Keras 3 refuses.
_UNUSED_KERNEL = ("groups", "kernel_constraint", "kernel_initializer", "kernel_regularizer")
_OBSOLETE = {
    **dict.fromkeys(("DepthwiseConv1D", "DepthwiseConv2D"), _UNUSED_KERNEL),
    **dict.fromkeys(("SeparableConv1D", "SeparableConv2D"), _UNUSED_KERNEL),
    **dict.fromkeys(("Conv1DTranspose", "Conv2DTranspose", "Conv3DTranspose"), ("groups",)),
}
_RECURRENT = ("ConvLSTM1D", "ConvLSTM2D", "ConvLSTM3D", "GRU", "LSTM", "RNN", "SimpleRNN")


def load_file(path: Path, trust_code: bool) -> Any:
    keras = module("keras")
    suffix = "" if path.is_dir() else ".keras" if zipfile.is_zipfile(path) else ".h5"
    try:
        config = _config(path, suffix)
        if not trust_code:
            _refuse_code(path, config)
        with TemporaryDirectory() as folder, warnings.catch_warnings():
            warnings.simplefilter("ignore")
            named = path.resolve()
            if suffix == ".h5" and _drop_obsolete(config):
                named = shutil.copyfile(named, Path(folder) / "model.h5")
                with module("h5py").File(named, "r+") as file:
                    file.attrs["model_config"] = json.dumps(config)
            elif suffix and named.suffix != suffix:  # Keras goes by the name
                os.symlink(named, named := Path(folder) / f"model{suffix}")
            return keras.saving.load_model(named, compile=False, safe_mode=not trust_code)
    except InputError:
        raise
    except Exception as error:  # Keras raises whatever the file's layers do
        cause: BaseException = error
        while inner := cause.__cause__ or cause.__context__:
            cause = inner
        raise InputError(
            f"Keras cannot load {path}: {first_line(cause)}\nIf it has layers of your own, load it "
            "in Python and pass the model to bridge.convert, or export it as a SavedModel."
        ) from error


def _config(path: Path, suffix: str) -> Any:
    if suffix == ".keras":
        with zipfile.ZipFile(path) as archive:
            return json.loads(archive.read("config.json"))
    if suffix == ".h5":
        with module("h5py").File(path, "r") as file:
            if "model_config" not in file.attrs:
                raise InputError(f"{path} holds weights but no model. Save it with model.save().")
            return json.loads(file.attrs["model_config"])
    return json.loads((path / "config.json").read_bytes())


def _objects(config: Any) -> Iterator[tuple[dict[str, Any], str]]:
    """Every dictionary in a model's configuration, with the layer that it belongs to."""
    pending = [(config, "the model")]
    while pending:
        item, layer = pending.pop()
        if isinstance(item, dict):
            inner = item.get("config")
            layer = repr(inner["name"]) if isinstance(inner, dict) and "name" in inner else layer
            yield item, layer
        if isinstance(item, dict | list):
            pending += [(x, layer) for x in (item.values() if isinstance(item, dict) else item)]


def _refuse_code(path: Path, config: Any) -> None:
    """Some versions of Keras ignore their safe mode for .h5 files, so this does not rely on it."""
    for item, layer in _objects(config):
        if item.get("class_name") in ("__lambda__", "TorchModuleWrapper") or "lambda" in (
            item.get("function_type"),
            item.get("output_shape_type"),
        ):
            raise InputError(
                f"{path} holds Python code in the layer {layer}, which loading would run. "
                "If you trust the file, add --trust-code (in Python: trust_code=True)."
            )


def _drop_obsolete(config: Any) -> bool:
    """Whether there was anything to drop."""
    dropped, is_keras2 = False, any("batch_input_shape" in item for item, _ in _objects(config))
    for item, _ in _objects(config):
        kind, settings = item.get("class_name"), item.get("config", {})
        names = _OBSOLETE.get(str(kind), ())
        if kind in _RECURRENT and not settings.get("time_major"):
            names = ("time_major",)
        for name in (name for name in names if name in settings):
            del settings[name]
            dropped = True
        # Keras 2.13 began to name its own modules for the layers of a model within a model.
        for layer in (
            settings["layers"] if is_keras2 and kind in ("Functional", "Sequential") else ()
        ):
            dropped |= bool(layer.pop("module", None))
    return dropped


def read(model: Any, options: ImportOptions) -> Program:
    tf, keras = module(), module("keras")
    if isinstance(model, keras.Layer) and keras.backend.backend() != "tensorflow":
        raise UsageError(
            f"Keras is running on {keras.backend.backend()}. Set KERAS_BACKEND=tensorflow."
        )
    args, kwargs = _arguments(model, options)
    takes_mode = getattr(model, "_call_has_training_arg", True)
    mode = {"training": False} if takes_mode else {}

    def infer(*tensors: Any) -> Any:
        # Keywords would be traced in the order of their names.
        return model(
            *tensors[: len(args)], **dict(zip(kwargs, tensors[len(args) :], strict=True)), **mode
        )

    # As in Keras's own predict(), Python control flow in a layer goes through AutoGraph.
    function = functions.trace_dynamically(tf.function(infer), options, *args, *kwargs.values())
    names = list(getattr(model, "output_names", None) or ())
    named = not isinstance(function.structured_outputs, Mapping)
    usable = named and len(set(names)) == len(names) == len(function.outputs)
    return functions.read(function, "Keras", names if usable else ())


def _arguments(model: Any, options: ImportOptions) -> tuple[list[Any], dict[str, Any]]:
    tf = module()
    # Functional models, which a built Sequential one wraps, declare their inputs.
    declared = getattr(getattr(model, "_functional", None) or model, "_inputs_struct", None)
    declared = getattr(model, "_nested_inputs", None) if declared is None else declared
    if declared is None and getattr(model, "inputs", None):
        raise lacking("keras", "the structure of a functional model's inputs")
    if isinstance(declared, Mapping):
        return [{k: tf.TensorSpec(x.shape, x.dtype, k) for k, x in declared.items()}], {}
    if declared is not None:
        specs = tf.nest.map_structure(lambda x: tf.TensorSpec(x.shape, x.dtype, x.name), declared)
        return [specs], {}
    examples = options.example_inputs
    if examples is None and options.shapes:
        examples = {
            k: tf.TensorSpec(functions.unnamed(shape)) for k, shape in options.shapes.items()
        }
    if examples is None:
        raise UsageError(
            "the Keras model does not declare its inputs. Give example_inputs, or for float32 "
            f"inputs --shape with the names that call() has: {', '.join(_parameters(model))}."
        )
    if not isinstance(examples, Mapping):
        examples = dict(zip(_parameters(model), examples, strict=False))
    if examples.keys() <= set(_parameters(model)):
        specs = {name: _specs(example, name) for name, example in examples.items()}
        return [], specs
    return [{name: _specs(example, name) for name, example in examples.items()}], {}


def _parameters(model: Any) -> list[str]:
    return [name for name in inspect.signature(model.call).parameters if name != "training"]


def _specs(example: Any, name: str) -> Any:
    tf = module()
    if tf.nest.is_nested(example):
        return tf.nest.map_structure(functions.spec_of, example)
    return tf.TensorSpec.from_spec(functions.spec_of(example), name)
