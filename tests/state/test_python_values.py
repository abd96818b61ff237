"""A module that changes Python values converts only if no later call depends on them."""

import itertools
import random
from types import SimpleNamespace

import numpy as np
import pytest

import bridge
from bridge.errors import UnsupportedModelError
from tests.state.checking import check_stream, frames

torch = pytest.importorskip("torch")
EXAMPLE = {"example_inputs": (torch.ones(1, 3),)}
CALLS = 0


class Changing(torch.nn.Module):
    shared = 0

    def __init__(self, step):
        super().__init__()
        self.step, self.count, self.kept, self.empty = step, 0, None, torch.zeros(0)
        self.items, self.table, self.inner = [], {}, SimpleNamespace(count=0)
        self.array, self.ticks, self.pair = np.zeros(1), itertools.count(), [torch.zeros(1, 3)]
        self.signs, self.rng = itertools.cycle([1, 1, 1, -1]), np.random.default_rng(0)
        self.activation, self.nested = torch.exp, ({"count": 0},)
        self.eval()

    def forward(self, x):
        return self.step(self, x)


def counts(self, x):
    y, self.count = x + self.count, self.count + x.shape[0]
    return y


def changes_after_100_calls(self, x):
    self.count += 1
    return x if self.count < 100 else -x


def counts_in_an_object(self, x):
    self.inner.count += 1
    return x * self.inner.count


def counts_in_its_class(self, x):
    Changing.shared += 1
    return x * Changing.shared


def counts_in_a_global(self, x):
    global CALLS
    CALLS += 1
    return x * CALLS


def counts_in_an_array(self, x):
    self.array += 1
    return x * float(self.array[0])


def keeps_the_first_frame(self, x):
    self.kept = x if self.kept is None else self.kept
    return x - self.kept


def starts_its_state_late(self, x):
    self.kept = x if self.kept is None else self.kept + x
    return self.kept


def starts_from_an_empty_tensor(self, x):
    y, self.empty = x - self.empty if self.empty.numel() else x * 1, x
    return y


def collects_frames(self, x):
    self.items.append(x)
    return sum(self.items)


def keeps_a_tensor_in_a_list(self, x):
    self.pair[0] = self.pair[0] + x
    return self.pair[0]


def takes_turns_between_functions(self, x):
    self.activation = torch.neg if self.activation is torch.exp else torch.exp
    return self.activation(x)


def counts_inside_a_tuple(self, x):
    self.nested[0]["count"] += 1
    return x * self.nested[0]["count"]


STATEFUL = [
    takes_turns_between_functions,
    counts_inside_a_tuple,
    counts,
    changes_after_100_calls,
    counts_in_an_object,
    counts_in_its_class,
    counts_in_a_global,
    counts_in_an_array,
    keeps_the_first_frame,
    starts_its_state_late,
    starts_from_an_empty_tensor,
    collects_frames,
    keeps_a_tensor_in_a_list,
    lambda self, x: x * next(self.ticks),
    lambda self, x: x * next(self.signs),
    lambda self, x: x * self.rng.random(),
    lambda self, x: x * random.random(),
]


@pytest.mark.parametrize("step", STATEFUL)
def test_state_in_python_is_refused(step):
    module = Changing(step)
    with pytest.raises(UnsupportedModelError, match="only a tensor can be carried as state"):
        bridge.load(module, **EXAMPLE)
    assert (module.count, module.inner.count, Changing.shared, CALLS, *module.array) == (0,) * 5
    assert module.kept is None and not module.items and not module.pair[0].any()


def caches_a_grid(self, x):
    if getattr(self, "shape", None) != x.shape:
        self.empty, self.shape = torch.arange(x.shape[1]) + 0.5, x.shape
    return x + self.empty


def caches_by_key(self, x):
    return x * self.table.setdefault("scale", torch.arange(3.0).exp())


def only_logs(self, x):
    self.count += 1
    self.items.append(x)
    self.kept = self.table["last"] = x.tanh()
    table = torch.arange(30_000, dtype=torch.float64).sqrt().float().view(3, -1)
    return self.kept @ table


@pytest.mark.parametrize("options", [EXAMPLE, {"shapes": {"x": ["n", 3]}}], ids=["fixed", "any"])
@pytest.mark.parametrize("step", [caches_a_grid, caches_by_key, only_logs])
def test_a_cache_or_a_log_converts_and_the_module_still_runs(step, options, tmp_path):
    module, x = Changing(step), torch.randn(1, 3)
    names = set(vars(module))
    path = bridge.convert(module, tmp_path, "onnxruntime", **options).path
    assert set(vars(module)) == names and not (module.table or module.items or module.count)
    y = module(x)
    assert type(y) is torch.Tensor
    np.testing.assert_allclose(bridge.run(path, {"x": x.numpy()})["output"], y, 1e-5, 1e-4)


def test_a_module_with_a_log_can_be_cut_at_a_layer():
    tanh = lambda x: torch.from_numpy(x).tanh()  # noqa: E731
    check_stream(Changing(only_logs), frames(1, 3), tanh, outputs=["tanh"], **EXAMPLE)


@pytest.mark.parametrize("reach", [lambda x: x, lambda x: x.detach()[0]])
def test_a_write_on_the_first_call_only_is_refused(reach):
    class Rescaling(torch.nn.Linear):
        is_rescaled = False

        def forward(self, x):
            if not self.is_rescaled:
                with torch.no_grad():
                    reach(self.weight).div_(2)
                self.is_rescaled = True
            return super().forward(x)

    with pytest.raises(bridge.BridgeError, match="changes it as it runs"):
        bridge.load(Rescaling(2, 2).eval(), example_inputs=(torch.ones(1, 2),))
