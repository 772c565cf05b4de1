"""Makes a hook's writes again, with lightkube and nothing else."""

import functools
import json
import pathlib
import time
import urllib.parse
from collections.abc import Iterable
from typing import Any

import lightkube
from lightkube import generic_resource
from lightkube.types import PatchType


def replay(writes: Iterable[tuple[str, str, bytes]], kubeconfig: pathlib.Path) -> float:
    """Return the milliseconds that the writes took, with all else done beforehand."""
    config = lightkube.KubeConfig.from_file(kubeconfig)
    client: Any = lightkube.Client(config)
    calls = []
    for method, url, content in writes:
        parts = urllib.parse.urlsplit(url)
        prefix, _, rest = parts.path.partition("/namespaces/")
        group, _, version = prefix.split("/", 2)[2].rpartition("/")
        namespace, plural, name = rest.split("/")
        resource = _resource(group, version, plural)
        if method == "DELETE":
            calls.append(functools.partial(client.delete, resource, name, namespace=namespace))
        else:
            options = {
                "namespace": namespace,
                "patch_type": PatchType.APPLY,
                "force": True,
                "field_manager": urllib.parse.parse_qs(parts.query)["fieldManager"][0],
            }
            body = json.loads(content)
            calls.append(functools.partial(client.patch, resource, name, body, **options))
    start = time.perf_counter()
    for call in calls:
        call()
    return (time.perf_counter() - start) * 1000


@functools.cache
def _resource(group: str, version: str, plural: str) -> type:
    info = generic_resource.create_api_info(group, version, plural, plural)
    return type(plural, (generic_resource.GenericNamespacedResource,), {"_api_info": info})
