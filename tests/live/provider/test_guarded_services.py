"""With enforce-class, a tenant cannot reach the controller by an Ingress or a route's Service."""

from tests.support.kubernetes import manifest_of, path_of
from tests.support.traffic import eventually

SNIPPET = {"metadata": {"annotations": {"backend-config-snippet": "http-request deny"}}}


def test_only_a_routes_service_is_closed_to_others(deploy):
    edge = deploy(controller="haproxy")
    shop = edge.relate(f"{edge.model}-shop", {"host": "shop.test"})
    (ours,) = shop.objects("Service")
    theirs = manifest_of("v1", "Service", shop.model, "web", spec={"ports": [{"port": 80}]})
    edge.admin.apply(theirs)
    balancer = manifest_of("v1", "Service", edge.model, "ingress-lb")

    def edit(service):
        headers = {"Content-Type": "application/merge-patch+json"}
        url = f"{path_of(service)}?dryRun=All"
        return edge.admin.http.patch(url, json=SNIPPET, headers=headers).status_code

    def assert_refused():
        assert edit(ours) == 403

    assert edit(ours) == 200
    edge.configure(enforce_class=True)
    try:
        eventually(assert_refused)
        assert (edit(theirs), edit(balancer)) == (200, 200)
        shop.ask({"host": "shop.test", "port": 81})
        assert shop.objects("Service")[0]["spec"]["ports"][0]["targetPort"] == 81
    finally:
        edge.remove()


def test_enforce_class_comes_and_goes_with_the_option(deploy):
    provider = deploy(enforce_class=True)
    alpha = provider.relate("alpha", {"host": "shop.test"})
    spec = alpha.objects("Ingress")[0]["spec"]
    rogue = manifest_of("networking.k8s.io/v1", "Ingress", "alpha", "rogue", spec=spec)
    provider.admin.await_refusal(rogue, "only over a Juju relation")
    alpha.ask({"host": "moved.test"})
    assert provider.hosts() == {"moved.test": {alpha.key}}

    provider.configure(enforce_class=False)
    assert [m for m in provider.objects() if "AdmissionPolicy" in m["kind"]] == []
