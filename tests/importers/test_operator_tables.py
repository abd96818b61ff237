import pytest

from tools.operator_tables import FOLDER, TABLES


@pytest.mark.parametrize("file", TABLES)
def test_the_table_is_current(file):
    written = (FOLDER / file).read_text(encoding="utf-8")
    assert written == TABLES[file](), "run `python -m tools.operator_tables`"
