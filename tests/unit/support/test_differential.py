"""How the differential test judges what it finds."""

import fnmatch

import pytest

from any_ingress import controllers
from tests.support.differential import run
from tests.support.table import expected

REPORT = run.Report(["a/b h1", "a/b h2"], ["a/c h1"], {"a/b h1 status=400": ("200", "400")})


def test_a_finding_is_a_fault_unless_a_pattern_has_its_aspect():
    assert REPORT.faults({}) == ["a/b h1 status=400: '400', not '200'"]
    assert REPORT.faults({"strict": ["a/b * status=400"]}) == []
    assert len(REPORT.faults({"strict": ["a/b * status=404"]})) == 2


def test_a_pattern_must_match_if_its_case_has_run():
    patterns = {"strict": ["a/b h1 *", "a/b h2 *", "a/c h1 *"]}
    assert REPORT.faults(patterns) == ["a/b h2 *: declared as strict, but it does not show"]


@pytest.mark.parametrize("controller", controllers.every(), ids=lambda c: c.name)
def test_each_declared_difference_is_shown_by_some_test(controller):
    known, in_table = run.known(controller), expected.DIFFERENCES.get(controller.name, {})
    assert controller.differences.keys() <= {*known.SHOWN_BY, *known.SHOWN_ELSEWHERE, *in_table}
    assert in_table.keys() <= controller.differences.keys()
    runs = [f"{case.name} {way}" for case in run.CASES for way in case.ways]
    assert len(set(runs)) == len(runs)
    for name, patterns in run.patterns_of(controller).items():
        assert patterns, name
        for pattern in patterns:
            assert fnmatch.filter(runs, pattern.rpartition(" ")[0]), f"{pattern} names no case"
