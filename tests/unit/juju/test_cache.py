"""The status that the leader sums up from what consumers were told."""


def test_a_route_that_the_operator_has_closed_is_not_counted_as_refused(provider):
    provider.relate("shop", {"host": "shop.test"})
    provider.relate("blog", {"host": "blog.test"})
    provider.configure(overrides="[{model: shop, app: web, closed: Back soon}]")
    assert provider.status.message == "2 routes, 1 closed: run list-routes"
