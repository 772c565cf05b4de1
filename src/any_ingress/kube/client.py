"""The Kubernetes API, in plain manifests.

A failed request is left to the next hook, unless the server asks for only a moment's patience.
"""

import itertools
import json
import time
import urllib.parse
from collections.abc import Iterator, Mapping, Sequence

from ..model import Manifest
from ..model.kinds import Kind
from . import reads
from .connection import METADATA, METADATA_LIST, Connection, NoAnswerError, NoLoginError, Response
from .errors import (
    ForbiddenError,
    ForeignObjectError,
    RejectedError,
    UnavailableError,
    UnreadableError,
)
from .reads import Query

TIMEOUT = 10
PAGE = 500
PATIENCE = 4
"""The seconds that one hook will wait, in all, for a server that says it is busy."""
MAX_STALLED = 2
"""How many namespaces may leave a write unanswered before the server itself is blamed."""

_JSON = "application/json"
_APPLY = "application/apply-patch+yaml"
_MERGE = "application/merge-patch+json"

Labels = Mapping[str, str | Sequence[str] | None]
"""A label selector: for each key a value, a choice of values, or None for any."""


class _SilentError(UnavailableError):
    def __init__(self) -> None:
        super().__init__(f"the API server did not answer in {TIMEOUT} s")


