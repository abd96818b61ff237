"""From audio to a model's input: normalization, and Whisper's log-mel spectrogram."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from bridge.errors import UsageError
from bridge.importers.preprocessing.transforms import Transforms
from bridge.ir import Array, DataType, Value, ops
from bridge.ir.shapes.scope import assume, narrowing
from bridge.ir.types import float32
from bridge.lower import fourier, normalization, padding, shapes

_EPSILON = 1e-7
_QUIETEST = 1e-10
# Below the loudest value, in powers of ten.
_DYNAMIC_RANGE = 8


@dataclass(frozen=True)
class LogMel:
    """A log-mel spectrogram of fixed length. `filters` are [frequencies, bands]."""

    samples: int
    silence: float
    window: int
    hop: int
    filters: Array

    def of(self, audio: Value) -> Value:
        """[samples] to [1, bands, frames]."""
        with narrowing():
            if not assume(audio.size <= self.samples):
                raise UsageError(f"the model hears at most {self.samples} samples")
        filled = padding.pad(audio, [(0, self.samples - audio.size)], value=self.silence)
        half = self.window // 2
        level = self.levels(padding.pad(filled, [(half, half)], "reflect"))
        floor = ops.reduce_max(level, keep_dimensions=True) - _DYNAMIC_RANGE
        return (ops.max(level, floor) + 4) / 4

    def levels(self, centred: Value) -> Value:
        """[1, bands, frames] in powers of ten, of audio with half a window more at each end."""
        frames = self.samples // self.hop
        hann = ops.constant(np.hanning(self.window + 1)[:-1], float32)
        spectra = fourier.stft(
            shapes.reshape(centred, (1, -1, 1)), self.hop, self.window, hann, True
        )
        power = ops.reduce_sum_square(shapes.narrow(spectra, 1, 0, frames), axes=[3])
        bands = ops.matmul(power, ops.constant(self.filters, float32))
        level = ops.log(ops.clamp(bands, min_value=_QUIETEST)) / float(np.log(10))
        return shapes.transpose(level, [0, 2, 1])


@dataclass(frozen=True)
class AudioTransforms(Transforms):
    raw: ClassVar[str] = "audio"
    dtype: ClassVar[DataType] = float32
    axes: ClassVar[tuple[int | str, ...]] = ("samples",)

    port: str
    rate: int
    processor: Callable[[Array], Array]
    normalizes: bool = False
    spectrogram: LogMel | None = None

    @property
    def port_shapes(self) -> Mapping[str, Sequence[int | str]]:
        return {} if self.spectrogram else {self.port: (1, *self.axes)}

    def build(self, raw: Value) -> Value:
        x = raw
        if self.normalizes:
            mean, variance = normalization.moments(x, [0])
            x = (x - mean) / ops.sqrt(variance + _EPSILON)
        return self.spectrogram.of(x) if self.spectrogram else shapes.reshape(x, (1, x.size))

    def reference(self, raw: Array) -> Array:
        return self.processor(raw)

    def __str__(self) -> str:
        steps = ["is normalized"] if self.normalizes else []
        if self.spectrogram:
            seconds = self.spectrogram.samples / self.rate
            steps += [f"is filled to {seconds:g} seconds", "is turned into a log-mel spectrogram"]
        done = ", ".join([*steps, f"becomes {self.port}"])
        return f"The audio, which must be mono and at {self.rate} Hz, {done}."
