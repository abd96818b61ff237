"""A Hugging Face model's files, on the Hub or in a folder. Each part is loaded once."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path, PurePosixPath
from typing import Any

from bridge.errors import BridgeError, InputError
from bridge.extras import require_module, switch_off_telemetry
from bridge.importers.huggingface import hub
from bridge.importers.huggingface.checkpoint import Checkpoint, load_checkpoint
from bridge.importers.huggingface.timm_backbone import without_timm
from bridge.ir import Model
from bridge.reads import note_read

# transformers takes a failed request for an absent file, so these are looked for before it loads.
_TOKENIZER_FILES = ("special_tokens_map.json", "added_tokens.json", "chat_template.jinja")


class Unusable(InputError):
    """Why a part of a repository cannot be used. A bundle may carry this, so it has no path."""


@contextmanager
def quiet(library: Any) -> Iterator[None]:
    """Silences transformers or diffusers."""
    logging = library.utils.logging
    verbosity, had_bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield
    finally:
        logging.set_verbosity(verbosity)
        if had_bars:
            logging.enable_progress_bar()


class Repository:
    def __init__(self, name: str, trust_code: bool) -> None:
        self.name, self.place, self._trust_code = name, hub.HubName.of(name), trust_code
        self._folder = "" if self.place.is_file else self.place.path

    @contextmanager
    def reading(self, what: str) -> Iterator[Any]:
        """Gives transformers, kept quiet. Its errors have no common base."""
        switch_off_telemetry()
        transformers = require_module("transformers", "A Hugging Face model")
        try:
            with quiet(transformers):
                yield transformers
        except BridgeError:
            raise
        except Exception as error:
            raise Unusable(f"transformers cannot read {what} ({type(error).__name__}).") from error

    def load(self, loader: Any, what: str, **settings: Any) -> Any:
        """Calls `from_pretrained` of a class, or of transformers' class of that name."""
        settings |= {"revision": self.place.revision, "subfolder": self._folder}
        with self.reading(what) as transformers:
            kind = getattr(transformers, loader) if isinstance(loader, str) else loader
            name = self.place.repository
            return kind.from_pretrained(name, trust_remote_code=self._trust_code, **settings)

    def find(self, file: str, is_optional: bool = False) -> Path | None:
        """A file of the model, or None if it has no such file.

        Offline, an optional file is absent if the cache lacks it.
        """
        path = str(PurePosixPath(self._folder, file))
        if os.path.isdir(self.place.repository):
            return local if (local := Path(self.place.repository, path)).is_file() else None
        place = replace(self.place, path=path)
        if not (self.place.is_file and hub.is_offline()):
            return hub.find(place, is_optional)
        try:
            return hub.find(place, is_optional or not hub.has_downloaded(place))
        except InputError as error:  # a single file converts without its task
            raise Unusable(str(error)) from error

    def json(self, file: str, is_optional: bool = False) -> Any:
        """A file's content, or an empty dict if there is no such file."""
        if (path := self.find(file, is_optional)) is None:
            return {}
        note_read(path)
        with self.reading(f"its {file}"):
            return json.loads(path.read_bytes())

    @cached_property
    def config(self) -> Any:
        return self.load("AutoConfig", "its config.json")

    @cached_property
    def checkpoint(self) -> Checkpoint:
        try:
            with self.reading("its model") as transformers:
                return self.read_checkpoint(transformers)
        except Unusable as error:
            raise self._explained(error.__cause__) from error

    def read_checkpoint(self, transformers: Any) -> Checkpoint:
        load = partial(self.load, what="its model", dtype="float32", output_loading_info=True)
        config = self.config
        load = partial(load, **without_timm(transformers, config))
        self.find("generation_config.json", is_optional=True)
        if file := self.find("config.json"):
            note_read(file.parent)
        modules = self.json("modules.json", is_optional=True)
        is_pooled = any(module["type"].endswith(".Pooling") for module in modules)
        return load_checkpoint(transformers, config, load, is_pooled)

    def _explained(self, error: BaseException | None) -> InputError:
        return self.place.explained(error, f"transformers cannot load {self.place.repository}")

    def finished(self, model: Model) -> Model:
        """The imported model, with what the files know and the module does not."""
        return model

    @property
    def class_name(self) -> str:
        """The class of the loaded model, or else the one that config.json names."""
        if loaded := vars(self).get("checkpoint"):
            return type(loaded.model).__name__
        return str(next(iter(self.config.architectures or ()), ""))

    @cached_property
    def tokenizer(self) -> Any:
        self.find("tokenizer_config.json")
        has_json, *_ = [self.find(file, True) for file in ("tokenizer.json", *_TOKENIZER_FILES)]
        tokenizer = self.load("AutoTokenizer", "its tokenizer")
        # Without its files, transformers makes a tokenizer that knows little but special tokens.
        names = sorted({*tokenizer.vocab_files_names.values()} - {"tokenizer_config.json"})
        if not (has_json or any(self.find(name, is_optional=True) for name in names)):
            raise Unusable("it has no tokenizer. Save one beside it, and convert again.")
        return tokenizer

    @cached_property
    def processor(self) -> dict[str, Any]:
        """The processor's settings as plain data, since running one takes more packages."""
        read = partial(self.json, is_optional=True)
        both = read("processor_config.json") | read("preprocessor_config.json")
        return {**both.get("feature_extractor", {}), **both.get("image_processor", {}), **both}
