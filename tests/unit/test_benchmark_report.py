"""The ratios that the controllers' benchmark prints."""

from benchmarks.proxies import report
from benchmarks.proxies.measure import Figures


def figures(*cpu_us):
    ones = [1.0] * len(cpu_us)
    return Figures(list(cpu_us), ones, ones, ones)


def test_a_machine_that_slows_down_between_rounds_changes_no_ratio():
    assert report.ratio([120, 240, 480], [100, 200, 400]) == "1.20 (1.20 to 1.20)"


def test_a_ratio_is_the_median_of_the_rounds_with_its_quartiles():
    assert report.ratio([110, 900, 100, 130, 120], [100] * 5) == "1.20 (1.10 to 1.30)"


def test_each_set_up_is_compared_with_the_other_and_with_its_own_smallest_size():
    by_hand = {1: figures(100), 1000: figures(150)}
    charmed = {1: figures(120), 1000: figures(168)}
    assert report.lines("traefik", by_hand, charmed)[-4:] == [
        "charm / by hand, at 1: CPU 1.20, a change 1.00",
        "charm / by hand, at 1000: CPU 1.12, a change 1.00",
        "growth from 1 to 1000, by hand: CPU 1.50",
        "growth from 1 to 1000, charm: CPU 1.40",
    ]
