"""The files of a model that has several graphs, in a format that holds one."""

import re
from collections.abc import Iterable
from pathlib import Path


def graph_paths(graphs: Iterable[str], path: Path) -> dict[str, Path]:
    """The first graph is at `path`. The others' names differ on any file system."""
    first, *others = graphs
    paths = {first: path}
    for name in others:
        stem = f"{path.stem}.{re.sub(r'[^A-Za-z0-9_-]', '_', name)[:64]}"
        # The first graph's twin with variables has that name in OpenVINO IR.
        taken = [f"{path.stem}.stateful", *(file.stem for file in paths.values())]
        while stem.lower() in map(str.lower, taken):
            stem += "_"
        paths[name] = path.with_stem(stem)
    return paths
