"""An API server in memory, for unit tests of the reconciler.

It has only what the charm uses. tests/live/provider/test_cluster.py holds it to the same
expectations as the real one. It validates nothing, and adds no defaults but node ports,
and does not track who owns each field.
"""

import copy
import itertools
import json
import re

import httpx2

from tests.support.wire import PATH

_TERM = re.compile(r"(?P<key>[^\s,=]+)(?:=(?P<value>[^,]*)| (?P<op>in|notin) \((?P<set>.*?)\))?")


class MemoryServer:
    """Stands in for `juju_lab.cluster.apiserver.ApiServer`."""

    url = "https://cluster.invalid"
    token = "unchecked"

    def __init__(self):
        self._objects = {}
        self._versions = itertools.count(2)

    def client(self):
        return httpx2.Client(base_url=self.url, transport=self.transport())

    def transport(self):
        return httpx2.MockTransport(self._handle)

    def _handle(self, request):
        path = PATH.fullmatch(request.url.path.removesuffix("/status"))
        collection, params = f"{path['group']}/{path['plural']}", request.url.params
        body = json.loads(request.content or "{}")
        if request.method == "POST":
            key = (collection, path["namespace"], body["metadata"]["name"])
            if key in self._objects:
                return _failure(409, "already exists")
            return self._store(key, body, params)
        if path["name"] is None:
            found = self._select(collection, path["namespace"], params)
            items = [self._objects[key] for key in found]
            if request.method == "DELETE":
                for key in found:
                    del self._objects[key]
            kind = items[0]["kind"] if items else ""
            version = path["group"].split("/", 2)[2]
            listing = {"apiVersion": version, "kind": f"{kind}List", "metadata": {}}
            return httpx2.Response(200, json=listing | {"items": items})
        key = (collection, path["namespace"], path["name"])
        if "apply-patch" in request.headers.get("content-type", ""):
            return self._apply(key, body, params)
        return self._on_existing(request.method, key, body, params)

    def _select(self, collection, namespace, params):
        found = []
        for key in sorted(self._objects, key=str):
            manifest = self._objects[key]
            if (
                key[0] == collection
                and namespace in (None, key[1])
                and _matches(params.get("labelSelector", ""), manifest["metadata"]["labels"])
                and _matches(params.get("fieldSelector", ""), manifest)
            ):
                found.append(key)
        return found

    def _on_existing(self, method, key, body, params):
        if key not in self._objects:
            return _failure(404, "not found")
        live = self._objects[key]
        uid = live["metadata"]["uid"]
        if method == "PATCH":
            if body.get("metadata", {}).get("uid", uid) != uid:
                return _failure(422, "invalid", field="metadata.uid")
            return self._store(key, _merged(live, body), params)
        if method == "DELETE":
            if body.get("preconditions", {}).get("uid", uid) != uid:
                return _failure(409, "the UID in the precondition does not match")
            del self._objects[key]
        return httpx2.Response(200, json=live)

    def _apply(self, key, manifest, params):
        live, metadata = self._objects.get(key), manifest["metadata"]
        if key[1] and ("/api/v1/namespaces", None, key[1]) not in self._objects:
            return _failure(404, f'namespaces "{key[1]}" not found')
        if "uid" in metadata and not live:
            return _failure(409, "uid mismatch")
        if live:
            for field in ("uid", "resourceVersion"):
                if metadata.setdefault(field, live["metadata"][field]) != live["metadata"][field]:
                    return _failure(409, f"{field} mismatch")
            manifest["status"] = live.get("status", {})
        metadata["managedFields"] = [{"manager": params["fieldManager"], "operation": "Apply"}]
        return self._store(key, manifest, params)

    def _store(self, key, manifest, params):
        version = str(next(self._versions))
        defaults = {"uid": f"uid-{version}", "labels": {}}
        manifest["metadata"] = defaults | manifest["metadata"] | {"resourceVersion": version}
        if manifest["kind"] == "CustomResourceDefinition":
            manifest["status"] = {"conditions": [{"type": "Established", "status": "True"}]}
        if manifest["kind"] == "Service" and manifest["spec"].get("type") == "NodePort":
            for port in manifest["spec"]["ports"]:
                port["nodePort"] = 30_000 + port["port"] % 1000
        if "dryRun" not in params:
            self._objects[key] = manifest
        return httpx2.Response(200, json=manifest)


def _matches(selector, values):
    for term in _TERM.finditer(selector):
        value = values.get(term["key"])
        if term["op"]:
            fits = (value in term["set"].split(",")) == (term["op"] == "in")
        else:
            fits = value is not None and term["value"] in (None, value)
        if not fits:
            return False
    return True


def _merged(live, patch):
    """Apply a JSON merge patch."""
    if not isinstance(patch, dict):
        return patch
    merged = copy.deepcopy(live) if isinstance(live, dict) else {}
    for key, value in patch.items():
        if value is None:
            merged.pop(key, None)
        else:
            merged[key] = _merged(merged.get(key), value)
    return merged


def _failure(code, message, field=None):
    status = {"kind": "Status", "status": "Failure", "code": code, "message": message}
    if field:
        status["details"] = {"causes": [{"field": field, "message": message}]}
    return httpx2.Response(code, json=status)
