"""GPTQ (Frantar et al.): quantizes a layer's weights so as to keep its output."""

import numpy as np

from bridge.ir import Array, DataType
from bridge.ir.types import int8
from bridge.quantization.parameters import QuantizedWeight, choose_parameters

_FEATURES_AT_ONCE = 128
_DAMPING, _SHRINKAGE = 0.01, 0.1


class GPTQ:
    """Features are quantized in turn, the strongest first.

    Each makes up for the errors of those before it, as far as it is correlated with them.
    `hessian` is the sum of the outer products of `rows` input vectors.
    """

    def __init__(self, hessian: Array, rows: int) -> None:
        energy, features = hessian.diagonal().astype(np.float64), len(hessian)
        self._order = np.argsort(-energy, kind="stable")
        mean = energy.mean() or 1
        self._importance = (energy / mean + _DAMPING).astype(np.float32)
        backward = self._order[::-1]
        damped = hessian[np.ix_(backward, backward)] / mean
        # The fewer the rows, the more of what seems to move together does so by chance.
        shrinkage = _SHRINKAGE * features / max(rows, 1)
        damped[np.diag_indices(features)] += _DAMPING + shrinkage * damped.diagonal()
        upper = np.linalg.cholesky(damped)[::-1, ::-1]
        # Row k: how much of each earlier feature's error feature k takes on.
        self._shares = np.ascontiguousarray((upper / upper.diagonal()).T, np.float32)

    def round(self, matrix: Array, dtype: DataType, limit: int) -> QuantizedWeight:
        scales, zeros = choose_parameters(matrix, dtype, limit, self._importance)
        low, high = (-limit, limit) if dtype == int8 else dtype.bounds
        block, by_feature = matrix.shape[1] // len(scales), matrix.T[self._order]
        lows, highs = low - zeros, high - zeros
        errors, quantized = np.empty_like(by_feature), np.empty(by_feature.shape, dtype.numpy)
        for start in range(0, len(errors), _FEATURES_AT_ONCE):
            batch = slice(start, start + _FEATURES_AT_ONCE)
            aims = by_feature[batch] + self._shares[batch, :start] @ errors[:start]
            for k, aim in enumerate(aims, start):
                at = self._order[k] // block
                aim += self._shares[k, start:k] @ errors[start:k]
                level = np.minimum(np.maximum(np.rint(aim / scales[at]), lows[at]), highs[at])
                errors[k] = by_feature[k] - level * scales[at]
                quantized[self._order[k]] = level + zeros[at]
        return QuantizedWeight(dtype, quantized.T, scales.T, zeros.T.astype(dtype.numpy))
