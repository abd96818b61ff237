"""Chooses the inputs of a transformers model: those that it needs, and those that are asked for."""

import inspect
import itertools
import re
import shlex
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

import torch

from bridge.errors import InputError
from bridge.importers.huggingface.input_shapes import Conventions
from bridge.importers.huggingface.repository import Repository
from bridge.importers.huggingface.tasks.sentence_head import Head, head_of
from bridge.importers.huggingface.tasks.sentence_transformers import modules_of
from bridge.importers.options import ImportOptions
from bridge.importers.torch.loading import sources
from bridge.importers.torch.loading.sources import ModuleSource
from bridge.importers.torch.patches import LOCK
from bridge.importers.torch.program import Input

Asked = Mapping[str, Sequence[int | str]]

# Each is what the model would compute from the other.
_STANDS_FOR = {
    "inputs_embeds": "input_ids",
    "decoder_inputs_embeds": "decoder_input_ids",
    "image_embeddings": "pixel_values",
}
# Inputs for training or for a model's own generation loop, which no processor makes.
_INTERNAL = re.compile(
    r"(?<!input_)label|embed|position|cache|past_key|^encoder_|^target_|^future_|head_mask"
    r"|logits_to_keep|masked_pos|mask_time|noise|^output_|^return_"
)
_MEDIA = ("input_ids", "pixel_values", "input_features", "input_values")
_TIME = ("num_frames", "num_samples")


@dataclass(frozen=True)
class PretrainedSource(ModuleSource):
    # The optional inputs that it does without, each with its likely shape if that is known.
    left_out: Mapping[str, Sequence[int | str]] = field(default_factory=dict)
    sizes: Mapping[str, int] = field(default_factory=dict)
    sentence_head: Head | None = None

    def forward(self, inputs: Mapping[str, torch.Tensor]) -> dict[str, Any]:
        outputs = super().forward(inputs)
        if [*outputs] == ["output"] and self.method.startswith("get_"):
            return {self.method.removeprefix("get_"): outputs["output"]}
        is_encoder = "attention_mask" in inputs and "decoder_input_ids" not in inputs
        if self.sentence_head and is_encoder and "last_hidden_state" in outputs:
            outputs["sentence_embedding"] = self.sentence_head(
                outputs["last_hidden_state"], inputs["attention_mask"]
            )
        return outputs

    def assumptions(self, options: ImportOptions) -> list[str]:
        bound = list(self.bind(options).values())

        def size(axis: int | str) -> int | str:
            found = {
                now
                for shapes, port in itertools.product(bound, self.inputs)
                for own, now in zip(port.shape, shapes[port.name], strict=False)
                if isinstance(own, str) and own == axis
            }
            return axis if len(found) > 1 else next(iter(found), self.sizes.get(str(axis), axis))

        left_out = {name: shape for name, shape in self.left_out.items() if name not in self.kwargs}
        flags = [
            f"--shape {shlex.quote(name + '=' + ','.join(str(size(axis)) for axis in shape))}"
            for name, shape in left_out.items()
            if shape
        ]
        advice = f", as in: {' '.join(flags)}" if flags else "."
        sentence = (
            f"These optional inputs are left out: {', '.join(left_out)}. "
            f"To add one, give its shape{advice}"
        )
        return super().assumptions(options) + [sentence] * bool(left_out)


def is_pretrained(module: torch.nn.Module) -> bool:
    return any(base.__name__ == "PreTrainedModel" for base in type(module).__mro__)


def open_model(repository: Repository, options: ImportOptions, method: str) -> ModuleSource:
    with LOCK:
        loaded = repository.checkpoint
    source = as_source(loaded.model, options.example_inputs, options, method, repository.processor)
    # The task says why a folder's modules cannot be followed.
    with suppress(InputError):
        if isinstance(source, PretrainedSource) and (modules := modules_of(repository, True)):
            source = replace(source, sentence_head=head_of(repository, modules))
    return replace(source, untrained=loaded.untrained, remarks=loaded.remarks)


