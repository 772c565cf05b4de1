"""The address that `kubectl get ingress` shows."""

import pytest


def shown(consumer):
    ingresses = consumer.objects("Ingress")
    assert ingresses
    return [m.get("status", {}).get("loadBalancer", {}).get("ingress") for m in ingresses]


@pytest.mark.parametrize("controller", ["traefik", "nginx"])
def test_each_ingress_of_a_route_follows_the_load_balancer_s_address(provider, controller):
    provider.configure(controller=controller)
    provider.set_address("192.0.2.7")
    provider.run("update_status")
    shop = provider.relate("shop", {"host": "shop.test", "tls": True})
    assert all(points == [{"ip": "192.0.2.7"}] for points in shown(shop))
    provider.assert_settled()

    provider.set_address("2001:db8::8")
    provider.run("update_status")
    assert all(points == [{"ip": "2001:db8::8"}] for points in shown(shop))
    provider.assert_settled()
