"""Einstein summation, as transposes and batched matrix products."""

import itertools
import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from bridge.ir import Value, ops
from bridge.ir.op import require
from bridge.ir.shapes.dim import surely, typical
from bridge.lower import shapes
from bridge.lower.indexing import gather
from bridge.lower.matrix import matmul


@dataclass(frozen=True)
class _Term:
    """A value with a label on each axis. The axes under an ellipsis get numbers as labels."""

    value: Value
    labels: Sequence[str]


def einsum(equation: str, *operands: Value) -> Value:
    inputs, output = _parse(equation, operands)
    sizes: dict[str, int] = {}
    for labels, operand in zip(inputs, operands, strict=True):
        for label, size in zip(labels, operand.shape, strict=True):
            (sizes[label],) = shapes.broadcast_shapes([sizes.get(label, 1)], [size])
    terms = [_distinct(*pair) for pair in zip(operands, inputs, strict=True)]
    while len(terms) > 1:
        pairs = itertools.combinations(range(len(terms)), 2)
        i, j = min(pairs, key=lambda pair: _work(terms[pair[0]], terms[pair[1]], sizes))
        b, a = terms.pop(j), terms.pop(i)
        needed = {*output, *(label for term in terms for label in term.labels)}
        terms.insert(i, _contract(a, b, needed, sizes))
    result = _summed(terms[0], output)
    ordered = _arranged(result, [label for label in output if label in result.labels])
    return shapes.reshape(ordered, (sizes[label] for label in output))


def _parse(equation: str, operands: Sequence[Value]) -> tuple[list[list[str]], list[str]]:
    left, arrow, right = "".join(equation.split()).partition("->")
    specs = left.split(",")
    require(len(specs) == len(operands), f"{equation!r} does not have {len(operands)} operands")
    spare = [x.rank - len(s.replace("...", "")) for s, x in zip(specs, operands, strict=True)]
    inputs = [_labels(spec, count) for spec, count in zip(specs, spare, strict=True)]
    for labels, operand in zip(inputs, operands, strict=True):
        require(len(labels) == operand.rank, f"{equation!r} does not suit {operand.type}")
    counts = Counter(label for labels in inputs for label in labels)
    if not arrow:
        right = "..." + "".join(sorted(k for k, n in counts.items() if n == 1 and k.isalpha()))
    output = _labels(right, max(spare))
    valid = len(set(output)) == len(output) and set(output) <= set(counts)
    require(valid, f"the output of {equation!r} has a repeated or unknown label")
    return inputs, output


def _labels(spec: str, spare: int) -> list[str]:
    head, ellipsis, tail = spec.partition("...")
    require(all(map(str.isalpha, head + tail)), f"{spec!r} is not a list of einsum labels")
    return [*head, *(map(str, range(spare, 0, -1)) if ellipsis else ()), *tail]


def _distinct(x: Value, labels: Sequence[str]) -> _Term:
    """Drop the axes of size 1, which only broadcast, and take the diagonal of repeated labels."""
    units = [axis for axis, size in enumerate(x.shape) if surely(size == 1)]
    term = _Term(shapes.squeeze(x, units), [k for a, k in enumerate(labels) if a not in units])
    for label, count in Counter(term.labels).items():
        if count > 1:
            others = [axis for axis, name in enumerate(term.labels) if name != label]
            repeats = [axis for axis, name in enumerate(term.labels) if name == label]
            moved = shapes.transpose(term.value, others + repeats)
            size = moved.shape[-1]
            cells = shapes.iota(size) * sum(size**power for power in range(count))
            diagonal = gather(shapes.flatten(moved, len(others)), cells, -1)
            term = _Term(diagonal, [*(term.labels[axis] for axis in others), label])
    return term


def _work(a: _Term, b: _Term, sizes: Mapping[str, int]) -> int:
    return math.prod(typical(sizes[label]) for label in {*a.labels, *b.labels})


def _summed(term: _Term, kept: Collection[str]) -> _Term:
    axes = [axis for axis, label in enumerate(term.labels) if label not in kept]
    value = ops.reduce_sum(term.value, axes=axes) if axes else term.value
    return _Term(value, [label for label in term.labels if label in kept])


def _arranged(term: _Term, labels: Sequence[str]) -> Value:
    return shapes.transpose(term.value, map(term.labels.index, labels))


def _contract(a: _Term, b: _Term, needed: set[str], sizes: Mapping[str, int]) -> _Term:
    a, b = _summed(a, {*needed, *b.labels}), _summed(b, {*needed, *a.labels})
    batch = [label for label in a.labels if label in b.labels and label in needed]
    inner = [label for label in a.labels if label not in needed]
    rows = [label for label in a.labels if label not in b.labels]
    columns = [label for label in b.labels if label not in a.labels]

    def as_matrices(term: _Term, first: list[str], second: list[str]) -> Value:
        groups = [batch, first, second] if batch else [first, second]
        shape = [math.prod(sizes[label] for label in group) for group in groups]
        return shapes.reshape(_arranged(term, batch + first + second), shape)

    left, right = as_matrices(a, rows, inner), as_matrices(b, inner, columns)
    labels = batch + rows + columns
    product = matmul(left, right) if inner else left * right
    return _Term(shapes.reshape(product, (sizes[label] for label in labels)), labels)