def as_source(
    model: Any,
    examples: Any,
    options: ImportOptions,
    method: str,
    processor: Mapping[str, Any] | None = None,
) -> ModuleSource:
    """The model runs without a key-value cache, unless the examples ask for one."""
    # An input that the model would compute itself is an output of the method that does so.
    match options.outputs:
        case [name] if method == "forward" and name in _STANDS_FOR and examples is None:
            method = f"get_{name}" if hasattr(model, f"get_{name}") else method
    settings = {"use_cache": False} if method == "forward" and _has_cache(model) else {}
    if examples is not None:
        source = sources.with_examples(model, examples, method=method)
        return replace(source, kwargs={**settings, **source.kwargs})
    known, choices = Conventions(model, processor or {}, method), []
    for ports in _input_sets(known, options.shapes):
        used = {n: known.sizes[n] for p in ports.values() for n in p.shape if n in known.sizes}
        unused = (n for n in known.parameters if n not in ports and not _INTERNAL.search(n))
        left_out = {n: next((f.shape for f in _forms(known, n, ports)), ()) for n in unused}
        kwargs = {**settings, **ports}
        choices.append(
            PretrainedSource(model, (), kwargs, used, (), left_out, known.sizes, method=method)
        )
    return replace(choices[0], fallbacks=choices[1:])


def _has_cache(model: torch.nn.Module) -> bool:
    """A model that wraps a language model passes the setting on through **kwargs."""
    own = inspect.signature(model.forward).parameters
    passes_on = any(parameter.kind is parameter.VAR_KEYWORD for parameter in own.values())
    kinds = {type(inner) for inner in model.modules()} if passes_on else ()
    return "use_cache" in own or any(
        "use_cache" in inspect.signature(kind.forward).parameters for kind in kinds
    )


def _input_sets(known: Conventions, asked: Asked) -> Iterator[dict[str, Input]]:
    """Sets of inputs that the model may run on, the plainest first."""
    usual = _usual(known)
    media = [name for name in _MEDIA if name in known.parameters]
    described = [n for n in known.parameters if not _INTERNAL.search(n) and known.forms(n)]
    extra = [name for name in asked if name in known.parameters]
    replaced = {_STANDS_FOR.get(name) for name in extra}
    seen: list[dict[str, Input]] = []
    for more in ([], media, described):
        names = [name for name in dict.fromkeys(usual + more + extra) if name not in replaced]
        for ports in _with_shapes(known, names, asked, {}):
            if ports not in seen:
                seen.append(ports)
                yield ports
    if not seen:
        unknown = [name for name in usual if name not in asked and not known.forms(name)]
        raise InputError(
            f"cannot derive the shape of {', '.join(map(repr, unknown))}, which "
            f"{type(known.model).__name__} takes. Give it with --shape (in Python: shapes=), "
            "or pass example_inputs."
        )


def _usual(known: Conventions) -> list[str]:
    model, config, takes = known.model, known.model.config, known.parameters
    main = model.main_input_name
    names = [main] if isinstance(main, str) else list(main)
    if hasattr(config, "text_config") and hasattr(config, "vision_config"):
        names = ["input_ids", "pixel_values", *names]
    if "input_ids" in names and "input_ids" in takes:
        segments = ["token_type_ids"] * ((getattr(config, "type_vocab_size", 0) or 0) > 1)
        names = ["input_ids", "attention_mask", *segments, *names]
    # Audio that comes frame by frame is padded to a batch's length, and not to a fixed one.
    is_padded = main == "input_features" and not hasattr(config, "num_mel_bins")
    if is_padded and known.processor.get("return_attention_mask"):
        names.append("attention_mask")
    if model.can_generate() or model.base_model is model:
        names.append("decoder_input_ids")
    names += [name for name, parameter in takes.items() if parameter.default is parameter.empty]
    return [name for name in dict.fromkeys(names) if name in takes]


def _with_shapes(
    known: Conventions, names: Sequence[str], asked: Asked, ports: dict[str, Input]
) -> Iterator[dict[str, Input]]:
    """Every way to give shapes to these further inputs."""
    if not names:
        yield ports
        return
    name, forms = names[0], _forms(known, names[0], ports)
    if name in asked:
        own = Input(name, known.element(name), (0,) * len(asked[name]))
        forms = [form for form in forms if _fits(form, asked[name])][:1] or [own]
    for form in forms:
        yield from _with_shapes(known, names[1:], asked, {**ports, name: form})


def _forms(known: Conventions, name: str, ports: Mapping[str, Input]) -> list[Input]:
    """A mask of audio has the length of that audio."""
    times = [axis for port in ports.values() for axis in port.shape if axis in _TIME]
    if name in ("attention_mask", "padding_mask") and times and "input_ids" not in ports:
        return [Input(name, known.element(name), ("batch_size", times[0]))]
    return known.forms(name)


def _fits(form: Input, shape: Sequence[int | str]) -> bool:
    sizes = zip(form.shape, shape, strict=False)
    return len(form.shape) == len(shape) and all(isinstance(a, str) or a == b for a, b in sizes)
