"""The content of Kubernetes Secrets."""

import base64
import dataclasses
from collections.abc import Mapping

from .kinds import Manifest


@dataclasses.dataclass(frozen=True)
class Credentials:
    """The content of a `kubernetes.io/basic-auth` Secret."""

    username: str
    password: str = dataclasses.field(repr=False)


NO_CREDENTIALS = Credentials("user", "unknown")
"""For rendering a route only to look at it."""


def secret_text(secret: Manifest) -> Mapping[str, str]:
    data = secret.get("data") or {}
    return {key: base64.b64decode(value).decode(errors="replace") for key, value in data.items()}
