"""Which request stands, and whether a reply answers it, on leaders, followers and new pods."""

import dataclasses
import json

import ops
import pytest
from ops import testing

from ingress_routes import IngressChangedEvent, IngressRequirer, Route
from ingress_routes.testing import provider_relation, ready, refused, requested_routes
from ingress_routes.wire import ANSWERS_KEY, request_digest
from tests.support.requirer import META

WEB = Route("web", 80, host="shop.test")
GUARDED = dataclasses.replace(WEB, allow_from=["10.0.0.0/8"])
HUB = Route("hub", 81, host="shop.test", path="/hub")
URL = "http://shop.test/"
UNANSWERED = testing.WaitingStatus(
    "route web waiting: the provider has not yet answered the latest request"
)


@dataclasses.dataclass
class Seen:
    status: object
    urls: dict
    changed: int


class Shop:
    """An application whose units share relations, and keep their own StoredState."""

    def __init__(self, routes=None, providers=1, **options):
        self.routes, self.options = routes, options
        self.relations = [provider_relation() for _ in range(providers)]
        self.leader = 0
        self.stored = {}

    def hook(self, unit, name="config_changed", update=None):
        shop = self

        class Charm(ops.CharmBase):
            def __init__(self, framework):
                super().__init__(framework)
                self.ingress = IngressRequirer(self, "ingress", shop.routes, **shop.options)
                framework.observe(getattr(self.on, name), self.on_hook)

            def on_hook(self, _):
                if update is not None:
                    self.ingress.update(update)
                seen.status = self.ingress.status
                seen.urls = {route: self.ingress.url(route) for route in self.ingress.results}

        seen = Seen(None, {}, 0)
        context = testing.Context(Charm, meta=META, unit_id=unit)
        state = testing.State(
            leader=unit == self.leader,
            relations=self.relations,
            stored_states=self.stored.get(unit, ()),
            model=testing.Model("retail"),
        )
        state = context.run(getattr(context.on, name)(), state)
        self.stored[unit] = state.stored_states
        self.relations = [state.get_relation(relation.id) for relation in self.relations]
        seen.changed = sum(isinstance(e, IngressChangedEvent) for e in context.emitted_events)
        return seen

    def answer(self, *results, provider=0, says_which=True):
        """Answer the published request, by default with `ready` for each route."""
        relation = self.relations[provider]
        results = results or [ready(name, URL) for name in requested_routes(relation)]
        reply = dict(provider_relation(*results).remote_app_data)
        if says_which:
            reply[ANSWERS_KEY] = json.dumps(request_digest(relation.local_app_data["routes"]))
        self.reply(reply, provider)

    def reply(self, databag, provider=0):
        relation = self.relations[provider]
        self.relations[provider] = dataclasses.replace(relation, remote_app_data=databag)

    def published(self):
        return [list(requested_routes(relation).values()) for relation in self.relations]


def served(routes, providers=1, says_which=True):
    """Return a shop whose two units have both seen every provider serve these routes."""
    shop = Shop(routes, providers)
    shop.hook(0)
    for provider in range(providers):
        shop.answer(provider=provider, says_which=says_which)
    for unit in (0, 1):
        assert shop.hook(unit).status == testing.ActiveStatus()
    return shop


def test_the_digest_is_the_start_of_a_sha_256():
    assert (ANSWERS_KEY, request_digest("abc")) == ("answers", "ba7816bf8f01cfea")
    assert request_digest("\ud800") != request_digest("\ud801")


@pytest.mark.parametrize("unit", [0, 1], ids=["leader", "follower"])
def test_an_edit_waits_with_its_url_until_it_is_answered(unit):
    shop = served([WEB])
    shop.routes = [GUARDED]
    assert shop.hook(unit) == Seen(UNANSWERED, {"web": URL}, changed=1)
    assert shop.hook(unit) == Seen(UNANSWERED, {"web": URL}, changed=0)
    shop.hook(0)
    shop.answer()
    assert shop.hook(unit) == Seen(testing.ActiveStatus(), {"web": URL}, changed=1)


def test_the_leader_waits_however_long_it_takes():
    shop = served([WEB])
    shop.routes = [GUARDED]
    assert [shop.hook(0, "update_status").status for _ in range(4)] == [UNANSWERED] * 4


