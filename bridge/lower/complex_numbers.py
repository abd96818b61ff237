"""Complex tensors as pairs of real ones."""

from __future__ import annotations

from dataclasses import dataclass

from bridge.ir import Value, ops
from bridge.lower import shapes, special


@dataclass(frozen=True)
class Complex:
    """A complex tensor, in the place of one IR value."""

    real: Value
    imag: Value

    @staticmethod
    def of(real: Value, imag: Value | None = None) -> Complex:
        return Complex(*shapes.broadcast(real, imag or real.scalar(0)))

    @staticmethod
    def polar(size: Value, angle: Value) -> Complex:
        return Complex(size * ops.cos(angle), size * ops.sin(angle))

    @staticmethod
    def unstacked(x: Value) -> Complex:
        """The complex tensor whose two parts lie along the last axis of x."""
        return Complex(*shapes.unstack(x, -1))

    def stacked(self) -> Value:
        return shapes.stack([self.real, self.imag], -1)

    def magnitude(self) -> Value:
        return special.hypot(self.real, self.imag)

    def angle(self) -> Value:
        return special.atan2(self.imag, self.real)

    def conjugate(self) -> Complex:
        return Complex(self.real, -self.imag)

    def exp(self) -> Complex:
        return Complex.polar(ops.exp(self.real), self.imag)

    def log(self) -> Complex:
        return Complex(ops.log(self.magnitude()), self.angle())

    def sqrt(self) -> Complex:
        return Complex.polar(ops.sqrt(self.magnitude()), self.angle() * 0.5)

    def __mul__(self, other: Complex) -> Complex:
        (a, b), (c, d) = (self.real, self.imag), (other.real, other.imag)
        return Complex(a * c - b * d, a * d + b * c)

    def __matmul__(self, other: Complex) -> Complex:
        (a, b), (c, d) = (self.real, self.imag), (other.real, other.imag)
        return Complex(a @ c - b @ d, a @ d + b @ c)

    def __truediv__(self, other: Complex) -> Complex:
        """Division by the divisor's direction and size, since its square may overflow."""
        size = other.magnitude()
        turned = self * Complex(other.real / size, -other.imag / size)
        return Complex(turned.real / size, turned.imag / size)
