"""Guards and body limits on Emissary, which are tests of the facts that its hook states."""

import base64
import functools
import ipaddress
import itertools
import json
import random
import re

import pytest

from any_ingress.controllers.ambassador import facts
from any_ingress.controllers.ambassador.exclusions import allowed_tags
from any_ingress.controllers.ambassador.hook_settings import FACTS_HEADER, TAGS_HEADER
from any_ingress.model import Exclusion
from any_ingress.rendering.renderer import Renderer
from tests.dataplane.emissary_hook import Hook
from tests.unit.controllers.test_ambassador import CONTROLLER, LOGIN, OWN, mappings, place

GUARDS = {"allow_from": ["192.0.2.0/24"], "basic_auth_secret": "login"}
SCHEMES = [{}, {"tls": True}, {"tls": True, "redirect": False}]


@functools.cache
def tags(path):
    return Hook().request(path).headers.get(TAGS_HEADER)


def key(address):
    return f"{address.version}{address.packed.hex()}"


def request(scheme="http", address="192.0.2.1", login="", length=0):
    """Return a request's headers as the hook leaves them."""
    stated = f"{key(ipaddress.ip_address(address))},{login},{length:012x}"
    headers = {":path": "/app", ":scheme": scheme, "x-forwarded-proto": scheme}
    return headers | {TAGS_HEADER: tags("/app"), FACTS_HEADER: stated}


def outcome(specs, headers):
    """Choose among Mappings with one prefix as Emissary does: the longest tests first."""

    def weight(spec):
        return sum(len(name + test) + 1 for name, test in spec["regex_headers"].items())

    def passes(name, test):
        return name in headers and re.fullmatch(test.replace(r"\C", "."), headers[name])

    for spec in sorted(specs, key=weight, reverse=True):
        if all(passes(*test) for test in spec["regex_headers"].items()):
            if "stats_name" in spec:
                return int(spec["add_response_headers"]["x-any-ingress-status"]["value"])
            return 308 if "host_redirect" in spec else 200
    return 404


def test_an_address_is_either_in_or_outside_any_list():
    rng = random.Random(5)
    lists = [["0.0.0.0/0"], ["::/0", "0.0.0.0/1", "128.0.0.0/1"], ["0.0.0.0/32", "::1/128"]]
    for _ in range(40):
        cidrs = []
        for _ in range(rng.randint(1, 32)):
            kind, bits = rng.choice([(ipaddress.IPv4Network, 32), (ipaddress.IPv6Network, 128)])
            cidrs.append(str(kind((rng.getrandbits(bits), rng.randint(2, bits)), strict=False)))
        lists.append(cidrs)

    for cidrs in lists:
        networks = [ipaddress.ip_network(cidr) for cidr in cidrs]
        inside = re.compile(facts.addresses_in(cidrs))
        outside = re.compile(facts.addresses_outside(cidrs))
        addresses = [ipaddress.ip_address("::"), ipaddress.ip_address("255.255.255.255")]
        for network in networks:
            first, last = int(network[0]), int(network[-1])
            for number in (first - 1, first, rng.randint(first, last), last, last + 1):
                addresses.append(type(network[0])(number % 2**network.max_prefixlen))
        for address in addresses:
            allowed = any(address in network for network in networks)
            assert bool(inside.fullmatch(key(address))) == allowed, (cidrs, address)
            assert bool(outside.fullmatch(key(address))) != allowed, (cidrs, address)


@pytest.mark.parametrize("limit", [1, 15, 16, 1000, 0xFFFF, 0x10F0F, 2**40])
def test_a_length_is_either_within_or_over_the_limit(limit):
    for length in (0, 1, limit - 1, limit, limit + 1, limit * 16, 2**48 - 1):
        assert bool(re.fullmatch(facts.lengths_up_to(limit), f"{length:012x}")) == (
            length <= limit
        )
        assert bool(re.fullmatch(facts.lengths_over(limit), f"{length:012x}")) == (length > limit)
    assert not re.fullmatch(facts.lengths_up_to(limit), facts.UNKNOWN_LENGTH)


def test_trusted_ranges_are_sorted_and_disjoint():
    cidrs = ["::/127", "10.0.0.0/16", "10.0.0.0/8", "10.2.0.0/16", "9.0.0.1/32"]
    assert facts.range_keys(cidrs) == [
        *("409000001", "409000001", "40a000000", "40affffff"),
        *("6" + "0" * 32, "6" + "0" * 31 + "1"),
    ]


@pytest.mark.parametrize("keys", SCHEMES)
def test_no_subset_of_a_route_s_mappings_forwards_what_the_route_refuses(keys):
    resolved = place(path="/app", websocket=True, max_body_size=10, **GUARDS, **keys)
    specs = list(mappings(resolved, OWN, [Exclusion()]).values())
    scheme, login = resolved.served_schemes[-1], facts.login(LOGIN, OWN)
    good = request(scheme, login=login) | {"upgrade": "websocket"}
    unhooked = {name: value for name, value in good.items() if name != FACTS_HEADER}
    refused = [
        (403, good | request(scheme, "198.51.100.1", login)),
        (401, good | request(scheme, login="0" * 64)),
        (413, good | request(scheme, login=login, length=11)),
        (403, good | {TAGS_HEADER: tags("/app/..%2fx")}),
        (401, unhooked),
    ]
    assert outcome(specs, good) == 200
    for status, headers in refused:
        assert outcome(specs, headers) == status
        assert all(outcome([spec], headers) != 200 for spec in specs)


def test_no_password_is_asked_for_on_a_scheme_that_redirects():
    specs = mappings(place(path="/app", tls=True, **GUARDS)).values()
    assert {outcome([spec], request("http")) for spec in specs} == {308, 404}


def test_a_password_is_only_hashed_and_only_in_the_tenant_s_namespace():
    resolved = place(**GUARDS)
    objects = Renderer(OWN, CONTROLLER).route(resolved, LOGIN)
    token = base64.b64encode(f"{LOGIN.username}:{LOGIN.password}".encode()).decode().rstrip("=")
    assert {o["metadata"]["namespace"] for o in objects} == {resolved.requested.model}
    assert facts.login(LOGIN, OWN) in json.dumps(objects)
    assert LOGIN.password not in json.dumps(objects)
    assert token not in json.dumps(objects)


def test_an_edit_that_is_half_loaded_fails_no_request_that_both_versions_take():
    """A request is taken if it is forwarded, or redirected to where it is forwarded."""

    def is_taken(specs, scheme):
        status = outcome(specs, request(scheme, login=facts.login(LOGIN, OWN)))
        return status == 200 or (status == 308 and is_taken(specs, "https"))

    extras = [{}, GUARDS, {"allow_from": ["192.0.2.1/32", "fd00::1/128"]}, {"max_body_size": 99}]
    versions = []
    for keys, extra, exclusions in itertools.product(SCHEMES, extras, ([], [Exclusion()])):
        versions.append(mappings(place(path="/app", **keys, **extra), OWN, exclusions))

    for old, new in itertools.permutations(versions, 2):
        for scheme in ("http", "https"):
            if is_taken(old.values(), scheme) and is_taken(new.values(), scheme):
                loaded = dict(old)
                for name, spec in new.items():
                    loaded[name] = spec
                    assert is_taken(loaded.values(), scheme), (old, new, name)


def test_the_answer_for_exclusions_leaves_other_requests_to_a_wider_route():
    specs = mappings(place(path="/app"), OWN, [Exclusion()])
    assert specs["echo-web"]["regex_headers"][TAGS_HEADER] == allowed_tags([Exclusion()])
    assert outcome([specs["echo-web-x"]], request()) == 404
