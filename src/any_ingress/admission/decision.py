"""What admission makes of one route."""

import dataclasses
from collections.abc import Iterator, Mapping

from ..model import Exclusion, Problem, ResolvedRoute


@dataclasses.dataclass(frozen=True)
class Served:
    """The route gets requests.

    Attributes:
        accepted: The version that is recorded.
        rendered: The same, with its `split` if it shares its place with a canary or a holder.
        exclusions: The requests that it must refuse, for the sake of guards beside it.
        is_wider: Whether it would get some guard's requests if that guard were absent.
    """

    accepted: ResolvedRoute
    rendered: ResolvedRoute
    exclusions: tuple[Exclusion, ...] = ()
    is_wider: bool = False

    @classmethod
    def plain(cls, route: ResolvedRoute) -> "Served":
        return cls(route, route)


@dataclasses.dataclass(frozen=True)
class Closed:
    """The operator has closed it. What is `rendered` answers 503, if anything can."""

    accepted: ResolvedRoute
    rendered: ResolvedRoute | None


@dataclasses.dataclass(frozen=True)
class Standby:
    """It is a canary that gets no requests, though its consumer keeps the URL."""

    accepted: ResolvedRoute


@dataclasses.dataclass(frozen=True)
class Repeat:
    """The identical route of another relation of its application serves it."""

    served_by: ResolvedRoute


@dataclasses.dataclass(frozen=True)
class Unserved:
    """No version of it is applied."""


Outcome = Served | Closed | Standby | Repeat | Unserved


@dataclasses.dataclass(frozen=True)
class Reserved:
    """A version that only keeps its place. If `is_delayed`, only a blocker holds it back."""

    route: ResolvedRoute
    is_delayed: bool = False


@dataclasses.dataclass(frozen=True)
class Decision:
    """An outcome, and what can go with any outcome.

    Attributes:
        outcome: What is applied.
        problem: Why that is not what was asked for.
        reservation: Another version, whose place is kept.
        denials: What answers 403 at the guarded places where the route is not served.
        undenied: The denials that it has no right to, or that cannot be applied.
    """

    outcome: Outcome
    problem: Problem | None = None
    reservation: Reserved | None = None
    denials: tuple[ResolvedRoute, ...] = ()
    undenied: tuple[ResolvedRoute, ...] = ()

    @property
    def serving(self) -> ResolvedRoute | None:
        """The version that holds its place and has its URL."""
        return None if isinstance(self.outcome, Repeat | Unserved) else self.outcome.accepted

    @property
    def rendered(self) -> ResolvedRoute | None:
        return self.outcome.rendered if isinstance(self.outcome, Served | Closed) else None

    @property
    def reached(self) -> ResolvedRoute | None:
        """The version whose URL the consumer is told."""
        if isinstance(self.outcome, Repeat):
            return self.outcome.served_by
        return self.rendered or self.serving

    @property
    def reserved(self) -> ResolvedRoute | None:
        return self.reservation and self.reservation.route

    def active(self) -> list[ResolvedRoute]:
        """Return what is served, and what will be once its blocker is gone."""
        versions = [self.serving] if self.serving else []
        if self.reservation and self.reservation.is_delayed:
            versions.append(self.reservation.route)
        return [*versions, *self.denials]

    def withdrawn(self, problem: Problem) -> "Decision":
        """Stop serving the route, and keep its place."""
        reservation = self.reservation or (self.serving and Reserved(self.serving))
        return dataclasses.replace(
            self, outcome=Unserved(), problem=self.problem or problem, reservation=reservation
        )


Decisions = Mapping[str, Mapping[str, Decision]]
"""By the consumer's key, and then by the route's name."""


def each_decision(decisions: Decisions) -> Iterator[Decision]:
    for routes in decisions.values():
        yield from routes.values()