class Cluster:
    """One connection to the API server, which writes as the field manager `manager`.

    The server itself sees to it that nobody else's object is changed: each write names the UID
    of the object that it is meant for, or says that there is none yet.
    """

    def __init__(self, manager: str):
        self.manager = manager
        self.reads = reads.Reads()
        self._connection: Connection | None = None
        self._patience = PATIENCE
        self._stalled: set[str | None] = set()

    def get(self, kind: Kind, namespace: str | None, name: str) -> Manifest | None:
        query = Query(path_of(kind, namespace, name))
        self.reads.begin(query)
        found = self._read(query.path, kind.plural, {}, _JSON)
        self.reads.finish(query, [reads.version_of(found)] if found else [])
        return found

    def list(
        self,
        kind: Kind,
        namespace: str | None = None,
        labels: Labels | None = None,
        *,
        fields: Mapping[str, str] | None = None,
        without: Mapping[str, Sequence[str]] | None = None,
        limit: int | None = None,
    ) -> Iterator[Manifest]:
        """Yield the objects that match, a page at a time; none if the kind is not defined."""
        selectors = (selector_text(labels or {}, without), selector_text(fields or {}))
        query, versions = Query(path_of(kind, namespace), True, *selectors), []
        self.reads.begin(query)
        for item in itertools.islice(self._items(query, kind.plural, _JSON, limit), limit):
            versions.append(reads.version_of(item))
            # The items of a list of a built-in kind do not say what they are.
            yield {**item, "apiVersion": kind.api_version, "kind": kind.name}
        self.reads.finish(query, versions)

    def digest_of(self, query: Query) -> str | None:
        """Return what `reads` would hold for a query now, or None if it cannot be read."""
        try:
            if query.is_list:
                found = self._items(query, query.path, METADATA_LIST, None)
            else:
                found = filter(None, [self._read(query.path, query.path, {}, METADATA)])
            return reads.digest_of(map(reads.version_of, found))
        except UnreadableError:
            return None

    def apply(
        self, kind: Kind, manifest: Manifest, uid: str | None, *, dry_run: bool = False
    ) -> Manifest:
        """Update the object with this UID or, given none, create one that does not exist yet."""
        metadata = manifest["metadata"]
        options = {"force": "true", "dryRun": "All"} if dry_run else {"force": "true"}

        def send(uid: str | None) -> Manifest:
            # No object has so old a version, and the server ignores it when there is no object.
            guard = {"uid": uid} if uid else {"resourceVersion": "1"}
            body = {**manifest, "metadata": metadata | guard}
            return self._patch(kind, metadata, body, _APPLY, options)

        try:
            return send(uid)
        except RejectedError as error:
            if error.code != 409 and "metadata.uid" not in error.causes:
                raise
        existing = self.get(kind, metadata.get("namespace"), metadata["name"])
        if existing is None:
            return send(None)
        # Ours after all, if its labels were edited or it was made since we looked.
        managers = {e.get("manager") for e in existing["metadata"].get("managedFields", ())}
        if self.manager not in managers and existing["metadata"]["uid"] != uid:
            raise ForeignObjectError(kind, metadata)
        return send(existing["metadata"]["uid"])

    def edit_metadata(self, kind: Kind, metadata: Manifest, changes: Manifest) -> None:
        """Send a JSON merge patch, which unlike an apply can change who owns which field."""
        self.edit(kind, metadata, {"metadata": changes})

    def edit(self, kind: Kind, metadata: Manifest, changes: Manifest) -> None:
        """Merge changes into the object that has this name and UID."""
        body = {**changes, "metadata": {**changes.get("metadata", {}), "uid": metadata["uid"]}}
        self._patch(kind, metadata, body, _MERGE, {})

    def edit_status(self, kind: Kind, metadata: Manifest, status: Manifest) -> None:
        """Merge changes into the status of the object that has this name and UID."""
        path = path_of(kind, metadata.get("namespace"), metadata["name"]) + "/status"
        body = {"metadata": {"uid": metadata["uid"]}, "status": status}
        self._write("PATCH", kind, metadata, path, {"fieldManager": self.manager}, body, _MERGE)

    def create(self, kind: Kind, manifest: Manifest) -> None:
        metadata = manifest["metadata"]
        path = path_of(kind, metadata.get("namespace"))
        self._write("POST", kind, metadata, path, {"fieldManager": self.manager}, manifest)

    def delete(self, kind: Kind, metadata: Manifest) -> None:
        """Delete the object that has this name and UID, if there still is one."""
        path = path_of(kind, metadata.get("namespace"), metadata["name"])
        options = {"preconditions": {"uid": metadata["uid"]}}
        try:
            self._write("DELETE", kind, metadata, path, {}, options)
        except RejectedError as error:
            if error.code != 404 and "UID in the precondition" not in error.message:
                raise

    def delete_all(self, kind: Kind, namespace: str, labels: Mapping[str, str]) -> None:
        query = {"labelSelector": selector_text(labels)}
        self._write("DELETE", kind, {"namespace": namespace}, path_of(kind, namespace), query, {})

    def _patch(
        self, kind: Kind, metadata: Manifest, body: Manifest, how: str, options: dict[str, str]
    ) -> Manifest:
        path = path_of(kind, metadata.get("namespace"), metadata["name"])
        query = {"fieldManager": self.manager, **options}
        return self._write("PATCH", kind, metadata, path, query, body, how)

    def _items(
        self, query: Query, what: str, accept: str, limit: int | None
    ) -> Iterator[Manifest]:
        options = {"labelSelector": query.labels, "fieldSelector": query.fields}
        options["limit"] = str(limit or PAGE)
        while True:
            page = self._read(query.path, what, options, accept)
            if page is None:
                return
            if "items" not in page:
                raise UnavailableError(f"the API server's answer is no list of {what}")
            yield from page["items"] or ()
            options["continue"] = page["metadata"].get("continue")
            if not options["continue"]:
                return

    def _read(
        self, path: str, what: str, options: Mapping[str, str], accept: str
    ) -> Manifest | None:
        response = self._send("GET", path, options, {"Accept": accept})
        if response.status == 200:
            return _manifest(response)
        if response.status == 404:
            return None
        if response.status == 403:
            raise ForbiddenError(f"not allowed to read {what}")
        cause = f"the API server answered {response.status}: {_failure(response)[0][:200]}"
        raise UnreadableError(f"cannot read {what}: {cause}")

    def _write(
        self,
        method: str,
        kind: Kind,
        metadata: Manifest,
        path: str,
        query: Mapping[str, str],
        body: Manifest,
        content_type: str = _JSON,
    ) -> Manifest:
        namespace = metadata.get("namespace")
        unanswered = f"a write in its namespace was not answered in {TIMEOUT} s"
        if namespace in self._stalled:
            raise RejectedError(kind, metadata, 504, unanswered)
        if "dryRun" not in query:
            self.reads.doubt()
        headers = {"Accept": _JSON, "Content-Type": content_type}
        try:
            response = self._send(method, path, query, headers, _encoded(body))
        except _SilentError:
            # One namespace's admission webhook can do this, and must not hold up the others.
            if len(self._stalled) == MAX_STALLED:
                raise
            self._stalled.add(namespace)
            raise RejectedError(kind, metadata, 504, unanswered) from None
        if 200 <= response.status < 300:
            return _manifest(response)
        if response.status in (401, 429, 502, 503, 504):
            raise UnavailableError(f"the API server answered {response.status}")
        raise RejectedError(kind, metadata, response.status, *_failure(response))

    def _send(
        self,
        method: str,
        path: str,
        query: Mapping[str, str],
        headers: Mapping[str, str],
        body: bytes | None = None,
    ) -> Response:
        """Send a request, and send it again while the server answers 429 with a short wait."""
        given = urllib.parse.urlencode({key: value for key, value in query.items() if value})
        target = f"{path}?{given}" if given else path
        while True:
            try:
                self._connection = self._connection or Connection(TIMEOUT)
                response = self._connection.send(method, target, headers, body)
            except NoLoginError as error:
                raise UnavailableError(f"no Kubernetes credentials: {error}") from None
            except NoAnswerError:
                raise _SilentError from None
            except OSError as error:
                raise UnavailableError(f"cannot talk to the API server: {error}") from None
            if response.status != 429 or not response.retry_after.isdecimal():
                return response
            seconds = max(int(response.retry_after), 1)
            if seconds > self._patience:
                return response
            self._patience -= seconds
            time.sleep(seconds)


