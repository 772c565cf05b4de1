"""Trust, labels, and what goes with an application or a model."""

import json

from tests.lab.probe import Hooks, deploy, names, python

ACCESS = """
    import lightkube
    from lightkube.resources.core_v1 import Namespace, Secret, Service

    client, result = lightkube.Client(), []
    for kind in (Namespace, Service, Secret):
        try:
            list(client.list(kind))
            result.append(kind.__name__)
        except lightkube.ApiError as error:
            result.append(error.status.message.split('"')[1])
"""


def crd(plural, labels):
    schema = {"openAPIV3Schema": {"type": "object"}}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"{plural}.lab.test", "labels": labels},
        "spec": {
            "group": "lab.test",
            "scope": "Namespaced",
            "names": {"plural": plural, "kind": plural.title()[:-1]},
            "versions": [{"name": "v1", "served": True, "storage": True, "schema": schema}],
        },
    }


def plain(kind, name, namespace, **metadata):
    metadata |= {"name": name, "namespace": namespace}
    return {"apiVersion": "v1", "kind": kind, "metadata": metadata}


def test_a_token_is_as_strong_as_the_trust(juju):
    deploy(juju, "app")
    untrusted = ["Namespace", "Service", f"system:serviceaccount:{juju.model}:app"]
    assert python(juju, "app/0", ACCESS) == untrusted
    hooks = Hooks(juju)
    juju.trust("app", scope="cluster")
    assert names(hooks.take()) == ["config-changed"]
    assert python(juju, "app/0", ACCESS) == ["Namespace", "Service", "Secret"]
    juju.trust("app", remove=True, scope="cluster")
    assert python(juju, "app/0", ACCESS) == untrusted


def test_removing_an_application_sweeps_what_juju_would(lab, juju, other):
    deploy(juju, "app", trust=True)
    here, there = juju.model, other.model
    objects = [
        plain("ConfigMap", "swept", here),
        plain("ConfigMap", "custom", here, labels={"app.kubernetes.io/managed-by": "me"}),
        plain("Secret", "secret", here),
        plain("ConfigMap", "abroad", there),
        crd("swepts", {}),
        crd("spareds", {"model.juju.is/disable-webhook": "true"}),
    ]
    apply = f"""
        import lightkube.codecs
        for item in {objects!r}:
            lightkube.Client().apply(lightkube.codecs.from_dict(item), field_manager="probe")
    """
    python(juju, "app/0", apply)
    labels = lab.get("secret", "secret", "-n", here)["metadata"]["labels"]
    assert labels["app.juju.is/created-by"] == "app"
    assert labels["model.juju.is/id"] == juju.show_model().model_uuid
    assert "labels" not in lab.get("configmap", "abroad", "-n", there)["metadata"]

    juju.remove_application("app")
    kinds = "configmaps,secrets,services,pods,endpointslices,serviceaccounts,roles,statefulsets"
    left = lab.get(kinds, "-n", here)["items"]
    assert [item["metadata"]["name"] for item in left] == ["custom", "secret"]
    cluster_wide = lab.kubectl("get", "crds,clusterroles", "-o", "name")
    assert "spareds.lab.test" in cluster_wide
    assert "swepts.lab.test" not in cluster_wide and f"{here}-app" not in cluster_wide
    lab.kubectl("delete", "crd", "spareds.lab.test")


def test_a_destroyed_model_leaves_nothing_for_its_successor(lab, juju):
    name, uuid = juju.model, juju.show_model().model_uuid
    assert lab.get("namespace", name)["metadata"]["annotations"]["model.juju.is/id"] == uuid
    held = plain("Secret", "held", name, finalizers=["lab.test/hold"])
    lab.kubectl("create", "-f", "-", stdin=json.dumps(held))
    lab.kubectl("delete", "namespace", name, "--wait=false")
    juju.destroy_model(name)
    juju.add_model(name)
    assert juju.show_model().model_uuid != uuid
    assert lab.get("secrets", "-n", name)["items"] == []
