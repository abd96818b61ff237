"""Targets that cannot run here: each vector is refused, or fits and is right in ONNX Runtime."""

import pytest

from bridge.legalize import load_profile
from tests.suites import wpt
from tools.conformance_table import PAGE, documented_targets, introduction, outcome, row

DILATED_AVERAGE = "averagePool2d float32 4D tensor options.dilations"


@pytest.mark.long
@pytest.mark.parametrize("target", documented_targets())
def test_every_vector_is_right_or_refused_as_the_docs_say(target):
    assert row(target) in PAGE.read_text(), "run `python -m tools.conformance_table`"


def test_the_page_lists_exactly_these_targets():
    head, _, rows = PAGE.read_text().partition(introduction())
    assert not head
    assert [line.split("`")[1] for line in rows.splitlines()] == documented_targets()


@pytest.mark.parametrize("target", documented_targets())
def test_pooling_is_never_refused(target):
    profile = load_profile(target)
    outcomes = {v.name: outcome(v, profile)[0] for v in wpt.vectors(wpt.FOLDER / "pooling.json")}
    assert "refused" not in outcomes.values()
    has_dilation = target in ("chromium-ort", "directml-6.2", "onednn")
    assert outcomes[DILATED_AVERAGE] == ("native" if has_dilation else "emulated")
