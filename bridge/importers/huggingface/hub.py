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
        kinds = {type(cause).__name__ for cause in _causes(error)}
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


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__cause__ or error.__context__


def _leaves(path: PurePosixPath) -> bool:
    return path.is_absolute() or ".." in path.parts


def _client() -> Any:
    switch_off_telemetry()
    return require_module("huggingface_hub", "A Hugging Face model")


def _why_unreached() -> str:
    if _client().constants.HF_HUB_OFFLINE:
        return "HF_HUB_OFFLINE keeps this machine offline. Unset it."
    return "the Hub cannot be reached or refuses it. Check whether this machine is offline."


@cache
def download(name: HubName) -> Path:
    """A file, in the Hub's own cache."""
    client = _client()
    try:
        path = Path(client.hf_hub_download(name.repository, name.path, revision=name.revision))
    except Exception as error:  # the client's errors and its HTTP library's have no common base
        reason = str(error).strip().partition("\n")[0]
        general = InputError(f"cannot download {name.path} of {name.repository}: {reason}")
        raise name.explained(error) or general from error
    _downloaded[path] = name
    return path


def find(name: HubName, trusts_the_cache: bool) -> Path | None:
    """A file, or None if the repository has none. A failure to find that out is an error.

    With `trusts_the_cache`, what the cache lacks counts as absent while HF_HUB_OFFLINE is set.
    """
    try:
        return download(name)
    except InputError as error:
        if _is_absent(name, error) or (trusts_the_cache and _client().constants.HF_HUB_OFFLINE):
            return None
        raise InputError(
            f"cannot tell whether {name.repository} has a {name.path}, which would change its "
            f"results: {_why_unreached()} Or name a folder that has all of the model's files."
        ) from error


def _is_absent(name: HubName, error: InputError) -> bool:
    """Whether the Hub says so now, or said so before."""
    client, where = _client(), {"revision": name.revision}
    responses = (getattr(cause, "response", None) for cause in _causes(error))
    if any(getattr(response, "status_code", None) == 404 for response in responses):
        return True
    if (
        client.try_to_load_from_cache(name.repository, name.path, **where)
        is client._CACHED_NO_EXIST
    ):
        return True
    # Newer clients keep the list of files of a repository that was downloaded whole.
    with suppress(Exception):
        return all(
            f.path != name.path for f in client.get_cached_repo_tree(name.repository, **where)
        )
    return False


def download_from_root(model: Path, file: str) -> None:
    """If a model's file came from the Hub, get this one of the same commit too, if it is there."""
    if name := _downloaded.get(model):
        find(replace(name, revision=_commit(model, name), path=file), trusts_the_cache=True)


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
