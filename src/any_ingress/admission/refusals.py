"""How the steps of `Policy.resolve` turn a route down."""

from ..model import Problem


class RefusedError(Exception):
    """Ends the judging of one route. `Policy` catches it, and returns the problem."""

    def __init__(self, problem: Problem):
        self.problem = problem


def forbidden(message: str) -> RefusedError:
    """Refuse what only the operator can allow."""
    return RefusedError(Problem("not-allowed", message, "operator"))
