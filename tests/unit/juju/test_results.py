import json
from unittest import mock

from any_ingress.juju import results

MAX_ARGUMENT = 128 * 1024


def test_ten_thousand_rows_come_in_parts_that_each_fit_an_argument():
    rows = [{"name": f"route-{number}", "message": "é" * 40} for number in range(10_000)]
    event = mock.Mock()
    results.set_results(event, results.in_parts("routes", rows))

    found = {}
    for call in event.set_results.call_args_list:
        ((key, text),) = call.args[0].items()
        assert len(f"{key}={text}".encode()) < MAX_ARGUMENT
        found[key] = text
    keys = ["routes", *(f"routes-{number}" for number in range(2, int(found["parts"]) + 1))]
    joined = []
    for key in keys:
        joined += json.loads(found[key])
    assert joined == rows


def test_a_short_list_is_one_result_as_ever():
    assert results.in_parts("routes", [{"a": 1}, 2]) == {"routes": json.dumps([{"a": 1}, 2])}
    assert results.in_parts("routes", []) == {"routes": "[]"}


def test_a_long_text_is_cut_and_says_so():
    event = mock.Mock()
    results.set_results(event, {"trace": "é" * 100_000})
    text = event.set_results.call_args.args[0]["trace"]
    assert len(text.encode()) < MAX_ARGUMENT and text.endswith("ask for less)")
