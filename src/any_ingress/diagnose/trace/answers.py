"""Gathers what came of a route's requests, and sums the whole trace up in a line."""

from collections.abc import Sequence

from ...reconcile.listing import one_line
from .causes import Finding
from .dial import Outcome
from .tree import Link
from .urls import Arrival


class Answers:
    """The links for one route's requests. The last request decides the summary."""

    def __init__(self) -> None:
        self.links: list[Link] = []
        self._headline = ""
        self._finding = Finding("")

    def add(
        self,
        pod: str,
        arrival: Arrival,
        outcome: Outcome,
        finding: Finding,
        handshake: Link | None = None,
    ) -> None:
        """Note what the controller in `pod` did with a request."""
        if handshake:
            self.links.append(handshake)
        note = f" ({arrival.note})" if arrival.note else ""
        text = f"response: for {arrival.url}{note}, the controller in {pod} {outcome.text}"
        self.links.append(Link(text, finding.text if finding.is_fault else ""))
        self._headline, self._finding = _headline(arrival, outcome), finding
        if handshake and handshake.fault:
            self._headline, self._finding = "TLS error", Finding(handshake.fault, is_fault=True)

    def unsent(self, reason: str) -> "Answers":
        self.links.append(Link(f"response: no request is sent: {reason}"))
        self._finding = Finding(f"no link is broken, and no request is sent: {reason}")
        return self

    def cause(self, root: Link, remarks: Sequence[str]) -> str:
        """Say what a client gets, and why. `remarks` matter only if no link is broken."""
        broken, finding = root.first_broken(), self._finding
        if broken is None:
            parts = [finding.text, *remarks]
        elif finding.is_fault or not self._headline:
            parts = [broken.fault]
        else:
            parts = [finding.text, f"but {broken.fault}"]
        text = "; ".join(filter(None, parts))
        return one_line(f"{self._headline}: {text}" if self._headline else text)


def _headline(arrival: Arrival, outcome: Outcome) -> str:
    """Name what a client sees: the status, or else the kind of failure."""
    if outcome.status:
        return str(outcome.status)
    if outcome.failure is None:
        return "connected"
    in_handshake = arrival.scheme == "https" and outcome.source and not outcome.certificate
    return "TLS error" if in_handshake else "no answer"