def path_of(kind: Kind, namespace: str | None = None, name: str | None = None) -> str:
    parts = ["apis", kind.group, kind.version] if kind.group else ["api", kind.version]
    if namespace and kind.namespaced:
        parts += ["namespaces", namespace]
    parts.append(kind.plural)
    if name is not None:
        parts.append(name)
    return "".join(f"/{urllib.parse.quote(part, safe='', errors='replace')}" for part in parts)


def selector_text(labels: Labels, without: Mapping[str, Sequence[str]] | None = None) -> str:
    terms = []
    for key, value in labels.items():
        if value is None:
            terms.append(key)
        elif isinstance(value, str):
            terms.append(f"{key}={value}")
        else:
            terms.append(f"{key} in ({','.join(value)})")
    for key, values in (without or {}).items():
        terms.append(f"{key} notin ({','.join(values)})")
    return ",".join(terms)


def _encoded(body: Manifest) -> bytes:
    # An apply may be read as YAML, which does not take a character as a pair of surrogates.
    return json.dumps(body, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


def _manifest(response: Response) -> Manifest:
    try:
        found = json.loads(response.body)
    except ValueError as error:
        raise UnavailableError(f"the API server's answer is not JSON: {error}") from None
    if not (isinstance(found, dict) and "metadata" in found):
        raise UnavailableError("the API server's answer is no Kubernetes object")
    return found


def _failure(response: Response) -> tuple[str, dict[str, str]]:
    """Return a refusal's message, and what is wrong with each field where it says."""
    try:
        status = json.loads(response.body)
        by_field = {}
        for cause in (status.get("details") or {}).get("causes") or ():
            if cause.get("field"):
                by_field[cause["field"]] = cause.get("message") or ""
        return str(status["message"]), by_field
    except (ValueError, LookupError, AttributeError):  # A proxy's page, not a Status.
        return response.body[:400].decode(errors="replace"), {}
