"""Seeded random calls of GRU, LSTM and their cells."""

from bridge.ir import ops
from tests.legalize.random_nodes import Case


class RecurrentCase(Case):
    def _arguments(self, op):
        is_lstm = op in (ops.lstm, ops.lstm_cell)
        steps, batch, features, size = self.ints(4, 1, 3)
        layout = self.pick(["iofg", "ifgo"] if is_lstm else ["zrn", "rzn"])
        direction = self.pick(["forward", "backward", "both"])
        sides = [1 + (direction == "both")] if "steps" in op.annotations else []
        rows, state = [*sides, len(layout) * size], [*sides, batch, size]
        unusual = [self.pick(["relu", "sigmoid", "tanh"]) for _ in layout[1:]]
        choices = {
            "input": lambda: self._small([steps] * len(sides) + [batch, features], 0),
            "weight": lambda: self._small([*rows, features]),
            "recurrent_weight": lambda: self._small([*rows, size]),
            "bias": lambda: self._maybe(rows),
            "recurrent_bias": lambda: self._maybe(rows),
            "peephole_weight": lambda: self._maybe([*sides, 3 * size]),
            "hidden_state": lambda: self._small(state, 0),
            "cell_state": lambda: self._small(state, 0),
            "initial_hidden_state": lambda: self._maybe(state),
            "initial_cell_state": lambda: self._maybe(state),
            "steps": lambda: steps,
            "hidden_size": lambda: size,
            "layout": lambda: layout,
            "direction": lambda: direction,
            "activations": lambda: self.pick([op.defaults["activations"], unusual]),
            "reset_after": lambda: self.chance(0.5),
            "return_sequence": lambda: self.chance(0.5),
        }
        return {name: choices[name]() for name in op.annotations}

    def _small(self, shape, constant=0.7):
        data = self.rng.uniform(-0.7, 0.7, shape)
        for special in () if constant else self.specials:
            data[self.rng.random(shape) < 0.04] = special
        return self.value(data, self.dtype, constant)

    def _maybe(self, shape):
        return self._small(shape) if self.chance(0.5) else None
