"""A buffer that `forward` changes becomes state."""

import pytest

import bridge
from bridge.errors import UnsupportedModelError
from tests.state.checking import check_stream, frames
from tests.web.pages import in_page

torch = pytest.importorskip("torch")
EXAMPLE = {"example_inputs": (torch.ones(1, 3),)}


class Keeping(torch.nn.Module):
    def __init__(self, step, **buffers):
        super().__init__()
        self.step = step
        for name, first in buffers.items():
            self.register_buffer(name, first)
        self.eval()

    def forward(self, x):
        return self.step(self, x)


def counting(self, x):
    self.calls += 1
    return x * self.calls


def delaying(self, x):
    y, self.older, self.old = self.older, self.old, x
    return y


def ring(self, x):
    self.rows.index_copy_(0, self.at, x)
    self.at.add_(1).remainder_(3)
    return self.rows.sum(0)


def peak(self, x):
    self.started.logical_or_(x[0, 0] < 0)
    self.top[1:] = torch.maximum(self.top, x[0])[1:]
    return self.top * self.started


MODULES = {
    "counting": lambda: Keeping(counting, calls=torch.full((1,), 5.0)),
    "delaying": lambda: Keeping(delaying, old=torch.zeros(1, 3), older=torch.ones(1, 3)),
    "ring": lambda: Keeping(ring, rows=torch.zeros(3, 3), at=torch.zeros(1, dtype=torch.int64)),
    "peak": lambda: Keeping(
        peak, top=torch.tensor([1, -torch.inf, 0]), started=torch.tensor(False)
    ),
}


def eager(module):
    return lambda x: module(torch.from_numpy(x))


@pytest.mark.parametrize("name", MODULES)
def test_a_module_streams_as_in_pytorch(name, tmp_path):
    module = MODULES[name]()
    verified = bridge.convert(module, tmp_path, "onnxruntime", verify=True, **EXAMPLE)
    assert verified.verification.steps == 8
    assert bridge.verify(module, verified.path, **EXAMPLE)
    check_stream(module, frames(1, 3), eager(module), **EXAMPLE)


@pytest.mark.parametrize("functional", [False, True])
def test_a_saved_program_streams(tmp_path, functional):
    module, path = MODULES["ring"](), tmp_path / "ring.pt2"
    program = torch.export.export(module, EXAMPLE["example_inputs"])
    torch.export.save(program.run_decompositions() if functional else program, path)
    bridge.convert(path, tmp_path / "out", "openvino", verify=True, rename={"past.at": "at"})
    model = check_stream(path, frames(1, 3), eager(module))
    assert model.state == {"present.rows": "past.rows", "present.at": "past.at"}


def test_a_page_starts_and_resets_to_the_first_values(tmp_path):
    path = bridge.convert(MODULES["counting"](), tmp_path, **EXAMPLE).path
    script = """
      const model = await open(), step = async () => (await model.run({ x: [1, 1, 1] })).output[0];
      return [await step(), await step(), await model.reset().then(step)];"""
    assert in_page(path, script) == [6, 7, 6]


def test_a_causal_convolution_takes_chunks_of_any_length(tmp_path):
    def causal(self, x):
        x = torch.cat([self.tail, x], 2)
        self.tail = x[..., -2:]
        return self.conv(x)

    inner = Keeping(causal, tail=torch.zeros(1, 2, 2))
    inner.conv = torch.nn.Conv1d(2, 2, 3).requires_grad_(False)
    module, shapes = torch.nn.Sequential(inner).eval(), {"input": [1, 2, "n"]}
    bridge.convert(module, tmp_path, "onnxruntime", shapes=shapes, verify=True)
    chunks = [frames(1, 2, length)[0] for length in (4, 1, 7, 2)]
    check_stream(module, chunks, eager(module), shapes=shapes)


def test_verification_finds_a_fault_that_only_later_steps_show(tmp_path):
    def skipping(self, x):
        y, self.older, self.old = self.older + x, self.old, x
        return y

    def hurrying(self, x):
        y, self.older, self.old = self.older + x, self.old, x + self.old
        return y

    right, wrong = (
        Keeping(step, old=torch.zeros(1, 3), older=torch.zeros(1, 3))
        for step in (skipping, hurrying)
    )
    path = bridge.convert(wrong, tmp_path, "onnxruntime", **EXAMPLE).path
    assert not bridge.verify(right, path, **EXAMPLE).outputs["output"].passed


def growing(self, x):
    self.rows = torch.cat([self.rows, x])
    return self.rows.sum()


def branching(self, x):
    self.rows += 1
    return x if self.rows[0, 0] > 1 else -x


def counting_in_python(self, x):
    self.calls = getattr(self, "calls", 0) + 1
    return self.rows.add_(x) / self.calls


@pytest.mark.parametrize(
    ("step", "message"),
    [
        (growing, r"from float32\[1,3\] to float32\[2,3\]"),
        (branching, "depends on a tensor's values"),
        (counting_in_python, r"only a tensor can be carried as state\n +at calls"),
    ],
)
def test_what_cannot_be_carried_is_refused(step, message):
    with pytest.raises(UnsupportedModelError, match=message):
        bridge.load(Keeping(step, rows=torch.zeros(1, 3)), **EXAMPLE)


def test_buffers_that_share_memory_are_refused():
    zeros = torch.zeros(1, 3)
    with pytest.raises(UnsupportedModelError, match="shares its memory"):
        bridge.load(Keeping(delaying, old=zeros, older=zeros), **EXAMPLE)


def test_a_plain_tensor_is_state_too_unless_it_is_never_read():
    def noting(self, x):
        self.last, self.plain, self.same = x, self.plain + x, self.same.to(x)
        return self.plain * self.same

    module = Keeping(noting, last=torch.zeros(1))
    module.plain, module.same = torch.zeros(1, 3), torch.ones(3)
    model = check_stream(module, frames(1, 3), eager(module), **EXAMPLE)
    assert model.state == {"present.plain": "past.plain"}


@pytest.mark.parametrize(
    "options", [{"weights": "int8"}, {"precision": "float16"}, {"outputs": ["tanh"]}], ids=str
)
def test_verification_with_fewer_bits_or_a_cut(tmp_path, options):
    def recurring(self, x):
        self.h = torch.tanh(self.mix(self.h) + x)
        return self.h * 2

    module = Keeping(recurring, h=torch.ones(1, 128))
    module.mix = torch.nn.Linear(128, 128).eval()
    examples = (torch.randn(1, 128),)
    result = bridge.convert(
        module, tmp_path, "onnxruntime", example_inputs=examples, verify=True, **options
    )
    assert result.verification.steps == 8
