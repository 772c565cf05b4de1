"""Lets one of our Ingresses take over a host and path from another of ours, with no gap.

A controller's webhook may refuse a second Ingress with the same host and path, and we write a
route's successor before we delete it.
"""

from collections.abc import Mapping

from ..controllers import Overlap
from ..model import Manifest, kinds
from .client import Cluster


def beside_our_own(
    cluster: Cluster, our_labels: Mapping[str, str], wanted: Manifest, overlap: Overlap
) -> Manifest | None:
    """Return a refused Ingress as the webhook will take it, if what it overlaps is ours."""
    other = cluster.get(kinds.INGRESS, overlap.namespace, overlap.name)
    # The webhook reads a cache, so it may name one that we have just deleted.
    if other and not our_labels.items() <= (other["metadata"].get("labels") or {}).items():
        return None
    annotations = {**wanted["metadata"]["annotations"], **overlap.annotations}
    return {**wanted, "metadata": {**wanted["metadata"], "annotations": annotations}}
