"""Removes what the provider has in the cluster, for one consumer or for all."""

import logging

from ..controllers import Controller
from ..kube import events
from ..kube.client import Cluster
from ..kube.errors import RejectedError
from ..kube.inventory import Inventory, every_kind
from ..kube.records import Records
from ..model import Configured

logger = logging.getLogger(__name__)


def tear_down(cluster: Cluster, provider: Configured, controller: Controller) -> list[str]:
    """Delete every object of the provider's, and return what stood in the way."""
    records = Records(cluster, provider)
    records.load_all()
    if records.versions:
        logger.info("every route is withdrawn, since the last unit is going")
    leftovers = Inventory(cluster, provider, controller).prune(every_kind())
    failures = leftovers.failures(leftovers.unlisted)
    for key in records.versions:
        try:
            forget(cluster, provider, records, key)
        except RejectedError as error:
            failures.append(str(error))
    return failures


def forget(cluster: Cluster, provider: Configured, records: Records, key: str) -> None:
    """Delete a consumer's Events and its record, once its other objects are gone."""
    events.retract(cluster, provider, records.loaded.get(key))
    records.forget(key)
