"""A module's methods as components, which share its weights but none of its state."""

from collections.abc import Mapping
from itertools import permutations
from typing import Any

import torch

from bridge.errors import Problem, UnsupportedModelError
from bridge.importers.options import ImportOptions
from bridge.importers.torch.capture.python_state import as_later_call
from bridge.importers.torch.capture.state import carrying
from bridge.importers.torch.loading.sources import ModuleSource, stand_ins

Method = tuple[ModuleSource, ImportOptions]


def check_independent(methods: Mapping[str, Method]) -> None:
    """Refuses methods of which one reads what another has changed. They have been traced."""
    for writer, reader in permutations(methods, 2):
        changed = sorted(methods[writer][0].changed)
        if changed and not _is_unaffected(methods[reader], methods[writer]):
            reason = f"{writer} changes it, and the results of {reader} depend on that"
            advice = f"Return it from {writer}, and pass it to {reader}."
            problem = Problem(", ".join(changed), "attribute", reason, advice)
            raise UnsupportedModelError("the components cannot be imported", [problem])


def _is_unaffected(reader: Method, writer: Method) -> bool:
    module, state = reader[0].module, dict.fromkeys(reader[0].changed | writer[0].changed)

    def call(method: Method) -> dict[str, Any]:
        torch.default_generator.manual_seed(0)
        return method[0].forward(stand_ins(*method, {}))

    def read() -> dict[str, Any]:
        with carrying(module, state):
            return {name: torch.as_tensor(x).clone() for name, x in call(reader).items()}

    try:
        with torch.no_grad(), torch.random.fork_rng(devices=[]), carrying(module, state):
            alone, after = read(), as_later_call(module, (), lambda: call(writer), read)
            torch.testing.assert_close(after, alone, rtol=0, atol=0, equal_nan=True)
    except Exception:  # What keeps changing is replaced by a value that fails wherever it is read.
        return False
    return True
