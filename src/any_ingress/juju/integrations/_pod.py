"""Where other charms reach this unit."""

import ops

from .. import identity, peers

CHARM = "any-ingress-k8s"


def name(model: ops.Model) -> str:
    """Return the DNS name that Juju gives the pod, without the look-up that `getfqdn` makes."""
    pod = model.unit.name.replace("/", "-")
    return f"{pod}.{model.app.name}-endpoints.{identity.namespace(model)}.svc.cluster.local"


def address(model: ops.Model) -> str | None:
    try:
        binding = model.get_binding(peers.ENDPOINT)
        found = binding and binding.network.bind_address
    except ops.ModelError:
        return None
    return str(found) if found else None
