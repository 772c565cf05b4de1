"""Finds objects in every kind that an API server has, not only in those that we expect."""

import base64
import json
import ssl

import httpx2

DISCOVERY = "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList"


def labelled(kubeconfig, selector):
    """Yield the kind and the metadata of each object that a label selector matches."""
    with _client(kubeconfig) as client:
        for kind, path in _collections(client):
            listing = client.get(path, params={"labelSelector": selector}).raise_for_status()
            yield from ((kind, item["metadata"]) for item in listing.json()["items"] or ())


def _client(kubeconfig):
    config = json.loads(kubeconfig.read_text())
    cluster, user = config["clusters"][0]["cluster"], config["users"][0]["user"]
    ca = base64.b64decode(cluster["certificate-authority-data"]).decode()
    return httpx2.Client(
        base_url=cluster["server"],
        verify=ssl.create_default_context(cadata=ca),
        headers={"Authorization": f"Bearer {user['token']}"},
        timeout=60,
        trust_env=False,
    )


def _collections(client):
    for root in ("/api", "/apis"):
        for group in client.get(root, headers={"Accept": DISCOVERY}).json()["items"]:
            for version in group["versions"]:
                for resource in version.get("resources", ()):
                    if "watch" in resource["verbs"]:
                        name = group["metadata"].get("name")
                        parts = (root, name, version["version"], resource["resource"])
                        yield resource["responseKind"]["kind"], "/".join(filter(None, parts))
