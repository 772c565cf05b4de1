"""Makes endpoints go some time after their pods, as they do on the way to a real proxy."""

import time

from juju_lab.cluster.api import Object
from juju_lab.cluster.endpoints import is_serving

SECONDS = 1.5


class Delay:
    """Shows a pod as it was, for a while after it stops serving or loses a label."""

    def __init__(self) -> None:
        self._shown: dict[str, Object] = {}
        self._until: dict[str, float] = {}

    @property
    def pending(self) -> bool:
        return bool(self._until)

    def apply(self, pods: list[Object]) -> list[Object]:
        now = time.monotonic()
        shown = {pod["metadata"]["uid"]: pod for pod in pods}
        until = {}
        for uid, old in self._shown.items():
            if is_serving(old) and not _still_serves(shown.get(uid), old):
                deadline = self._until.get(uid, now + SECONDS)
                if now < deadline:
                    shown[uid], until[uid] = old, deadline
        self._shown, self._until = shown, until
        return list(shown.values())


def _still_serves(pod: Object | None, old: Object) -> bool:
    if pod is None or not is_serving(pod):
        return False
    return old["metadata"].get("labels", {}).keys() <= pod["metadata"].get("labels", {}).keys()
