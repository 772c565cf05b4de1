"""What Prometheus is told to scrape."""

import dataclasses
import json
import uuid

from any_ingress import controllers
from any_ingress.juju.integrations import metrics
from tests.support.pods import Pods


def test_the_controllers_that_run_are_scraped_and_not_the_one_in_the_option(deploy, monkeypatch):
    def with_random_uuid(provider, *facts, databag=metrics.databag):
        """The monitoring library insists on a UUID of version 4, which is what Juju makes."""
        return databag(dataclasses.replace(provider, uuid=str(uuid.uuid4())), *facts)

    monkeypatch.setattr(metrics, "databag", with_random_uuid)
    provider = deploy(controller="haproxy")
    Pods(provider, 2, "haproxy")
    provider.relate("shop", {"host": "probed.test", "health-path": "/up"})
    prometheus = provider.relate("cos", endpoint="metrics-endpoint")

    def scraped():
        jobs = json.loads(prometheus.relation.local_app_data["scrape_jobs"])
        return {job["static_configs"][0]["targets"][0] for job in jobs}

    old, new = (f"*:{controllers.load(name).metrics_port}" for name in ("haproxy", "nginx"))
    provider.configure(controller="nginx")
    assert ("has not begun" in provider.status.message, scraped()) == (True, {old})
    provider.action("confirm-swap")
    assert scraped() == {old, new}
    rules = prometheus.relation.local_app_data["alert_rules"]
    assert "haproxy_" in rules and "traefik_" in rules
