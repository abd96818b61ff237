"""Initializers and tensor attributes. Their data is neither copied nor read until it is needed."""

import math
from functools import cached_property

import numpy as np
from onnx import SparseTensorProto, TensorProto, numpy_helper

from bridge.errors import InputError
from bridge.importers.elements import data_type, from_stored, stored_bytes
from bridge.importers.handlers import check_folded_size
from bridge.importers.onnx.elements import Typed, element_name
from bridge.importers.onnx.files import Files
from bridge.ir import Array, Tensor, Type, ops
from bridge.ir.tensor import pack_nibbles
from bridge.ir.types import PACKED


class Stored:
    """A tensor in the model. Every graph that is imported from the model shares its data."""

    def __init__(self, proto: TensorProto, files: Files) -> None:
        self.name = proto.name
        self.element = element_name(proto.data_type)
        self.shape = tuple(proto.dims)
        self._proto = proto
        self._files = files
        self._place = {entry.key: entry.value for entry in proto.external_data}
        files.note(self._place)
        if min(self.shape, default=0) < 0:
            raise InputError(f"tensor {self.name!r} has the shape {list(self.shape)}")

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def nbytes(self) -> int:
        return stored_bytes(self.element, self.size)

    def constant(self) -> Typed:
        data_type(self.element)  # refuses it, or records its assumption in each graph's session
        return Typed(ops.constant(self.tensor), self.element)

    @cached_property
    def tensor(self) -> Tensor:
        viewed = from_stored(self.element, self.shape, self._bytes())
        if self._proto.data_location == TensorProto.EXTERNAL or self.element in PACKED:
            return viewed
        # Protobuf hands out copies, so keeping them would double the model in memory.
        return Tensor.lazy(
            viewed.type, lambda: from_stored(self.element, self.shape, self._bytes()).array()
        )

    def _bytes(self) -> Array:
        proto = self._proto
        if proto.data_location == TensorProto.EXTERNAL and self.size:
            return self._files.read(self.name, self._place, self.nbytes)
        if proto.HasField("raw_data") or not self.size:
            data = np.frombuffer(proto.raw_data, np.uint8)
        else:
            data = self._bytes_of_typed_fields()
        if len(data) != self.nbytes:
            raise InputError(
                f"tensor {self.name!r} has {len(data)} bytes, but its shape needs {self.nbytes}"
            )
        return data

    def _bytes_of_typed_fields(self) -> Array:
        try:
            values = numpy_helper.to_array(self._proto).reshape(-1)
        except (ValueError, TypeError) as error:
            raise InputError(f"tensor {self.name!r} cannot be read: {error}") from None
        if self.element in PACKED:
            return pack_nibbles(values.astype(np.int8))
        return values.view(np.uint8)


class Sparse(Stored):
    """WebNN has only dense constants, so the zeros are filled in when the tensor is read."""

    def __init__(self, proto: SparseTensorProto, files: Files) -> None:
        header = TensorProto(name=proto.values.name, dims=proto.dims)
        header.data_type = proto.values.data_type
        super().__init__(header, files)
        self._values, self._indices = Stored(proto.values, files), Stored(proto.indices, files)

    @cached_property
    def tensor(self) -> Tensor:
        type = Type(data_type(self.element), self.shape)
        check_folded_size(type.nbytes, f"the sparse tensor {self.name!r}")
        values, at = self._values.tensor.array(), self._indices.tensor.array()
        limits = self.shape if at.ndim == 2 else (self.size,)
        fits = at.dtype.kind == "i" and at.shape in (values.shape, (values.size, len(self.shape)))
        if not (fits and values.ndim == 1 and np.all((at >= 0) & (at < limits))):
            raise InputError(f"the indices of the sparse tensor {self.name!r} do not fit it")

        def fill() -> Array:
            dense = np.zeros(limits, values.dtype)
            dense[tuple(at.T) if at.ndim == 2 else at] = values
            return dense.reshape(self.shape)

        return Tensor.lazy(type, fill)
