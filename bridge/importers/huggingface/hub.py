"""Sources on the Hugging Face Hub, named as hf:OWNER/NAME[@REVISION][/PATH]."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import unquote

from bridge.errors import InputError, UsageError
from bridge.extras import require_module, switch_off_telemetry

PREFIX = "hf:"
_NAME = re.compile(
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
_OWN_CODE = (
    "it has its own code, which loading would run. "
    "If you trust it, add --trust-code (in Python: trust_code=True)."
)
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
        found = _NAME.fullmatch(text)
        path = PurePosixPath((found and found["path"]) or "")
        if not found or (found["revision"] and found["last_revision"]) or _leaves(path):
            raise UsageError(f"{source} is not hf:OWNER/NAME, with an optional @REVISION and /PATH")
        revision = found["revision"] or found["last_revision"]
        return HubName(found["repository"], revision and unquote(revision), "/".join(path.parts))

    @property
    def is_file(self) -> bool:
        return PurePosixPath(self.path).suffix.lower() in _FILES

    def explained(self, error: BaseException | None, general: str) -> InputError:
        """What to do about a failure. `general` begins the message for one of no known kind."""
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
        reason = str(error).strip().replace(":\n", ": ").partition("\n")[0]
        if "does not appear to have a file named" in reason and not os.path.isdir(name):
            reason += f" For a model in another format, name its file: hf:{name}/onnx/model.onnx."
        if "trust_remote_code" in str(error):
            reason = _OWN_CODE
        known = (text for kind, text in explanations.items() if kind in kinds)
        return InputError(next(known, f"{general}: {reason}"))


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__cause__ or error.__context__


def _leaves(path: PurePosixPath) -> bool:
    return path.is_absolute() or ".." in path.parts


def _client() -> Any:
    switch_off_telemetry()
    return require_module("huggingface_hub", "A Hugging Face model")


def is_offline() -> bool:
    return bool(_client().constants.HF_HUB_OFFLINE)


def has_downloaded(name: HubName) -> bool:
    """Whether the client has fetched files of a repository, one by one.

    Otherwise its place in the cache was filled by hand, and is whole as a folder is.
    """
    folder = f"models--{name.repository.replace('/', '--')}"
    return Path(_client().constants.HF_HUB_CACHE, folder, "blobs").is_dir()


def _why_unreached() -> str:
    if is_offline():
        return "HF_HUB_OFFLINE keeps this machine offline. Unset it."
    return "the Hub cannot be reached or refuses it. Check whether this machine is offline."


@cache
def download(name: HubName) -> Path:
    """A file, in the Hub's own cache."""
    client = _client()
    try:
        path = Path(client.hf_hub_download(name.repository, name.path, revision=name.revision))
    except Exception as error:  # the client's errors and its HTTP library's have no common base
        raise name.explained(error, f"cannot download {name.path} of {name.repository}") from error
    # The files that go with this one come from the same commit, which names the cache's folder.
    commit = path.parents[len(PurePosixPath(name.path).parts) - 1].name
    _downloaded[path] = replace(name, revision=commit)
    return path


def find(name: HubName, trusts_the_cache: bool) -> Path | None:
    """A file, or None if the repository has none. A failure to find that out is an error.

    With `trusts_the_cache`, what the cache lacks counts as absent while HF_HUB_OFFLINE is set.
    """
    try:
        return download(name)
    except InputError as error:
        if _is_absent(name, error) or (trusts_the_cache and is_offline()):
            return None
        raise InputError(
            f"cannot tell whether {name.repository} has a {name.path}, which would change its "
            f"results: {_why_unreached()} Or name a folder that has all of the model's files."
        ) from error


def _is_absent(name: HubName, error: InputError) -> bool:
    """Whether the Hub says so now, or said so before."""
    client, repository, revision = _client(), name.repository, name.revision
    codes = {getattr(getattr(x, "response", None), "status_code", 0) for x in _causes(error)}
    cached = client.try_to_load_from_cache(repository, name.path, revision=revision)
    if cached is client._CACHED_NO_EXIST or 404 in codes:
        return True
    # Newer clients keep the list of files of a repository that was downloaded whole.
    with suppress(Exception):
        files = client.get_cached_repo_tree(repository, revision=revision)
        return all(file.path != name.path for file in files)
    return False


def download_from_root(model: Path, file: str) -> None:
    """If a model's file came from the Hub, get this one too, if it is there."""
    if name := _downloaded.get(model):
        find(replace(name, path=file), trusts_the_cache=True)


def download_beside(model: Path, location: str) -> None:
    """If a model's file came from the Hub, get a file that it names."""
    if (name := _downloaded.get(model)) and not _leaves(PurePosixPath(location)):
        path = str(PurePosixPath(name.path).parent / location)
        download(replace(name, path=path))
