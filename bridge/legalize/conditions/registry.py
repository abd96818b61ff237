"""How a condition is declared."""

import inspect
import typing
from collections.abc import Callable
from typing import Any, TypeVar

from bridge.ir import Node
from bridge.ir.op import AnyOp, camel_case
from bridge.ir.shapes.dim import Undecided
from bridge.legalize.ranges import Ranges

F = TypeVar("F", bound=Callable[..., object])

CONDITIONS: dict[str, "FaultCondition"] = {}


class FaultCondition:
    """A named test of one node, which a profile's faults refer to."""

    def __init__(self, test: Callable[..., object], text: str) -> None:
        self.name = camel_case(test.__name__)
        self.text = text
        self.setting_type = typing.get_type_hints(test).get("setting")
        self._test = test
        self.parameters = tuple(inspect.signature(test).parameters)

    def applies_to(self, op: AnyOp) -> bool:
        return set(self.parameters) <= {"node", "neighbours", "ranges", "setting", *op.annotations}

    def holds(self, node: Node, ranges: Ranges, setting: Any, neighbours: object = None) -> bool:
        """A condition without a setting of its own takes true, or false to negate it."""
        known = dict(node.args, node=node, neighbours=neighbours, ranges=ranges, setting=setting)
        try:
            found = bool(self._test(*(known[name] for name in self.parameters)))
        except Undecided:  # so it holds at some sizes, for all that is known
            return True
        return found if self.setting_type else found == setting

    def describe(self, setting: Any) -> str:
        if self.setting_type == list[str]:
            setting = " or ".join(setting)
        return self.text.format(setting) if self.setting_type else self.text


def condition(text: str) -> Callable[[F], F]:
    """Declare a condition, which profiles know by the function's name in camel case.

    The function names the arguments of the node that it wants. It may also ask for `node`, for
    `ranges`, for `neighbours`, and for the profile's `setting`, which `{}` in `text` stands for.
    It applies to the operators that have all those arguments, so it may name one just to be choosy.
    """

    def register(test: F) -> F:
        made = FaultCondition(test, text)
        assert made.name not in CONDITIONS, f"two conditions are named {made.name}"
        CONDITIONS[made.name] = made
        return test

    return register
