import pytest

from tests.suites import opinfo

pytestmark = pytest.mark.long


def test_no_sample_is_wrong_and_most_operators_pass():
    results = {name: opinfo.run(info) for name, info in opinfo.operators().items()}
    print(opinfo.summary(results.values()))
    assert {name: result.wrong for name, result in results.items() if result.wrong} == {}
    assert sum(result.passes for result in results.values()) >= 450
