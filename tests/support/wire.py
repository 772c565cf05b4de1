"""The connection between a charm under test and an API server, with faults to order."""

import dataclasses
import re

import httpx2
import lightkube
from lightkube.config import models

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


class Wire(httpx2.BaseTransport):
    """Carries requests as `user`, who may do everything if `trusted` and otherwise nothing.

    `fault` sees each Call first. It may raise, answer in the server's place, or return None.
    """

    def __init__(self, server, user):
        self.user, self.trusted, self.fault = user, True, None
        self.calls = []
        self.collections = set()
        self._transport = server.transport()

    def handle_request(self, request):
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


def kubeconfig(server):
    """Return the administrator's login, for a lightkube client that is given a Wire."""
    # The Wire has the connection. With no CA, lightkube would read the system's in every hook.
    cluster = models.Cluster(server=server.url, insecure=True)
    user = models.User(token=server.token)
    return lightkube.KubeConfig.from_one(cluster=cluster, user=user)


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
    return raising(httpx2.ConnectError("connection refused"), when)


def silent(when=anything):
    """Time out, without the wait."""
    return raising(httpx2.ReadTimeout("timed out"), when)


def after_writes(count):
    """Select the write that comes after this many, and every call from then on."""
    seen = 0

    def when(call):
        nonlocal seen
        seen += call.writes
        return seen > count

    return when
