"""PyTorch's own operator samples."""

import re
from pathlib import Path

import pytest

from tests.suites import opinfo


@pytest.mark.parametrize("name", ["flip", "masked_select", "nn.functional.glu"])
def test_every_sample_of_a_few_operators(name):
    assert opinfo.run(opinfo.operators()[name]).passes


@pytest.mark.long
def test_no_sample_is_wrong_and_as_many_pass_as_the_manual_says():
    results = {name: opinfo.run(info) for name, info in opinfo.operators().items()}
    print(opinfo.summary(results.values()))
    assert {name: result.wrong for name, result in results.items() if result.wrong} == {}
    operators, samples = stated_figures()
    assert sum(result.passes for result in results.values()) >= operators
    assert sum(result.right for result in results.values()) >= samples


def stated_figures():
    """How many operators pass, and how many samples are right."""
    page = (Path(__file__).parents[3] / "docs/pytorch.md").read_text()
    [row] = re.findall(r"^\| \d+ \| (\d+) \| ([\d,]+) \| [\d,]+ \| 0 \|$", page, re.MULTILINE)
    return [int(number.replace(",", "")) for number in row]
