"""The built-in CA, in a Juju secret: the one that we generate, and a copy of the operator's."""

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING

import ops

from .. import documents
from ..model import names

if TYPE_CHECKING:
    from ..certificates.authority import Authority

LABEL = "built-in-ca"

_OPERATOR_CERTIFICATE = "operator-certificate"
_OPERATOR_KEY = "operator-private-key"
_MAX_BACKUP_BYTES = 2**16


def certificate(model: ops.Model) -> str | None:
    """Return the CA that signs now, and its issuers, on any unit."""
    try:
        content = model.get_secret(label=LABEL).peek_content()
    except ops.ModelError:
        return None
    return _signer(content)[0]


def not_granted(option: str, secret_id: str, model: ops.Model) -> str:
    """Say how to mend a secret that cannot be read. A grant fires no hook."""
    app = model.app.name
    return (
        f"{option} cannot be read: run juju grant-secret {secret_id} {app}, "
        f"and then juju run {app}/leader reconcile"
    )


def _signer(content: Mapping[str, str]) -> tuple[str, str]:
    """Return the certificate and key of the CA that signs, given our secret's content."""
    if _OPERATOR_KEY in content:
        return content[_OPERATOR_CERTIFICATE], content[_OPERATOR_KEY]
    return content["certificate"], content["private-key"]


def _from_backup(text: str) -> str:
    """Return the CA that signed, if this is what `juju show-secret --reveal` prints of ours.

    A provider that was itself given a CA also has a generated one, which nobody may trust.
    """
    try:
        (shown,) = documents.load_yaml(text, _MAX_BACKUP_BYTES).values()
        content = shown["content"]
        return "\n".join(_signer(content.get("Data", content)))  # JSON has one more level.
    except (documents.DocumentError, AttributeError, KeyError, TypeError, ValueError):
        return text


class BuiltInCa:
    """The leader's view. The secret is read when it is first needed."""

    def __init__(self, model: ops.Model, now: datetime.datetime):
        self._model = model
        self._now = now
        self._secret: ops.Secret | None = None
        self._content: dict[str, str] = {}

    def authority(self) -> "Authority":
        """Return the CA that signs, making or renewing the generated one if that is due."""
        from ..certificates.authority import Authority

        return Authority(*_signer(self._current()))

    def follow(self, secret_id: str) -> str:
        """Take up the CA in the operator's secret, or none, and say what is wrong with it.

        While that secret is unreadable or unfit, the CA that signed last goes on signing.
        """
        from ..certificates import pem
        from ..certificates.authority import Authority

        content = dict(self._current())
        content.pop(_OPERATOR_CERTIFICATE, None)
        content.pop(_OPERATOR_KEY, None)
        if secret_id:
            try:
                given = self._model.get_secret(id=secret_id).get_content(refresh=True)
                text = "\n".join(map(_from_backup, given.values()))
                supplied = Authority.from_operator(text, self._now)
            except ops.ModelError:
                return not_granted("built-in-ca", secret_id, self._model)
            except pem.PemError as error:
                return f"built-in-ca {error}: run juju update-secret {secret_id}"
            content |= {_OPERATOR_CERTIFICATE: supplied.certificate, _OPERATOR_KEY: supplied.key}
        self._store(content)
        return ""

    def _current(self) -> dict[str, str]:
        from ..certificates.authority import Authority

        if self._content:
            return self._content
        try:
            self._secret = self._model.get_secret(label=LABEL)
        except ops.SecretNotFoundError:
            generated = Authority.create(f"{self._model.name}/{self._model.app.name}", self._now)
        else:
            stored = self._secret.get_content(refresh=True)
            names.check_format("the built-in CA's secret", stored.get("format"))
            generated = Authority(stored["certificate"], stored["private-key"]).renewed(self._now)
            self._content = stored
        keys = {"certificate": generated.certificate, "private-key": generated.key}
        self._store({**self._content, "format": str(names.FORMAT), **keys})
        return self._content

    def _store(self, content: dict[str, str]) -> None:
        if self._secret is None:
            self._secret = self._model.app.add_secret(content, label=LABEL)
        elif content != self._content:
            self._secret.set_content(content)
        self._content = content
