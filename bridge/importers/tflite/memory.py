"""A model's variables and state tensors, during one pass over its layers."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from typing import Any

from bridge.importers.handlers import Session, note_assumption
from bridge.importers.variables import free_name
from bridge.ir import Origin, Value

First = tuple[str, Value]


class Memory:
    """Variables, each with a name and a first value. The `kept` ones come from the last run."""

    def __init__(self, session: Session, kept: Mapping[Hashable, First]) -> None:
        self.kept = kept
        before = session.variables.before(dict(kept.values()))
        self.values = {key: before[name] for key, (name, _) in kept.items()}
        self.initializing = False
        # An LSTM alone makes no state: as a rule it stands for a layer that starts afresh.
        self.has_state = False
        self._session = session
        self._declared = dict(kept)
        self._written = dict.fromkeys(kept)

    def declare(self, key: Hashable, name: str, first: Value) -> None:
        if key not in self._written:
            taken = [other for at, (other, _) in self._declared.items() if at != key]
            self._declared[key], self.values[key] = (free_name(name, taken), first), first

    def write(self, key: Hashable, value: Value) -> None:
        self._written[key], self.values[key] = None, value

    def packed(self, values: Sequence[Any]) -> list[Any]:
        """These values, and then the variables'."""
        return [*values, *(self.values[key] for key in self.kept)]

    def unpacked(self, values: Sequence[Any]) -> Sequence[Any]:
        """Undoes `packed`, and sets the variables."""
        count = len(values) - len(self.kept)
        self.values.update(zip(self.kept, values[count:], strict=True))
        return values[:count]

    def finish(self) -> Memory | None:
        """The memory for another pass, if this one has changed a variable that it did not keep."""
        session = self._session
        if self.has_state and len(self._written) > len(self.kept):
            return Memory(session, {key: self._declared[key] for key in self._written})
        if self._written and not self.has_state:
            note_assumption(
                "Recurrent state starts from zero at each run, as after reset_all_variables()."
            )
        for key, (name, _) in self.kept.items():
            session.attempt(Origin(name, "state"), session.variables.after, name, self.values[key])
        return None
