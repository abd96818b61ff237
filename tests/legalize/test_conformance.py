"""The W3C vectors on the real runtimes, with their inputs left as inputs."""

import pytest

from bridge.errors import UnsupportedModelError
from tests.harness import TARGETS, convert_and_run
from tests.suites import wpt

WIDE_CLAMPS = {f"clamp {dtype} 1D tensor" for dtype in ("uint32", "int64", "uint64")}
REFUSED = {
    "openvino": WIDE_CLAMPS,
    "webnn": WIDE_CLAMPS | {"reshape (unsqueeze) float32 5D tensor by adding 4th dimension"},
}


@pytest.mark.long(samples=["onnxruntime-relu", "webnn-relu"])
@pytest.mark.parametrize("path", wpt.files())
@pytest.mark.parametrize("target", TARGETS)
def test_each_vector_is_right_or_refused_at_conversion(target, path):
    failures = []
    for vector in wpt.vectors(path):
        if vector.name in REFUSED.get(target, ()):
            with pytest.raises(UnsupportedModelError):
                convert_and_run(vector.graph(), vector.feeds(), target)
            continue
        try:
            vector.check(convert_and_run(vector.graph(), vector.feeds(), target))
        except Exception as error:
            failures.append(f"{vector.name}: {error}")
    assert not failures, "\n".join(failures)
