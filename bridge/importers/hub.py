"""Sources on the Hugging Face Hub, named as hf:OWNER/NAME[@REVISION][/PATH]."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import unquote

from bridge.errors import InputError, UsageError
from bridge.extras import require_module, switch_off_telemetry

PREFIX = "hf:"
_SPELLING = re.compile(
    r"(?://)?(?P<repository>[\w.-]+(?:/[\w.-]+)?)"
    r"(?:@(?P<revision>refs/(?:pr|convert)/[^/:@]+|[^/:@]+))?"
    r"(?:[/:](?P<path>[^@]*))?"
    r"(?:@(?P<last_revision>[^@]+))?"
)
# A path that ends otherwise is a folder.
_FILES = frozenset({
    ".bin", ".gguf", ".h5", ".json", ".keras", ".onnx", ".pb", ".pt", ".pt2", ".pth",
    ".safetensors", ".tflite",
})  # fmt: skip
_downloaded: dict[Path, HubName] = {}


@dataclass(frozen=True)
class HubName:
    repository: str
    revision: str | None = None
    path: str = ""

    @staticmethod
    def of(source: str) -> HubName:
        text = source.removeprefix(PREFIX)
        if os.path.isdir(text):  # transformers takes a folder in place of a name
            return HubName(text)
        found = _SPELLING.fullmatch(text)
        path = PurePosixPath((found and found["path"]) or "")
        if not found or (found["revision"] and found["last_revision"]) or _leaves(path):
            raise UsageError(f"{source} is not hf:OWNER/NAME, with an optional @REVISION and /PATH")
        revision = found["revision"] or found["last_revision"]
        return HubName(found["repository"], revision and unquote(revision), "/".join(path.parts))

    @property
    def is_file(self) -> bool:
        return PurePosixPath(self.path).suffix.lower() in _FILES

    def explained(self, error: BaseException | None) -> InputError | None:
        """What to do about a failure, if it began with the Hub or the way to it."""
        kinds = set()
        while error is not None:
            kinds.add(type(error).__name__)
            error = error.__cause__ or error.__context__
        name, log_in = self.repository, "log in with `hf auth login`, or set HF_TOKEN"
        explanations = {
            "GatedRepoError": f"{name} is gated. Accept its terms on its page on the Hub, and then "
            f"{log_in}.",
            "RevisionNotFoundError": f"{name} has no branch, tag or commit {self.revision!r}",
            "RepositoryNotFoundError": f"the Hub has no model {name}. If it is private, {log_in}.",
            "LocalEntryNotFoundError": f"{name} has not been downloaded, and {_why_unreached()} "
            "Or name a local copy of the model.",
        }
        if self.is_file:
            missing = f"{name} has no file {self.path}"
            explanations |= {"EntryNotFoundError": missing, "RemoteEntryNotFoundError": missing}
        return next(
            (InputError(text) for kind, text in explanations.items() if kind in kinds), None
        )


def _leaves(path: PurePosixPath) -> bool:
    return path.is_absolute() or ".." in path.parts


def _why_unreached() -> str:
    if require_module("huggingface_hub", "A Hugging Face model").constants.HF_HUB_OFFLINE:
        return "HF_HUB_OFFLINE keeps this machine offline. Unset it."
    return "the Hub cannot be reached or refuses it. Check whether this machine is offline."


@cache
def download(name: HubName) -> Path:
    """A file, in the Hub's own cache."""
    switch_off_telemetry()
    client = require_module("huggingface_hub", "A Hugging Face model")
    try:
        path = Path(client.hf_hub_download(name.repository, name.path, revision=name.revision))
    except Exception as error:  # the client's errors and its HTTP library's have no common base
        reason = str(error).strip().partition("\n")[0]
        general = InputError(f"cannot download {name.path} of {name.repository}: {reason}")
        raise name.explained(error) or general from error
    _downloaded[path] = name
    return path


def download_from_root(model: Path, file: str) -> None:
    """If a model's file came from the Hub, get this one of the same commit too, if it is there."""
    if name := _downloaded.get(model):
        with suppress(InputError):
            download(replace(name, revision=_commit(model, name), path=file))


def _commit(model: Path, name: HubName) -> str:
    return model.parents[len(PurePosixPath(name.path).parts) - 1].name


def download_beside(model: Path, location: str) -> None:
    """If a model's file came from the Hub, get a file that it names, from the same commit."""
    if (name := _downloaded.get(model)) and not _leaves(PurePosixPath(location)):
        path = str(PurePosixPath(name.path).parent / location)
        download(replace(name, revision=_commit(model, name), path=path))


@contextmanager
def quietly(logging: Any) -> Iterator[None]:
    """`logging` is transformers' module of that name."""
    verbosity, had_bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield
    finally:
        logging.set_verbosity(verbosity)
        if had_bars:
            logging.enable_progress_bar()
