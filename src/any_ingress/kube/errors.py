"""The ways in which the cluster can fail us, apart from `client`, which is slow to import."""

import re
from collections.abc import Mapping

from ..model import Manifest, Problem
from ..model.kinds import SECRET, Kind

_UNDECLARED = re.compile(r"(\.\S+): field not declared in schema")


class ClusterError(Exception):
    """Any of the below."""


class UnavailableError(ClusterError):
    """The API server is down, silent or overloaded, so this hook stops asking."""


class UnreadableError(ClusterError):
    """The API server would not give us one kind."""


class ForbiddenError(UnreadableError):
    """The application is not trusted."""


class OutdatedKindError(ClusterError):
    """A CRD in the cluster lacks the version that the controller needs."""


class RejectedError(ClusterError):
    """One write was turned down. `causes` has what is wrong with each field, where it is said."""

    def __init__(
        self,
        kind: Kind,
        metadata: Manifest,
        code: int,
        message: str,
        causes: Mapping[str, str] | None = None,
    ):
        where = "/".join(filter(None, (metadata.get("namespace"), metadata.get("name"))))
        # The API server may quote the object back.
        quoted = "" if kind == SECRET and code in (400, 422, 500) else f" {message[:400]}"
        undeclared = _UNDECLARED.search(message)
        if undeclared and "." in kind.group:
            crd = f"{kind.plural}.{kind.group}"
            super().__init__(f"the CRD {crd} has no field {undeclared[1]}: upgrade that CRD")
        else:
            super().__init__(f"{kind.name} {where}: {code}{quoted}")
        self.kind = kind
        self.name = metadata.get("name")
        self.namespace = metadata.get("namespace")
        self.code = code
        self.message = message
        self.causes = causes or {}

    @property
    def needs_replacement(self) -> bool:
        """Whether all that is wrong is that the object cannot be changed in place."""
        causes = self.causes.values()
        return bool(causes) and all("immutable" in cause for cause in causes)

    def as_problem(self, our_namespace: str) -> Problem:
        """Put it to the consumer, in our own words: a webhook's may name another tenant."""
        if self.namespace in (None, our_namespace) or not (message := self._for_consumer()):
            return Problem.ours(str(self))
        reason = "conflict" if self.code == 409 else "invalid"
        return Problem(reason, message, "consumer", str(self))

    def _for_consumer(self) -> str | None:
        if self.code == 403 and "exceeded quota" in self.message:
            return f"the quota of namespace {self.namespace} has no room for a {self.kind.name}"
        # Only the operator is shown what a webhook says, so only the operator can act on it.
        if self.code in (400, 422) and not self.message.startswith("admission webhook"):
            fields = f" for {', '.join(sorted(self.causes)[:5])}" if self.causes else ""
            return f"the API server rejected this route's {self.kind.name}{fields}"
        return None


class ForeignObjectError(RejectedError):
    """Someone else's object has the name of one of ours."""

    def __init__(self, kind: Kind, metadata: Manifest):
        super().__init__(kind, metadata, 409, "exists, and is not ours")

    def _for_consumer(self) -> str:
        return f"{self.kind.name} {self.name} is in the way in namespace {self.namespace}"


class OverlapError(RejectedError):
    """A webhook has refused an Ingress, since someone else's has its host and path."""

    def as_problem(self, our_namespace: str) -> Problem:
        taken = "an Ingress that is not the provider's has this host and path"
        return Problem("conflict", taken, "operator", str(self))
