"""The Kubernetes API, in plain manifests. The only user of lightkube.

lightkube never retries, and neither do we: a hook does not wait, and the next one tries again.
"""

import contextlib
import functools
import itertools
import logging
import ssl
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import httpx2
import lightkube
from lightkube import generic_resource, operators
from lightkube.types import PatchType

from .errors import (
    ForbiddenError,
    ForeignObjectError,
    RejectedError,
    UnavailableError,
    UnreadableError,
)
from .kinds import Kind
from .model import Manifest

TIMEOUT = 10
PAGE = 500

# Every log line is a juju-log process, and these log each request.
for _noisy in ("httpx2", "httpcore2"):
    logging.getLogger(_noisy).setLevel(logging.WARNING)

Labels = Mapping[str, str | Sequence[str] | None]
"""A label selector: for each key a value, a choice of values, or None for any."""


class Cluster:
    """One connection to the API server, which writes as the field manager `manager`."""

    def __init__(self, manager: str):
        self.manager = manager
        try:
            self._client: Any = lightkube.Client(
                field_manager=manager, timeout=httpx2.Timeout(TIMEOUT)
            )
        except (lightkube.ConfigError, OSError, ssl.SSLError) as error:
            raise UnavailableError(f"no Kubernetes credentials: {error}") from None

    def get(self, kind: Kind, namespace: str | None, name: str) -> Manifest | None:
        with _reading(kind):
            return dict(self._client.get(_resource(kind), name, namespace=namespace))
        return None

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
        excluded = {key: operators.not_in(values) for key, values in (without or {}).items()}
        with _reading(kind):
            found = self._client.list(
                _resource(kind),
                namespace=namespace or (lightkube.ALL_NS if kind.namespaced else None),
                labels={**(labels or {}), **excluded},
                fields=fields and dict(fields),
                chunk_size=limit or PAGE,
            )
            for item in itertools.islice(found, limit):
                # The items of a list of a built-in kind do not say what they are.
                yield {**item, "apiVersion": kind.api_version, "kind": kind.name}

    def apply(self, kind: Kind, manifest: Manifest, uid: str | None) -> Manifest:
        """Update the object with this UID or, given none, create one that does not exist yet.

        Either way the API server itself sees to it that nobody else's object is changed: it
        refuses an apply whose UID or resource version is not the existing object's, but ignores
        the version when there is no such object.
        """
        metadata = manifest["metadata"]
        guard = {"uid": uid} if uid else {"resourceVersion": "1"}
        try:
            return self._patch(kind, metadata, {**manifest, "metadata": metadata | guard})
        except RejectedError as error:
            if error.code != 409:
                raise
            existing = self.get(kind, metadata.get("namespace"), metadata["name"])
            if existing is None:
                raise
            # Ours after all, if its labels were edited or it was made since we looked.
            managers = {e.get("manager") for e in existing["metadata"].get("managedFields", ())}
            if self.manager not in managers:
                raise ForeignObjectError(kind, metadata) from None
            guard = {"uid": existing["metadata"]["uid"]}
            return self._patch(kind, metadata, {**manifest, "metadata": metadata | guard})

    def merge(self, kind: Kind, metadata: Manifest, patch: Manifest) -> Manifest:
        """Send a JSON merge patch, which unlike an apply can remove other managers' fields."""
        return self._patch(kind, metadata, patch, PatchType.MERGE)

    def create(self, kind: Kind, manifest: Manifest) -> None:
        with _writing(kind, manifest["metadata"]):
            self._client.create(_resource(kind)(manifest))

    def delete(self, kind: Kind, metadata: Manifest) -> None:
        with _writing(kind, metadata, absent_is_fine=True):
            self._client.delete(
                _resource(kind), metadata["name"], namespace=metadata.get("namespace")
            )

    def _patch(
        self, kind: Kind, metadata: Manifest, body: Manifest, how: PatchType = PatchType.APPLY
    ) -> Manifest:
        with _writing(kind, metadata):
            result = self._client.patch(
                _resource(kind),
                metadata["name"],
                body,
                namespace=metadata.get("namespace"),
                patch_type=how,
                force=how is PatchType.APPLY,
            )
        return dict(result)


@functools.cache
def _resource(kind: Kind) -> type:
    # Not lightkube's typed models, which drop the fields that they do not know, nor its factory
    # for generic ones, whose registry refuses a second class for a built-in kind.
    base = (
        generic_resource.GenericNamespacedResource
        if kind.namespaced
        else generic_resource.GenericGlobalResource
    )
    info = generic_resource.create_api_info(kind.group, kind.version, kind.name, kind.plural)
    return type(kind.name, (base,), {"_api_info": info})


@contextlib.contextmanager
def _connected() -> Iterator[None]:
    """Raise UnavailableError for whatever will fail the next request too."""
    try:
        yield
    except lightkube.ApiError as error:
        if (code := error.response.status_code) in (401, 429, 502, 503, 504):
            raise UnavailableError(f"the API server answered {code}") from None
        raise
    except httpx2.TimeoutException:
        raise UnavailableError(f"the API server did not answer in {TIMEOUT} s") from None
    except (httpx2.HTTPError, lightkube.ConfigError, OSError, ValueError) as error:
        raise UnavailableError(f"cannot talk to the API server: {error}") from None


@contextlib.contextmanager
def _reading(kind: Kind) -> Iterator[None]:
    try:
        with _connected():
            yield
    except lightkube.ApiError as error:
        if (code := error.response.status_code) == 403:
            raise ForbiddenError(f"not allowed to read {kind.plural}") from None
        if code != 404:
            raise UnreadableError(f"cannot read {kind.plural}: {code} {error}") from None


@contextlib.contextmanager
def _writing(kind: Kind, metadata: Manifest, absent_is_fine: bool = False) -> Iterator[None]:
    try:
        with _connected():
            yield
    except lightkube.ApiError as error:
        if (code := error.response.status_code) == 404 and absent_is_fine:
            return
        causes = (error.status.details and error.status.details.causes) or ()
        fields = sorted({cause.field for cause in causes if cause.field})
        raise RejectedError(kind, metadata, code, str(error), fields) from None
