"""Which element types each ONNX operator takes, and what carries the others through it."""

from collections.abc import Iterable, Sequence
from functools import cache

from onnx import defs

from bridge.errors import Unsupported

# The later one adds 4-bit types and blocked quantization, and is used only for those.
OPSET, QUANTIZED_OPSET = 20, 21

# Each carrier holds every value of its type, or for uint64 every bit pattern.
_CARRIERS = {
    "bool": ("uint8", "int32"),
    "int4": ("int8", "int32"),
    "uint4": ("uint8", "int32"),
    "int8": ("int32",),
    "uint8": ("int32",),
    "int32": ("float64",),
    "uint32": ("int64", "float64"),
    "uint64": ("int64",),
    "float16": ("float32",),
}


def _numpy_name(tensor_type: str) -> str:
    name = tensor_type.removeprefix("tensor(").removesuffix(")")
    return {"float": "float32", "double": "float64"}.get(name, name)


class OperatorSchema:
    """An ONNX operator's data inputs and outputs: those that share its first type variable."""

    def __init__(self, op_type: str, opset: int) -> None:
        self._name, self._opset = op_type, opset
        try:
            # What later opsets add is of no use here, and ONNX Runtime may have no kernel for it.
            schema = defs.get_schema(op_type, min(opset, QUANTIZED_OPSET))
        except defs.SchemaError:
            raise self._lacking("") from None
        allowed = {
            constraint.type_param_str: list(map(_numpy_name, constraint.allowed_type_strs))
            for constraint in schema.type_constraints
        }
        self.attributes = frozenset(schema.attributes)
        self._input_types, self._output_types = (
            [allowed.get(formal.type_str, [_numpy_name(formal.type_str)]) for formal in formals]
            for formals in (schema.inputs, schema.outputs)
        )
        self.lead = 1 if op_type == "Where" else 0
        variable = schema.inputs[self.lead].type_str
        self._is_data = [formal.type_str == variable for formal in schema.inputs]
        # 4-bit data is only stored, cast and quantized, so that the opset changes nothing else.
        self._types = set(allowed[variable]) - {"int4", "uint4"}
        # None stands for the data's type.
        self._outputs = [
            None if formal.type_str == variable else types[0]
            for formal, types in zip(schema.outputs, self._output_types, strict=True)
        ]

    def _lacking(self, detail: str) -> Unsupported:
        reason = f"opset {self._opset} has no {self._name} {detail}".strip()
        return Unsupported(reason, "Choose a later --opset, or leave it out.")

    def check(
        self, inputs: Sequence[str | None], outputs: Sequence[str], attributes: Iterable[str]
    ) -> None:
        """Refuse a node with these types and attributes if only later opsets allow it."""
        if unknown := sorted(set(attributes) - self.attributes):
            raise self._lacking(f"with {unknown[0]}")
        for given, allowed in ((inputs, self._input_types), (outputs, self._output_types)):
            for dtype, types in zip(given, allowed, strict=False):
                if dtype and dtype not in types:
                    raise self._lacking(f"for {dtype}")

    def is_data(self, position: int) -> bool:
        return self._is_data[min(position, len(self._is_data) - 1)]

    def fixed_output_type(self, position: int) -> str | None:
        return self._outputs[min(position, len(self._outputs) - 1)]

    def carrier(self, dtype: str) -> str:
        """The narrowest type in which the operator can take this one."""
        for carrier in (dtype, *_CARRIERS.get(dtype, ())):
            if carrier in self._types:
                return carrier
        raise self._lacking(f"for {dtype}")


signature = cache(OperatorSchema)
