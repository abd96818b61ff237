"""Which nodes a loop repeats. A body lies flat in its graph, so passes need not know of it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from bridge.ir import ops
from bridge.ir.node import Node, Value


class Bodies:
    """The loop bodies among some nodes, which are given operands first."""

    def __init__(self, nodes: Iterable[Node]) -> None:
        self._open: dict[Node, frozenset[int]] = {}
        self._bodies: defaultdict[int, list[Node]] = defaultdict(list)
        for node in nodes:
            if not self._open and node.op is not ops.carried:
                continue
            loops = {n for x in node.operands for n in self._open.get(x.node, ())}
            if node.op is ops.carried:
                loops.add(node.args["loop"])
            elif node.op is ops.loop:
                loops.discard(node.operands[0].node.args["loop"])
            if loops:
                self._open[node] = frozenset(loops)
                if node.op is not ops.carried:
                    self._bodies[max(loops)].append(node)

    def __contains__(self, node: Node) -> bool:
        return node in self._open

    def of(self, state: Sequence[Value]) -> list[Node]:
        """One step of the loop that carries this, without the bodies of loops inside it."""
        return self._bodies[state[0].node.args["loop"]]

    def within(self, state: Sequence[Value]) -> dict[Node, None]:
        """The nodes of one step, the `carried` ones, and all that the loops inside hold."""
        loops = (node for node in self.of(state) if node.op is ops.loop)
        inner = (node for loop in loops for node in self.within(loop.args["before"]))
        return dict.fromkeys([*(x.node for x in state), *self.of(state), *inner])
