"""The connection between a charm under test and an API server, with faults to order."""

import contextlib
import dataclasses
import re

import httpx2

from any_ingress.kube.connection import NoAnswerError, Response

PATH = re.compile(
    r"(?P<group>/api/v1|/apis/[^/]+/[^/]+)(/namespaces/(?P<namespace>[^/]+)(?=/))?"
    r"/(?P<plural>[^/]+)(/(?P<name>[^/]+))?"
)


class Killed(BaseException):
    """The hook's process is gone, so no `except` clause of the charm's may see this."""


@dataclasses.dataclass(frozen=True)
class Call:
    method: str
    group: str
    namespace: str | None
    plural: str
    name: str | None
    dry_run: bool

    @property
    def writes(self):
        return self.method != "GET" and not self.dry_run


class Wire:
    """Carries requests as `user`, who may do everything if `trusted` and otherwise nothing.

    `fault` sees each Call first. It may raise, answer in the server's place, or return None.
    """

    def __init__(self, server, user):
        self.user, self.trusted, self.fault = user, True, None
        self.calls = []
        self.collections = set()
        self._server, self._transport = server, server.transport()

    def send(self, method, target, headers, body=None):
        """Stand in for the charm's Connection."""
        headers = {**headers, "Authorization": f"Bearer {self._server.token}"}
        request = httpx2.Request(method, self._server.url + target, headers=headers, content=body)
        with contextlib.closing(self._carry(request)) as answer:
            retry_after = answer.headers.get("Retry-After", "")
            return Response(answer.status_code, answer.read(), retry_after)

    def _carry(self, request):
        path = PATH.fullmatch(request.url.path.removesuffix("/status")).groupdict()
        call = Call(request.method, dry_run="dryRun" in request.url.params, **path)
        if self.fault and (response := self.fault(call)):
            return response
        self.calls.append(call)
        if call.writes:
            self.collections.add(f"{call.group}/{call.plural}")
        request.headers["Impersonate-User"] = self.user
        if self.trusted:
            request.headers["Impersonate-Group"] = "system:masters"
        return self._transport.handle_request(request)

    def hang_up(self):
        self._transport.close()


def anything(call):
    return True


def changes(call):
    """Select writes and their dry runs, which a server treats alike."""
    return call.method != "GET"


def answering(code, when=anything, message="made up"):
    status = {"kind": "Status", "status": "Failure", "code": code, "message": message}
    return lambda call: httpx2.Response(code, json=status) if when(call) else None


def raising(error, when=anything):
    def fault(call):
        if when(call):
            raise error

    return fault


def down(when=anything):
    return raising(ConnectionRefusedError("connection refused"), when)


def silent(when=anything):
    """Time out, without the wait."""
    return raising(NoAnswerError(), when)


def after_writes(count):
    """Select the write that comes after this many, and every call from then on."""
    seen = 0

    def when(call):
        nonlocal seen
        seen += call.writes
        return seen > count

    return when
