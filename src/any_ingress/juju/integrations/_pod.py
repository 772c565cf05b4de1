"""Where other charms reach this unit."""

import ops

from .. import identity

CHARM = "any-ingress-k8s"


def name(model: ops.Model) -> str:
    """Return the DNS name that Juju gives the pod, without the look-up that `getfqdn` makes."""
    pod = identity.pod(model)
    return f"{pod}.{model.app.name}-endpoints.{identity.namespace(model)}.svc.cluster.local"
