"""Builds `traefik_route` databags, as that library's `submit_to_traefik` writes them."""

import yaml


def pod(app, model, number=0):
    return f"{app}-{number}.{app}-endpoints.{model}.svc.cluster.local"


def service(*urls):
    return {"loadBalancer": {"servers": [{"url": url} for url in urls]}}


def router(rule, entry_point="web", **keys):
    return {"rule": rule, "entryPoints": [entry_point], "service": "main", **keys}


def twins(name, rule, **keys):
    """Return a router for HTTP and one for HTTPS, as most charms send."""
    tls = {"domains": [{"main": "edge.test", "sans": ["*.edge.test"]}]}
    return {name: router(rule, **keys), f"{name}-tls": router(rule, "websecure", tls=tls, **keys)}


def databag(routers, services, middlewares=None, ports=None, raw=False):
    http = {"routers": routers, "services": services}
    if middlewares:
        http["middlewares"] = middlewares
    bag = {"raw": str(raw), "config": yaml.safe_dump({"http": http})}
    if ports:
        entry_points = {name: {"address": f":{port}"} for name, port in ports.items()}
        bag["static"] = yaml.safe_dump({"entryPoints": entry_points})
    return bag


def own_ports(host, ports, redirect=False):
    """Return what a charm sends for entry points of its own, given each one's scheme and port."""
    routers, services, middlewares = {}, {}, {}
    for name, (scheme, port) in ports.items():
        routers[name] = router("ClientIP(`0.0.0.0/0`)", name, service=name)
        services[name] = service(f"{scheme}://{host}:{port}")
        if redirect:
            middlewares[name] = {
                "redirectScheme": {"permanent": True, "port": port, "scheme": "https"}
            }
            routers[name]["middlewares"] = [name]
    return databag(routers, services, middlewares, {n: port for n, (_, port) in ports.items()})
