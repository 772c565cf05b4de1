from tests.live.behaviours import Case
from tests.live.steps import Request

CASES = [
    Case(
        "max-body-size-chunked",
        [{"max-body-size": 100_000}],
        [Request("/", method="POST", body=50_000, chunked=True)],
    ),
]

DIFFERENCES = {
    "max-body-size-chunked": (
        "With `max-body-size`, a request over 12 kB that does not give its length gets 411."
    ),
}
