"""The patterns that the proxies are given agree with the shared cases."""

import re

import pytest

from any_ingress.model import Exclusion, GuardedPath, forwarding
from tests.dataplane import shared


def matches(pattern, text):
    return bool(re.search(pattern, text, re.IGNORECASE))


def test_hosts():
    assert [c for c in shared.HOSTS["valid"] if not matches(forwarding.HOST, c["host"])] == []
    assert [host for host in shared.HOSTS["malformed"] if matches(forwarding.HOST, host)] == []


def test_a_port_is_from_1_to_65535():
    ports = [number for number in range(70_000) if re.fullmatch(forwarding.PORT, str(number))]
    assert ports == list(range(1, 65_536))


def test_forwarding_headers():
    names = [*shared.HEADERS["removed"], *shared.HEADERS["kept"]]
    found = [name for name in names if matches(forwarding.FORWARDING_HEADER, name)]
    assert found == shared.HEADERS["removed"]


def test_any_character_but_a_letter_or_digit_separates_the_words_of_a_header():
    pattern = forwarding.any_spelling(["X-Auth_User", "a.b"])
    assert all(matches(pattern, name) for name in ("x.auth~user", "X-Auth-User", "A-B"))
    assert not any(matches(pattern, name) for name in ("x-auth-users", "axb", "a--b", "xa-b"))
    assert forwarding.is_client_address("X.Real.Ip")
    assert not forwarding.is_client_address("X.Real.Ips")


@pytest.mark.parametrize("kind", shared.PATHS)
def test_paths(kind):
    beside_guard = Exclusion(guarded=(GuardedPath("/admin"),), host_has_guard=True)
    for exclusion, refused in (
        (beside_guard, {"guarded", "ambiguous", "climbing"}),
        (Exclusion(host_has_guard=True), {"ambiguous", "climbing"}),
        (Exclusion(), {"climbing"}),
    ):
        for path in shared.PATHS[kind]:
            assert matches("|".join(exclusion.patterns()), path) == (kind in refused), path
