"""The files around a Hugging Face model's weights."""

from __future__ import annotations

import json
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from bridge.errors import BridgeError, InputError
from bridge.extras import require_module, switch_off_telemetry
from bridge.importers.hub import PREFIX, HubName, quietly
from bridge.importers.options import ImportOptions
from bridge.reads import note_read

_log = logging.getLogger(__name__)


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
        tokenizer = self.load("AutoTokenizer", "its tokenizer")
        # Without its files, transformers makes a tokenizer that knows little but special tokens.
        names = {"tokenizer.json", *tokenizer.vocab_files_names.values()}
        if not any(map(self._find, sorted(names - {"tokenizer_config.json"}))):
            raise Unreadable("it has no tokenizer. Save one beside it, and convert again.")
        return tokenizer

    def _find(self, file: str) -> Path | None:
        with self.reading(f"its {file}") as transformers:
            try:
                found = transformers.utils.cached_file(self.place.repository, file, **self._where)
            except OSError:
                return None
        return Path(found) if found else None

    def json(self, file: str) -> Any:
        """A file's content, or an empty dict if there is no such file."""
        if (path := self._find(file)) is None:
            return {}
        note_read(path)
        with self.reading(f"its {file}"):
            return json.loads(path.read_bytes())

    @cached_property
    def processor(self) -> dict[str, Any]:
        both = self.json("processor_config.json") | self.json("preprocessor_config.json")
        return {**both.get("feature_extractor", {}), **both.get("image_processor", {}), **both}
