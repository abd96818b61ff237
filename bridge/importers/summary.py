"""What a source model declares, read without converting it or fixing its shapes."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Port:
    """An input or output. A size is a number, a dimension's name or None; no shape is no rank."""

    name: str
    dtype: str
    shape: tuple[int | str | None, ...] | None


@dataclass(frozen=True)
class Summary:
    format: str  # with its version, such as "ONNX, opset 17"
    producer: str
    inputs: tuple[Port, ...]
    outputs: tuple[Port, ...]
    operators: Mapping[str, int]  # how many nodes of each, the commonest first
    unsupported: tuple[str, ...]  # the operators among them that the importer does not have
    parameters: int
    weight_bytes: Mapping[str, int]  # by the source's data type

    @staticmethod
    def of(
        format: str,
        producer: str,
        graph: Any,
        operators: Iterable[str],
        is_known: Callable[[str], bool],
        weights: Iterable[tuple[str, int, int]],
    ) -> "Summary":
        """From a graph's ports, its nodes' operators, and each weight's type, size and bytes."""
        counts, parameters, sizes = Counter(operators), 0, Counter[str]()
        for element, size, nbytes in weights:
            parameters += size
            sizes[element] += nbytes
        unknown = tuple(op for op in counts if not is_known(op))
        ports, by_op = (tuple(graph.inputs), tuple(graph.outputs)), dict(counts.most_common())
        return Summary(
            format, producer, *ports, by_op, unknown, parameters, dict(sizes.most_common())
        )

    @property
    def free_dimensions(self) -> tuple[str, ...]:
        """The named dimensions of the inputs, which stay dynamic unless they are given a size."""
        sizes = (size for port in self.inputs for size in port.shape or ())
        return tuple(dict.fromkeys(size for size in sizes if isinstance(size, str)))
