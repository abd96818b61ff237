"""The files around a Hugging Face model's weights."""

from __future__ import annotations

import json
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path, PurePosixPath
from typing import Any

from bridge.errors import BridgeError, InputError
from bridge.extras import require_module, switch_off_telemetry
from bridge.importers.huggingface.hub import PREFIX, HubName, find, quietly
from bridge.importers.options import ImportOptions
from bridge.reads import note_read

_log = logging.getLogger(__name__)
# transformers asks for these whenever it loads their part, so a cache that it filled has them.
# It also takes a failed request for an absent file, so each is looked for before it loads.
_TOKENIZER_FILES = ("special_tokens_map.json", "added_tokens.json", "chat_template.jinja")
_OPTIONAL = (
    *_TOKENIZER_FILES, "tokenizer.json", "generation_config.json", "processor_config.json",
    "preprocessor_config.json",
)  # fmt: skip


class Unreadable(InputError):
    """A bundle may carry this message, so it has no path."""


@dataclass(frozen=True)
class Repository:
    place: HubName
    options: ImportOptions

    @staticmethod
    def of(source: Any, options: ImportOptions) -> Repository | None:
        """The source's own, or that which a transformers model was loaded from."""
        if isinstance(source, str | os.PathLike):
            name = os.fspath(source)
            is_folder = (
                Path(name, "config.json").is_file() and not Path(name, "model.json").is_file()
            )
            if not (is_folder or (name.startswith(PREFIX) and not os.path.exists(name))):
                return None
        elif not (name := getattr(source, "name_or_path", "")):
            return None
        switch_off_telemetry()
        if find_spec("transformers") is None:
            raise Unreadable(
                "reading its settings needs transformers. Install that, and convert again."
            )
        return Repository(HubName.of(name), options)

    @contextmanager
    def reading(self, what: str) -> Iterator[Any]:
        """Gives transformers, whose errors have no common base."""
        transformers = require_module("transformers", "A Hugging Face model")
        try:
            with quietly(transformers.utils.logging):
                yield transformers
        except BridgeError:
            raise
        except Exception as error:
            _log.debug("Cannot read %s: %s", what, error)
            raise Unreadable(
                f"transformers cannot read {what} ({type(error).__name__})."
            ) from error

    @property
    def _where(self) -> dict[str, Any]:
        folder = "" if self.place.is_file else self.place.path
        return {"revision": self.place.revision, "subfolder": folder}

    def load(self, loader: str, what: str, **settings: Any) -> Any:
        """What one of transformers' Auto classes makes of it."""
        settings |= {"trust_remote_code": self.options.trust_code, **self._where}
        with self.reading(what) as transformers:
            return getattr(transformers, loader).from_pretrained(self.place.repository, **settings)

    @cached_property
    def config(self) -> Any:
        return self.load("AutoConfig", "its config.json")

    @cached_property
    def tokenizer(self) -> Any:
        for file in ("tokenizer_config.json", *_TOKENIZER_FILES):
            self.find(file)
        has_json = self.find("tokenizer.json")
        tokenizer = self.load("AutoTokenizer", "its tokenizer")
        # Without its files, transformers makes a tokenizer that knows little but special tokens.
        names = sorted({*tokenizer.vocab_files_names.values()} - {"tokenizer_config.json"})
        if not (has_json or any(self.find(name, is_optional=True) for name in names)):
            raise Unreadable("it has no tokenizer. Save one beside it, and convert again.")
        return tokenizer

    def find(self, file: str, is_optional: bool = False) -> Path | None:
        """A file of the model, or None if it has no such file."""
        path = str(PurePosixPath(self._where["subfolder"], file))
        if os.path.isdir(self.place.repository):
            return local if (local := Path(self.place.repository, path)).is_file() else None
        # Offline, a single file's repository is what the cache has of it.
        trusts_the_cache = is_optional or file in _OPTIONAL or self.place.is_file
        return find(replace(self.place, path=path), trusts_the_cache)

    def json(self, file: str, is_optional: bool = False) -> Any:
        """A file's content, or an empty dict if there is no such file."""
        if (path := self.find(file, is_optional)) is None:
            return {}
        note_read(path)
        with self.reading(f"its {file}"):
            return json.loads(path.read_bytes())

    @cached_property
    def processor(self) -> dict[str, Any]:
        both = self.json("processor_config.json") | self.json("preprocessor_config.json")
        return {**both.get("feature_extractor", {}), **both.get("image_processor", {}), **both}
