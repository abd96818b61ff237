"""A diffusers scheduler's step as a graph.

Schedulers keep Python state and branch on it, but most only ever add multiples of earlier latents,
predictions and noise. So the scheduler runs on linear forms, which allow nothing else, and gives a
row of coefficients for each step.
"""

import copy
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

import torch
from torch.overrides import TorchFunctionMode

from bridge.errors import InputError
from bridge.importers.torch.structure import leaves

MOST_STEPS = 50
_SUMS, _PRODUCTS = ("add", "sub", "stack"), ("mul", "einsum")
_UNARY = ("clone", "float", "get", "neg", "to")
_OPERATORS = {f"{way}{name}": name for way in "ri" for name in ("add", "sub", "mul")} | {
    "truediv": "div"
}


class _Form(torch.Tensor):
    """A linear form, whose last axis has its coefficients."""


class _NotLinear(Exception):
    pass


class _OnlyLinear(TorchFunctionMode):
    def __init__(self, noise: Callable[[], torch.Tensor]) -> None:
        super().__init__()
        self._noise = noise

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        name = func.__name__.strip("_")
        if name in ("randn", "randn_like"):
            return self._noise()
        if _Form in types or name == "einsum":
            _check_linear(_OPERATORS.get(name, name), args)
        return func(*args, **(kwargs or {}))


def _check_linear(name: str, args: Any) -> None:
    operands = [x for _, x in leaves(args[: 1 if name == "stack" else None])]
    forms = [isinstance(x, _Form) for x in operands]
    others = (x for x in operands if not isinstance(x, _Form))
    if not (
        name in _UNARY
        or (name in _PRODUCTS and sum(forms) <= 1)
        or (name == "div" and forms == [True, False])
        or (name in _SUMS and not any(torch.as_tensor(x).any() for x in others))
    ):
        raise _NotLinear(name)


def _rows(scheduler: Any, steps: int) -> Iterator[tuple[list[float], bool]]:
    """Each has the next timestep, the denoiser's input scale, and the terms of the next latents.

    Those are the noise, and then the predictions and the latents in turns, the newest first. With
    each row comes whether noise is drawn for it.
    """
    scheduler.set_timesteps(steps)
    timesteps = scheduler.timesteps
    # The variables are, for each step, its latents, its prediction and its noise.
    basis = torch.eye(3 * len(timesteps)).reshape(-1, 3, 1, 1, 1, 3 * len(timesteps))
    terms, draws = [float(scheduler.init_noise_sigma)], True
    for at, timestep in enumerate(timesteps):
        latents, prediction, *noise = (x.clone().as_subclass(_Form) for x in basis[at])
        with _OnlyLinear(noise.pop):
            scaled = scheduler.scale_model_input(latents.clone(), timestep)
            following = scheduler.step(prediction, timestep, latents, return_dict=False)[0]
        yield [float(timestep), float(scaled.flatten()[3 * at]), *terms], draws
        known = following.reshape(-1, 3)[: at + 1].flip(0)
        if known[1:, 2].any():
            raise _NotLinear("the noise of an earlier step")
        terms, draws = [float(known[0, 2]), *known[:, [1, 0]].flatten().tolist()], not noise
    yield [0, 1, *terms], draws


class Step(torch.nn.Module):
    """`rows` has, for each number of steps, its first row, and a 1 for each that draws noise."""

    table: torch.Tensor

    def __init__(self, scheduler: Any) -> None:
        super().__init__()
        rows: list[list[float]] = []
        self.rows: dict[int, tuple[int, str]] = {}
        for steps in range(1, MOST_STEPS + 1):
            try:
                # A scheduler has its own limits, and tells of them in many ways.
                with suppress(ValueError, IndexError, RuntimeError):
                    own, draws = zip(*_rows(copy.deepcopy(scheduler), steps), strict=True)
                    if torch.tensor([x for row in own for x in row]).isfinite().all():
                        self.rows[steps] = len(rows), "".join(str(int(x)) for x in draws)
                        rows += own
            except _NotLinear as error:
                raise InputError(
                    f"the pipeline's {type(scheduler).__name__} is no sum of latents, predictions "
                    f"and noise: it uses {error}. Save the pipeline with another scheduler, and "
                    "without thresholding."
                ) from None
        if not rows:
            raise InputError(f"{type(scheduler).__name__} fails at 1 to {MOST_STEPS} steps")
        table = torch.nn.utils.rnn.pad_sequence([torch.tensor(row) for row in rows])
        # A column for each row, which weight quantization does not take for an embedding.
        self.register_buffer("table", table[: int(table.any(1).nonzero().max()) + 1].contiguous())
        self.depth = len(self.table) - 4

    def forward(
        self,
        row: torch.Tensor,
        prediction: torch.Tensor,
        negative_prediction: torch.Tensor,
        guidance_scale: torch.Tensor,
        noise: torch.Tensor,
        history: torch.Tensor,
    ) -> dict[str, torch.Tensor]:
        timestep, scale, terms = torch.tensor_split(self.table.index_select(1, row), [1, 2])
        guided = negative_prediction + guidance_scale * (prediction - negative_prediction)
        latents = (torch.cat([noise, guided, history]) * terms[..., None, None]).sum(0, True)
        return {
            "latents": latents,
            "sample": latents * scale,
            "timestep": timestep[0],
            "next_history": torch.cat([latents, guided, history])[: self.depth],
        }
