"""Linear systems and complex functions, against eager PyTorch."""

import itertools

import pytest
import torch

import bridge
from bridge.errors import UnsupportedModelError
from tests.importers.torch.checking import Function, assert_same, check, eager, normal, run_graph

A = normal(2, 4, 4) + 3 * torch.eye(4).roll(1, 0)


def systems(a, b):
    return (
        torch.linalg.solve(a, b),
        torch.linalg.solve(a, b[0, :, 0]),
        torch.linalg.solve(a, b[..., 0]),
        torch.linalg.solve(a[0], b.mT, left=False),
        torch.linalg.matrix_power(a, -2),
    )


def test_systems():
    check(systems, A, normal(2, 4, 3))


@pytest.mark.long
def test_systems_in_a_decomposed_program():
    inputs = A, normal(2, 4, 3)
    program = torch.export.export(Function(systems), inputs).run_decompositions()
    assert_same(run_graph(bridge.load(program).graph, inputs), eager(Function(systems), inputs))


def test_triangular_systems():
    def model(a, b):
        choices = itertools.product([False, True], repeat=3)
        solve = torch.linalg.solve_triangular
        return [solve(a, b, upper=u, left=on_left, unitriangular=d) for u, on_left, d in choices]

    check(model, normal(2, 4, 4) + 4 * torch.eye(4), normal(4, 4))


def test_singular_matrices_are_told_apart():
    x = torch.stack([torch.eye(3), torch.zeros(3, 3), torch.tensor([1.0, 2, 4]).expand(3, 3)])
    check(lambda x: torch.linalg.inv_ex(x).info, x)


@pytest.mark.parametrize("function", [torch.inverse, lambda a: torch.linalg.solve(a, a[0])])
def test_a_singular_matrix_is_an_error_as_in_pytorch(function):
    graph = check(function, A[0])
    with pytest.raises(bridge.BridgeError, match="has a singular matrix"):
        run_graph(graph, [torch.ones(4, 4)])


def test_a_large_system_is_refused():
    with pytest.raises(UnsupportedModelError, match="above the limit of 128"):
        check(torch.inverse, normal(129, 129))


def test_complex_functions():
    def model(x, y):
        z, w = torch.complex(x, y), torch.complex(y, x + 1)
        results = z.exp(), z.log(), z.sqrt(), z / w, x / w, 1 / z, torch.where(x > 0, z, 2j), z**2
        return [torch.view_as_real(result) for result in results]

    check(model, normal(3, 4), normal(3, 4, seed=1))
