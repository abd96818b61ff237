"""Replaces recognised steps: a run over a whole sequence by lstm or gru, any other by a cell."""

from collections.abc import Callable, Sequence
from functools import cache

from bridge.ir import Graph, Node, Value, ops, rebuild
from bridge.ir.folding import as_constant
from bridge.ir.graph import Replacement
from bridge.ir.matching import eliminate_common_subexpressions, unreshaped
from bridge.ir.node import Args
from bridge.ir.shapes.dim import is_dynamic, same
from bridge.lower import shapes
from bridge.optimize.peephole import Accepts
from bridge.optimize.recurrence.cells import Cell, CellWeights, find_cell

Chain = Sequence[Cell]


def fuse_recurrences(graph: Graph, accepts: Accepts) -> Graph:
    """A target without recurrent operators keeps the steps, which it would only get back."""
    if not any(find_cell(node.output) for node in graph.nodes if node.op in (ops.add, ops.mul)):
        return graph
    # Each iteration has sliced the weights anew.
    graph = eliminate_common_subexpressions(graph)
    cells = [cell for node in graph.nodes if (cell := find_cell(node.output))]
    if not all(accepts(_plain_step(cell)) for cell in {c.form: c for c in cells}.values()):
        return graph
    return _without_unread_sequences(rebuild(graph, _Fuser(cells).visit))


def _plain_step(cell: Cell) -> Node:
    """A step as the target will see it, once its weights are folded."""
    arguments = cell.form.arguments()
    folded = {name: as_constant(x) for name, x in arguments.items() if isinstance(x, Value)}
    return _cell_node(cell, lambda x: x, arguments | folded)


def _cell_node(cell: Cell, new: Callable[[Value], Value], arguments: Args) -> Node:
    names = ("input", "hidden_state", "cell_state")
    operands = zip(names, map(new, (cell.input, *cell.before)), strict=False)
    return (ops.lstm_cell if cell.form.is_lstm else ops.gru_cell).node(dict(operands, **arguments))


def _frame(x: Value) -> tuple[Value, int] | None:
    """The [steps, batch, features] sequence that x is one step of, and which step."""
    part = unreshaped(x)
    node, args = part.node, part.node.args
    if node.op not in (ops.slice, ops.split) or not same(args["input"].shape[1:], x.shape):
        return None
    if is_dynamic(args["input"].shape[0]) or part.shape[0] != 1:
        return None
    start = args["starts"][0] if node.op is ops.slice else sum(args["splits"][: part.index])
    return args["input"], start


def _chains(cells: Sequence[Cell]) -> list[Chain]:
    """The runs of cells that pass their states on and read each step of one sequence in order."""
    following = {(cell.form, cell.before, _frame(cell.input)): cell for cell in cells}
    chains: list[Chain] = []
    for first in cells:
        frame = _frame(first.input)
        if frame is None or frame[1] != 0:
            continue
        chain = [first]
        while cell := following.get((first.form, chain[-1].after, (frame[0], len(chain)))):
            chain.append(cell)
        if len(chain) == frame[0].shape[0]:
            chains.append(chain)
    return chains


class _Fuser:
    def __init__(self, cells: Sequence[Cell]) -> None:
        self._cells = {state: cell for cell in cells for state in cell.after}
        self._places = {c: (chain, t) for chain in _chains(cells) for t, c in enumerate(chain)}
        self._new: dict[Value, Value] = {}
        self._made: dict[Cell, tuple[Value, ...]] = {}
        self._arguments = cache(CellWeights.arguments)

    def visit(self, node: Node, args: Args) -> Replacement:
        fused = self._stacked(node) if node.op is ops.concat else self._state(node.output)
        outputs = (fused,) if fused else node.with_args(args).outputs
        self._new.update(zip(node.outputs, outputs, strict=True))
        return outputs

    def _state(self, state: Value) -> Value | None:
        if (cell := self._cells.get(state)) is None:
            return None
        which = cell.after.index(state)
        if cell not in self._places:
            return self._step(cell)[which]
        chain, time = self._places[cell]
        results = self._run(chain)
        if time == len(chain) - 1:
            return shapes.reshape(results[which], state.shape)
        # The operator does not give an LSTM's cell state on the way, so that stays decomposed.
        return None if which else shapes.reshape(shapes.select(results[-1], 0, time), state.shape)

    def _stacked(self, concat: Node) -> Value | None:
        """The whole sequence, where its steps are being put together again."""
        states = [unreshaped(value) for value in concat.operands]
        cell = self._cells.get(states[0])
        chain = self._places[cell][0] if cell in self._places else ()
        if concat.args["axis"] != 0 or states != [cell.after[0] for cell in chain]:
            return None
        return shapes.reshape(self._run(chain)[-1], concat.output.shape)

    def _step(self, cell: Cell) -> tuple[Value, ...]:
        if cell not in self._made:
            node = _cell_node(cell, self._new.__getitem__, self._arguments(cell.form))
            self._made[cell] = node.outputs
        return self._made[cell]

    def _run(self, chain: Chain) -> tuple[Value, ...]:
        first = chain[0]
        if first not in self._made:
            frames = self._new[unreshaped(first.input).node.args["input"]]
            self._made[first] = first.form.over(frames, [self._new[x] for x in first.before], True)
        return self._made[first]


def _without_unread_sequences(graph: Graph) -> Graph:
    def visit(node: Node, args: Args) -> Replacement:
        unread = node.args.get("return_sequence") and not graph.use_counts[node.outputs[-1]]
        if not unread:
            return None
        return (*node.with_args({**args, "return_sequence": False}).outputs, node.outputs[-1])

    return rebuild(graph, visit)
