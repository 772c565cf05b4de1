import collections

from any_ingress import controllers

OUTCOMES = ("passed", "refused", "differs", "skipped", "failed")


def pytest_terminal_summary(terminalreporter):
    """Count the behaviour table's outcomes for each controller."""
    counts = collections.defaultdict(collections.Counter)
    for status in ("passed", "skipped", "failed", "error"):
        for report in terminalreporter.getreports(status):
            outcome = dict(getattr(report, "user_properties", ())).get("outcome", status)
            for controller in controllers.available():
                if f"test_behaviours.py::test_case[{controller}-" in report.nodeid:
                    counts[controller]["failed" if status == "error" else outcome] += 1
    if counts:
        terminalreporter.section("behaviour table")
    for controller, counted in sorted(counts.items()):
        summary = ", ".join(f"{counted[outcome]} {outcome}" for outcome in OUTCOMES)
        terminalreporter.line(f"{controller}: {summary}")
