"""The admission policy on Emissary's annotation, which needs only the API server."""

import base64
import contextlib
import dataclasses
import json

import pytest

from any_ingress import controllers
from any_ingress.model import kinds
from any_ingress.rendering.renderer import Renderer
from tests.support import traffic
from tests.support.kubernetes import Admin, manifest_of
from tests.support.placements import PROVIDER, place

CONTROLLER = controllers.load("ambassador")
TENANT = "annotating"
AS_TENANT = {
    "Impersonate-User": f"system:serviceaccount:{TENANT}:app",
    "Impersonate-Group": "system:masters",
}
MAPPING = "apiVersion: getambassador.io/v3alpha1\nkind: Mapping\nname: m\nprefix: /\nservice: s\n"


def annotations_for(ours):
    """Return annotations that the Emissary with this id would obey."""
    head, tail, binary = ours[0], ours[1:], base64.b64encode(ours.encode()).decode()
    spellings = [
        *(ours, f"[other, {ours}]", f"\n- other\n- '{ours}'", "[_automatic_]"),
        *(f'"\\x{ord(head):x}{tail}"', f'"\\u{ord(head):04x}{tail}"'),
        *(f'"{head}\\{line_break}  {tail}"' for line_break in "\n\r\x85\u2028"),
        *(f"!!binary {binary}", f"!!%62inary {binary}", f"!<tag:yaml.org,2002:binary> {binary}"),
        *("$AMBASSADOR_ID", "\n- other\n\n- ${AMBASSADOR_ID}", '"\\x24AMBASSADOR_ID"'),
        *(f"other\nambassador_id: {ours}", f"other\rambassador_id: {ours}"),
        *(f'other\n"ambassador_id": {ours}', f"other\nambassador_id : {ours}"),
        *(f"other\nambassadorId: {ours}", f"other\n---\n{MAPPING}ambassador_id: {ours}"),
    ]
    texts = [f"{MAPPING}ambassador_id: {spelling}\n" for spelling in spellings]
    texts.append(f"{MAPPING}x: &id {ours}\nambassador_id: *id")
    texts.append(f"{MAPPING}spec:\n  ambassador_id: [{ours}]")
    if ours == "default":
        texts += [MAPPING, f"{MAPPING}ambassador_id: []", f"{MAPPING}ambassador_id: null"]
        texts.append(f'{MAPPING}x: "\nambassador_id: other\ny: "')
        texts.append(f"{MAPPING}...\nambassador_id: other")
        texts.append("".join(f" {line}\n" for line in MAPPING.splitlines()) + "ambassador_id: b")
    return texts


def annotations_for_others(ours):
    proxies = tuple(f"2001:db8:{number:x}::/48" for number in range(500))
    neighbour = dataclasses.replace(PROVIDER, app="neighbour", trusted_proxies=proxies)
    settings = Renderer(neighbour, CONTROLLER).provider_objects("ClusterIP", {}, False)[0]
    route = place({"host": "a.test", "health-path": "/$HOME", "sticky": True})
    service = Renderer(neighbour, CONTROLLER).route(route, None)[0]
    texts = [
        settings["metadata"]["annotations"]["getambassador.io/config"],
        service["metadata"]["annotations"]["getambassador.io/config"],
        f"{MAPPING}ambassador_id: {ours}-2",
        f'---\n{MAPPING}ambassador_id: [a, "b"]\n---\n# Next\n{MAPPING}ambassador_id:\n  - c\n',
        f"{MAPPING}namespace: {ours}\nhost: ${{HOST}}\nambassador_id: other\n",
        f'{MAPPING}hostname: "*"\nambassador_id: other\nregex_headers:\n  a: "\\u003c\\\\d+$"\n',
    ]
    if ours != "default":
        texts += [MAPPING, json.dumps({"kind": "Mapping", "ambassador_id": ["other"]})]
    return texts


@pytest.mark.parametrize("ingress_class", ["", "theirs", "default"])
def test_no_tenant_may_annotate_a_service_for_our_emissary(api_server, ingress_class):
    ours = dataclasses.replace(PROVIDER, foreign_class=ingress_class)
    objects = Renderer(ours, CONTROLLER).provider_objects("ClusterIP", {}, enforce_class=False)

    def is_refused(text):
        metadata = {"annotations": {"getambassador.io/config": text}}
        service = manifest_of("v1", "Service", TENANT, "app", metadata, spec={"clusterIP": "None"})
        # Not an apply, which is read as YAML and so loses the rarer line breaks.
        path = f"/api/v1/namespaces/{TENANT}/services?dryRun=All"
        response = admin.http.post(path, json=service, headers=AS_TENANT)
        assert response.is_success or "takes no configuration" in response.text, response.text
        return not response.is_success

    def assert_in_force(in_force):
        assert is_refused(annotations_for(ours.ingress_class)[0]) == in_force

    with contextlib.closing(Admin(api_server)) as admin, contextlib.ExitStack() as stack:
        admin.add_model(TENANT)
        stack.callback(traffic.eventually, lambda: assert_in_force(False))
        for manifest in objects:
            if manifest["apiVersion"] == kinds.POLICY.api_version:
                stack.callback(admin.delete, admin.apply(manifest))
        traffic.eventually(lambda: assert_in_force(True), timeout=30)

        for text in annotations_for(ours.ingress_class):
            assert is_refused(text), text
        for text in annotations_for_others(ours.ingress_class):
            assert not is_refused(text), text
