"""No tenant reaches the controller by a route's Service, nor by an Ingress with enforce-class."""

from tests.support.kubernetes import manifest_of, path_of
from tests.support.traffic import eventually

SNIPPET = {"metadata": {"annotations": {"backend-config-snippet": "http-request deny"}}}


def edit(provider, service, account=None, subresource=""):
    """Try to annotate a Service, as the administrator or as a charm that may do anything."""
    headers = {"Content-Type": "application/merge-patch+json"}
    if account:
        headers |= {"Impersonate-User": account, "Impersonate-Group": "system:masters"}
    url = f"{path_of(service)}{subresource}?dryRun=All"
    return provider.admin.http.patch(url, json=SNIPPET, headers=headers).status_code


def assert_refused(*arguments):
    assert edit(*arguments) == 403


def test_a_routes_service_is_closed_to_tenants_and_with_enforce_class_to_all(deploy):
    edge = deploy(controller="haproxy")
    shop = edge.relate(f"{edge.model}-shop", {"host": "shop.test"})
    (ours,) = shop.objects("Service")
    theirs = manifest_of("v1", "Service", shop.model, "web", spec={"ports": [{"port": 80}]})
    edge.admin.apply(theirs)
    balancer = manifest_of("v1", "Service", edge.model, "ingress-lb")
    charm = f"system:serviceaccount:{shop.model}:web"
    try:
        eventually(lambda: assert_refused(edge, ours, charm))
        assert_refused(edge, ours, charm, "/status")
        finalizer = {"metadata": {"finalizers": ["any-ingress.test/held"]}}
        held = edge.relate(shop.model, {"host": "held.test"}, app="held").objects("Service")[0]
        edge.admin.patch(held, finalizer)
        edge.admin.delete(held)
        assert_refused(edge, held, charm)
        edge.admin.patch(held, {"metadata": {"finalizers": None}})
        assert (edit(edge, ours), edit(edge, theirs, charm)) == (200, 200)

        edge.configure(enforce_class=True)
        eventually(lambda: assert_refused(edge, ours))
        assert (edit(edge, theirs), edit(edge, balancer)) == (200, 200)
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
    policies = [m for m in provider.objects() if "AdmissionPolicy" in m["kind"]]
    assert [m["metadata"]["name"].endswith("-services") for m in policies] == [True, True]