def test_a_refusal_of_the_earlier_request_no_longer_blocks():
    shop = served([WEB])
    shop.answer(refused("web"))
    shop.routes = [GUARDED]
    assert shop.hook(0).status == UNANSWERED


def test_a_provider_that_does_not_say_what_it_answers_is_believed():
    shop = served([WEB], says_which=False)
    shop.routes = [GUARDED]
    assert shop.hook(0) == shop.hook(1) == Seen(testing.ActiveStatus(), {"web": URL}, changed=0)


@pytest.mark.parametrize("garbled", ["{", "7", "null", '""'])
def test_a_garbled_digest_answers_nothing(garbled):
    shop = served([WEB])
    shop.reply({**shop.relations[0].remote_app_data, ANSWERS_KEY: garbled})
    assert shop.hook(0).status == UNANSWERED


def test_the_answer_to_an_update_is_announced_though_the_result_is_as_before():
    shop = served([WEB])
    shop.routes = None
    assert shop.hook(0, "start", update=[GUARDED]).status == UNANSWERED
    shop.answer()
    assert shop.hook(0) == Seen(testing.ActiveStatus(), {"web": URL}, changed=1)


@pytest.mark.parametrize("leader", [0, 1])
def test_a_charms_own_test_can_leave_an_edit_unanswered(leader):
    shop = Shop([WEB])
    shop.relations = [provider_relation(ready("web", URL), outdated=True)]
    shop.leader = leader
    assert shop.hook(0) == Seen(UNANSWERED, {"web": URL}, changed=1)


class TestTwoProviders:
    @pytest.mark.parametrize("unit", [0, 1], ids=["leader", "follower"])
    @pytest.mark.parametrize("first", [0, 1])
    def test_an_edit_waits_for_both(self, unit, first):
        shop = served([WEB], providers=2)
        shop.routes = [GUARDED]
        shop.hook(0)
        shop.answer(provider=first)
        seen = shop.hook(unit)
        assert (seen.status.name, seen.urls) == ("waiting", {"web": URL})
        shop.answer(provider=1 - first)
        assert shop.hook(unit).status == testing.ActiveStatus()

    def test_a_new_route_waits_for_one_that_serves_its_path_by_an_old_route(self):
        shop = served([WEB], providers=2)
        shop.routes = [dataclasses.replace(GUARDED, name="staff")]
        shop.hook(0)
        shop.answer()
        assert "one of the providers has not yet answered" in shop.hook(0).status.message

    def test_a_follower_with_no_request_waits_while_they_answer_different_ones(self):
        shop = served([WEB], providers=2)
        shop.routes = None
        shop.hook(0, update=[GUARDED])
        shop.answer()
        assert shop.hook(1).status.name == "waiting"
        shop.answer(provider=1)
        assert shop.hook(1).status == testing.ActiveStatus()

    def test_one_that_serves_nothing_holds_nothing_up(self):
        shop = served([WEB], providers=2)
        shop.answer(refused("web"))
        shop.routes = [GUARDED]
        shop.hook(0)
        shop.answer(provider=1)
        assert shop.hook(0).status == testing.ActiveStatus()


class TestAFollowerWhoseRequestIsNotTheLeaders:
    def test_with_none_of_its_own_it_reports_the_reply(self):
        shop = Shop()
        shop.hook(0, update=[WEB, HUB])
        shop.answer()
        assert shop.hook(1) == Seen(testing.ActiveStatus(), {"web": URL, "hub": URL}, changed=1)

    def test_it_does_not_wait_for_a_request_that_was_already_answered(self):
        shop = served([WEB])
        shop.hook(0, update=[HUB])
        shop.answer()
        assert shop.hook(1) == Seen(testing.ActiveStatus(), {"hub": URL}, changed=1)

    def test_it_stops_waiting_at_the_second_update_status(self):
        shop = served([WEB])
        shop.routes = [GUARDED, HUB]
        assert shop.hook(1).status == shop.hook(1, "update_status").status == UNANSWERED
        assert shop.hook(1, "update_status") == Seen(testing.ActiveStatus(), {"web": URL}, 1)
        assert shop.hook(1) == Seen(testing.ActiveStatus(), {"web": URL}, 0)


