"""When the watcher wakes the charm, on a clock of the test's own."""

from any_ingress.juju.watcher import pacing
from any_ingress.juju.watcher.pacing import Pacing


def ticks(seconds):
    return [tick / 4 for tick in range(4 * seconds)]


def test_a_burst_is_taken_once_when_it_is_over():
    paced, taken = Pacing(), []
    for now in ticks(10):
        if now <= 1:
            paced.changed(now)
        if paced.take_burst(now):
            taken.append(now)
    assert taken == [1 + pacing.QUIET]


def test_changes_that_never_stop_are_still_taken():
    paced, taken = Pacing(), []
    for now in ticks(4):
        paced.changed(now)
        if paced.take_burst(now):
            taken.append(now)
    assert taken == [pacing.MAX_GATHER]


def test_other_hooks_get_a_gap_after_each_wake():
    paced = Pacing()
    paced.changed(0)
    paced.woke(["shop"], seconds=4, now=10)
    assert (paced.take_burst(13.9), paced.take_burst(14)) == (False, True)


def wakes_in_an_hour(seconds):
    """Count those of a tenant that changes something all the time, if each takes so long."""
    paced, count, busy_until = Pacing(), 0, 0
    for now in ticks(3600):
        paced.changed(now)
        if now >= busy_until and paced.take_burst(now) and paced.allows("noisy", now):
            count, busy_until = count + 1, now + seconds
            paced.woke(["noisy"], seconds, busy_until)
        assert paced.allows("quiet", now)
    return count


def test_a_tenant_gets_only_so_many_wakes_and_costs_no_other_its_own():
    assert 200 < wakes_in_an_hour(0.25) <= pacing.BURST + 3600 / pacing.INTERVAL


def test_a_tenant_whose_wakes_are_slow_gets_fewer():
    assert 0 < wakes_in_an_hour(10) * 10 <= 3600 * pacing.MAX_SHARE + 20


def test_unfinished_work_is_tried_again_ever_more_rarely_until_it_is_done():
    paced = Pacing()
    retries = [now for now in ticks(40) if paced.must_retry(True, now)]
    assert [round(now) for now in retries] == [2, 6, 14, 31]
    assert not paced.must_retry(False, 100)
    assert (paced.must_retry(True, 101), paced.must_retry(True, 103)) == (False, True)
