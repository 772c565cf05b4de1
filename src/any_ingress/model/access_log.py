"""The access log, which is the same on every controller."""

FIELDS = (
    *("time", "client", "method", "host", "path", "status", "duration_ms"),
    *("model", "app", "route"),
)
"""The keys of each line. The last three are empty for a request that matched no route."""
