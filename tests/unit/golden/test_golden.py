import pytest

from tests.unit.golden import scenarios


@pytest.mark.parametrize("variant", scenarios.VARIANTS)
def test_the_charm_writes_what_the_golden_file_has(variant):
    expected = (scenarios.FOLDER / f"{variant}.yaml").read_text()
    hint = "if the change is meant, run python -m tests.unit.golden.scenarios"
    assert scenarios.text(variant).splitlines() == expected.splitlines(), hint