class TestNoRoutesGiven:
    @pytest.mark.parametrize("unit", [0, 1], ids=["leader", "follower"])
    @pytest.mark.parametrize("says_which", [True, False])
    def test_a_new_pod_has_its_url(self, unit, says_which):
        shop = served([WEB], says_which=says_which)
        shop.routes, shop.stored = None, {}
        assert shop.hook(unit) == Seen(testing.ActiveStatus(), {"web": URL}, changed=1)

    def test_a_new_pod_has_the_url_of_a_plain_provider(self):
        shop = served([WEB])
        shop.reply({"ingress": json.dumps({"url": URL})})
        shop.routes, shop.stored = None, {}
        assert (shop.hook(0).urls, shop.hook(1).urls) == ({"web": URL}, {"#1": URL})

    def test_a_charms_own_test_need_not_publish_a_request_first(self):
        shop = Shop()
        shop.relations = [provider_relation(ready("web", URL))]
        assert shop.hook(0) == Seen(testing.ActiveStatus(), {"web": URL}, changed=1)

    def test_a_new_pod_sees_the_refusal_of_a_whole_request(self):
        shop = served([WEB])
        shop.answer(refused("*", "unverified"))
        shop.routes, shop.stored = None, {}
        assert [shop.hook(unit).status.name for unit in (0, 1)] == ["blocked"] * 2

    def test_a_new_pod_gives_the_request_to_a_new_provider(self):
        shop = served([WEB])
        shop.routes, shop.stored = None, {}
        shop.relations.append(provider_relation())
        shop.hook(0)
        assert shop.published() == [[WEB], [WEB]]

    @pytest.mark.parametrize("unit", [0, 1], ids=["leader", "follower"])
    def test_the_status_is_not_active_before_any_request(self, unit):
        assert Shop().hook(unit).status.name == "waiting"

    def test_a_withdrawn_request_is_active_on_every_unit(self):
        shop = Shop()
        shop.hook(0, update=[])
        shop.answer()
        assert shop.hook(0).status == shop.hook(1).status == testing.ActiveStatus()

    def replaced_by_another_leader(self, says_which):
        shop = Shop()
        shop.hook(0, update=[WEB])
        shop.leader = 1
        shop.hook(1, update=[GUARDED, HUB])
        shop.answer(says_which=says_which)
        return shop

    @pytest.mark.parametrize("says_which", [True, False])
    def test_an_old_leader_reports_the_newer_request(self, says_which):
        shop = self.replaced_by_another_leader(says_which)
        assert shop.hook(0).urls == {"web": URL, "hub": URL}

    @pytest.mark.parametrize("says_which", [True, False])
    def test_an_old_leader_that_leads_again_keeps_the_newer_request(self, says_which):
        shop = self.replaced_by_another_leader(says_which)
        shop.leader = 0
        shop.hook(0, "leader_elected")
        assert shop.published() == [[GUARDED, HUB]]

    def test_an_old_leader_does_not_give_its_old_request_to_the_next_provider(self):
        shop = self.replaced_by_another_leader(says_which=True)
        shop.hook(0)
        shop.leader, shop.relations = 0, [provider_relation()]
        assert (shop.hook(0).status.name, shop.published()) == ("waiting", [[]])

    def test_an_update_made_just_before_a_unit_leads_is_published(self):
        shop = served([WEB])
        shop.routes = None
        shop.hook(1, update=[GUARDED])
        shop.leader = 1
        shop.hook(1, "leader_elected")
        assert shop.published() == [[GUARDED]]

    def test_such_an_update_does_not_replace_a_later_one(self):
        shop = served([WEB])
        shop.routes = None
        shop.hook(1, update=[HUB])
        shop.hook(0, update=[GUARDED])
        shop.leader = 1
        shop.hook(1, "leader_elected")
        assert shop.published() == [[GUARDED]]

    def test_an_update_made_before_there_is_a_provider_reaches_it(self):
        shop = Shop(providers=0)
        shop.hook(1, update=[WEB])
        shop.leader, shop.relations = 1, [provider_relation()]
        shop.hook(1)
        assert shop.published() == [[WEB]]


def test_optional_ingress_is_active_only_while_there_is_no_provider():
    assert Shop([WEB], providers=0, optional=True).hook(0).status == testing.ActiveStatus()
    assert Shop([WEB], providers=1, optional=True).hook(0).status.name == "waiting"
