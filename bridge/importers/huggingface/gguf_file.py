"""A GGUF file. transformers builds its model, tokenizer and configuration."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from bridge.errors import InputError
from bridge.extras import require_module
from bridge.importers.huggingface import hub
from bridge.importers.huggingface.checkpoint import Checkpoint
from bridge.importers.huggingface.gguf_blocks import Blocks
from bridge.importers.huggingface.repository import Repository, Unusable
from bridge.ir import Model
from bridge.reads import note_read

_PURPOSE = "A GGUF file"
_ORIGINAL = "Convert the model that it was made from, with --weights int4 or int8."


def is_gguf(name: str) -> bool:
    if name.startswith(hub.PREFIX) and not os.path.exists(name):
        return hub.HubName.of(name).path.lower().endswith(".gguf")
    if not (os.path.isfile(name) and os.access(name, os.R_OK)):
        return False
    with open(name, "rb") as file:
        return file.read(4) == b"GGUF"


class GgufFile(Repository):
    """The file is all that there is: those beside it may be another model's."""

    def __init__(self, name: str, trust_code: bool) -> None:
        is_local = os.path.exists(name)
        self._file = Path(name).absolute() if is_local else hub.download(hub.HubName.of(name))
        super().__init__(str(self._file.parent), trust_code)
        self.name = name

    @contextmanager
    def reading(self, what: str) -> Iterator[Any]:
        for package in ("transformers", "gguf", "accelerate"):
            require_module(package, _PURPOSE)
        with super().reading(what) as transformers:
            yield transformers

    def load(self, loader: Any, what: str, **settings: Any) -> Any:
        return super().load(loader, what, gguf_file=self._file.name, **settings)

    def find(self, file: str, is_optional: bool = False) -> Path | None:
        return None

    def json(self, file: str, is_optional: bool = False) -> Any:
        return self.config.to_diff_dict() if file == "config.json" else {}

    @cached_property
    def tokenizer(self) -> Any:
        if "tokenizer.ggml.tokens" not in self._reader.fields:
            raise Unusable("its GGUF file has no tokenizer.")
        return self.load("AutoTokenizer", "its tokenizer")

    @cached_property
    def _reader(self) -> Any:
        return require_module("gguf", _PURPOSE).GGUFReader(self._file)

    def _field(self, key: str) -> Any:
        """A setting of the architecture, or with a leading dot one of the file."""
        name = key[1:] if key[0] == "." else f"{self._field('.general.architecture')}.{key}"
        return field.contents() if (field := self._reader.get_field(name)) else None

    def _explained(self, error: BaseException | None) -> InputError:
        found = self.place.explained(error, f"transformers cannot load the GGUF file {self.name}")
        return InputError(f"{str(found).rstrip('.')}. {_ORIGINAL}")

    def read_checkpoint(self, transformers: Any) -> Checkpoint:
        note_read(self._file)
        if self._field(".general.architecture") is None:
            raise InputError(f"{self.name} is a GGUF file that holds no model. {_ORIGINAL}")
        if (self._field(".split.count") or 1) > 1:
            raise InputError(
                f"{self.name} is one part of a GGUF model. Join them with llama-gguf-split --merge."
            )
        config = self.config
        kind = "AutoModelForSeq2SeqLM" if config.is_encoder_decoder else "AutoModelForCausalLM"
        kind = next(iter(config.architectures or ()), kind)
        self._follow_head_size(config)
        self._follow_rope_scaling(config)
        settings = {"config": config, "dtype": "float32", "output_loading_info": True}
        if hasattr(transformers, "GgufConfig"):
            settings["quantization_config"] = transformers.GgufConfig(dequantize=True)
        model, info = self.load(kind, "its model", **settings)
        self._follow_rope_factors(model)
        biases = sum(x.numel() for name, x in model.state_dict().items() if "bias" in name)
        if sum(x.n_elements for x in self._reader.tensors if x.name.endswith(".bias")) > biases:
            raise InputError(f"transformers ignores the biases of {self.name}. {_ORIGINAL}")
        return Checkpoint(model.eval(), frozenset(info["missing_keys"]), [])

    def _follow_head_size(self, config: Any) -> None:
        """For some architectures, transformers keeps its default whatever the file says."""
        size = self._field("attention.key_length")
        widths = [x.shape[-1] for x in self._reader.tensors if x.name == "blk.0.attn_q.weight"]
        if size and "head_dim" in vars(config) and widths == [size * config.num_attention_heads]:
            config.head_dim = size

    def _follow_rope_scaling(self, config: Any) -> None:
        """transformers passes over a file's scaling of positions."""
        kind, rope = self._field("rope.scaling.type"), getattr(config, "rope_parameters", None)
        if kind in (None, "none") or (self._field("rope.scaling.factor") or 1) == 1:
            return
        # Only Gemma's layers of full attention are scaled.
        rope = (rope or {}).get("full_attention", rope)
        if kind not in ("linear", "yarn") or not rope:
            raise InputError(f"transformers ignores the {kind} RoPE of {self.name}. {_ORIGINAL}")
        rope |= {"rope_type": kind, "factor": self._field("rope.scaling.factor")}
        if length := self._field("rope.scaling.original_context_length"):
            rope["original_max_position_embeddings"] = length

    def _follow_rope_factors(self, model: Any) -> None:
        """Llama 3 has a divisor for each frequency, which transformers passes over too."""
        for tensor in (x for x in self._reader.tensors if x.name.startswith("rope_")):
            tables = [x for name, x in model.named_buffers() if name.endswith(".inv_freq")]
            if tensor.name != "rope_freqs.weight" or len(tables) != 1:
                raise InputError(f"transformers ignores {tensor.name} of {self.name}. {_ORIGINAL}")
            tables[0] /= tables[0].new_tensor(tensor.data.tolist())

    def finished(self, model: Model) -> Model:
        return self._blocks.restored(model)

    @cached_property
    def _blocks(self) -> Blocks:
        return Blocks(require_module("gguf", _PURPOSE), self._reader.tensors)
