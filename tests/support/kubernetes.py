"""An administrator's view of the test's API server, and what the cluster's other users do."""

import base64
import contextlib
import copy
import datetime
import time
import uuid

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec


def model_uuid(model):
    return str(uuid.uuid5(uuid.NAMESPACE_DNS, model))


def path_of(manifest):
    version, metadata, kind = (
        manifest["apiVersion"],
        manifest["metadata"],
        manifest["kind"].lower(),
    )
    plural = (
        kind[:-1] + "ies" if kind.endswith("cy") else kind + ("es" if kind[-1] == "s" else "s")
    )
    namespace = f"/namespaces/{metadata['namespace']}" if "namespace" in metadata else ""
    return (
        f"/{'apis' if '/' in version else 'api'}/{version}{namespace}/{plural}/{metadata['name']}"
    )


class Admin:
    def __init__(self, server):
        self.http = server.client()

    def get(self, manifest):
        response = self.http.get(path_of(manifest))
        return None if response.status_code == 404 else _checked(response)

    def list(self, collection, selector):
        found = _checked(self.http.get(collection, params={"labelSelector": selector}))
        header = {"apiVersion": found["apiVersion"], "kind": found["kind"].removesuffix("List")}
        return [item | header for item in found["items"]]

    def apply(self, manifest, manager="someone"):
        headers = {"Content-Type": "application/apply-patch+yaml"}
        params = {"fieldManager": manager, "force": "true"}
        path = path_of(manifest)
        return _checked(self.http.patch(path, json=manifest, headers=headers, params=params))

    def patch(self, manifest, patch, subresource=""):
        """Send a merge patch or, given a list, a JSON patch."""
        headers = {
            "Content-Type": f"application/{'json' if type(patch) is list else 'merge'}-patch+json"
        }
        path = path_of(manifest) + subresource
        return _checked(self.http.patch(path, json=patch, headers=headers))

    def delete(self, manifest):
        _checked(self.http.delete(path_of(manifest)))

    def await_refusal(self, manifest, words):
        """Wait until an admission plugin, which learns of changes late, refuses an object."""
        headers = {"Content-Type": "application/apply-patch+yaml"}
        params = {"fieldManager": "someone", "dryRun": "All"}
        deadline, path = time.monotonic() + 60, path_of(manifest)
        while (
            words not in self.http.patch(path, json=manifest, headers=headers, params=params).text
        ):
            assert time.monotonic() < deadline, f"never refused with {words!r}"
            time.sleep(0.05)

    @contextlib.contextmanager
    def forbidding(self, ingress, path, message):
        """Have the API server refuse Ingresses for a path, in the namespace of this one."""
        namespace, version = ingress["metadata"]["namespace"], "admissionregistration.k8s.io/v1"
        rule = {"apiGroups": ["*"], "apiVersions": ["*"], "resources": ["ingresses"]}
        allowed = f"request.namespace != '{namespace}' || "
        allowed += f"object.spec.rules[0].http.paths[0].path != '{path}'"
        policy = {
            "matchConstraints": {"resourceRules": [rule | {"operations": ["CREATE", "UPDATE"]}]},
            "validations": [{"expression": allowed, "message": message}],
        }
        binding = {"policyName": namespace, "validationActions": ["Deny"]}
        specs = {"ValidatingAdmissionPolicy": policy, "ValidatingAdmissionPolicyBinding": binding}
        made = [self.apply(manifest_of(version, k, None, namespace, spec=specs[k])) for k in specs]
        spec = copy.deepcopy(ingress["spec"])
        spec["rules"][0]["http"]["paths"][0]["path"] = path
        probe = manifest_of(ingress["apiVersion"], "Ingress", namespace, "probe", spec=spec)
        try:
            self.await_refusal(probe, message)
            yield
        finally:
            for manifest in made:
                self.delete(manifest)

    def add_model(self, model, namespace=None, **annotations):
        metadata = {"annotations": {"model.juju.is/id": model_uuid(model), **annotations}}
        return self.apply(manifest_of("v1", "Namespace", None, namespace or model, metadata))

    def add_secret(self, namespace, name, secret_type, data):
        encoded = {key: base64.b64encode(text.encode()).decode() for key, text in data.items()}
        secret = manifest_of("v1", "Secret", namespace, name, type=secret_type, data=encoded)
        return self.apply(secret)

    def add_tls_secret(self, namespace, name, *hosts):
        data = dict(zip(("tls.crt", "tls.key"), self_signed(*hosts), strict=True))
        return self.add_secret(namespace, name, "kubernetes.io/tls", data)

    def add_endpoints(self, service, ready):
        """Do as Kubernetes does for a Service with one pod."""
        metadata = service["metadata"]
        labels = metadata["labels"] | {
            "kubernetes.io/service-name": metadata["name"],
            "endpointslice.kubernetes.io/managed-by": "endpointslice-controller.k8s.io",
        }
        address = ("discovery.k8s.io/v1", "EndpointSlice", metadata["namespace"])
        endpoints = [{"addresses": ["10.1.0.7"], "conditions": {"ready": ready}}]
        fields = {"addressType": "IPv4", "endpoints": endpoints}
        name = f"{metadata['name']}-x"
        return self.apply(manifest_of(*address, name, {"labels": labels}, **fields))


def manifest_of(version, kind, namespace, name, metadata=None, **fields):
    metadata = {
        "name": name,
        **({"namespace": namespace} if namespace else {}),
        **(metadata or {}),
    }
    return {"apiVersion": version, "kind": kind, "metadata": metadata, **fields}


def self_signed(*hosts):
    """Return a certificate for these hosts, and its key, in PEM."""
    key, serial = ec.generate_private_key(ec.SECP256R1()), x509.random_serial_number()
    name = x509.Name.from_rfc4514_string(f"O={serial}")
    now, day = datetime.datetime.now(datetime.UTC), datetime.timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), serial, now - day, now + 90 * day)
        .add_extension(x509.SubjectAlternativeName(map(x509.DNSName, hosts)), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    return certificate.public_bytes(pem).decode(), secret.decode()


def _checked(response):
    assert response.is_success, response.text
    return response.json()
