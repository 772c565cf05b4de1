"""The access log's format. templates/haproxy/log.cfg.j2 sets the variables that it reads."""

from ...model import Provider, ResolvedRoute

_TARGET = "address:stdout, format:raw, facility:daemon, level:notice"
# A line that HAProxy cut short would not be JSON. An escaped byte takes up to six.
_PATH_BYTES, _HOST_BYTES, _LINE_BYTES = 2048, 255, 16384
_ROUTE_FIELDS = ("model", "app", "route")


def _text(expression: str) -> str:
    # Without -M, HAProxy writes a dash for no value.
    return f'"%{{-M}}[{expression}]"'


def settings(provider: Provider) -> dict[str, str]:
    """Return the keys of the controller's ConfigMap for logging."""
    if not provider.access_log:
        return {"syslog-server": _TARGET}
    fields = {
        "time": _text("request_date(ms),ms_utime(%Y-%m-%dT%H:%M:%S.%3NZ)"),
        "client": '"%ci"',
        "method": '"%HM"',
        "host": _text(f"var(txn.host),bytes(0,{_HOST_BYTES}),json(utf8s)"),
        # The converter escapes every slash, so nobody could search the log for a path.
        "path": _text(f"var(txn.sent_path),bytes(0,{_PATH_BYTES}),json(utf8s),regsub(./,/,g)"),
        "status": "%ST",
        "duration_ms": "%Ta",
    }
    for position, name in enumerate(_ROUTE_FIELDS, 1):
        fields[name] = _text(f"var(txn.route),field({position},:)")
    members = ",".join(f'"{name}":{value}' for name, value in fields.items())
    return {"syslog-server": f"{_TARGET}, length:{_LINE_BYTES}", "log-format": f"{{{members}}}"}


def route_label(resolved: ResolvedRoute) -> str:
    """Return a route's fields as one value. They are names, which have no colon."""
    return ":".join(resolved.log_fields[name] for name in _ROUTE_FIELDS)
