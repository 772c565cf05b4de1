import base64
import dataclasses
import json
import random
import re
import string

import bcrypt
import pytest

from any_ingress import controllers
from any_ingress.model import Credentials, HealthCheck
from any_ingress.rendering.renderer import Renderer
from tests.support.placements import PROVIDER, place

CONTROLLER = controllers.load("haproxy")
FOREIGN = dataclasses.replace(PROVIDER, foreign_class="haproxy")
SNIPPET = "haproxy.org/backend-config-snippet"
LOGIN = Credentials("alice", "open sesame")


def render(keys, provider=PROVIDER, health=None):
    resolved = place({"host": "a.test", **keys}, request={"health": health or HealthCheck()})
    return Renderer(provider, CONTROLLER).route(resolved, LOGIN)


def rules(keys, **details):
    return render(keys, **details)[-1]["metadata"]["annotations"][SNIPPET].splitlines()


def arguments(lines, start):
    """Read the rest of the one line with this start as HAProxy does."""
    (line,) = (line for line in lines if line.startswith(start))
    words = line.removeprefix(start).split()
    return [re.sub(r"\\x(..)", lambda code: chr(int(code[1], 16)), word) for word in words]


def test_a_consumer_s_text_stays_one_literal_word():
    rng = random.Random(3)
    pieces = ["%[src]", "${HOME}", " if TRUE", "\\x0a", " #", *string.printable[:95]]
    for _ in range(100):
        value = "x" + "".join(rng.choices(pieces[: rng.choice((5, None))], k=8)) + "x"
        path = "/x" + "".join(rng.choices(["%20", "$1", *"!&'()*+,;=:@.a"], k=6))
        keys = {"path": path, "rewrite": f"{path}2", "health-path": path}
        lines = rules({**keys, "request-headers": {"X-A": value}})

        assert not set("\"'#$") & set("".join(lines))
        assert arguments(lines, "http-request set-header X-A") == [value.replace("%", "%%")]
        assert arguments(lines, "http-check send meth GET uri")[0] == path
        pattern, replacement = arguments(lines, "http-request replace-path")
        assert re.fullmatch(pattern, f"{path}/rest")[1] == "/rest"
        assert replacement == path.replace("%", "%%") + r"2\1"


def test_a_request_is_redirected_and_vetted_before_it_is_asked_to_log_in():
    keys = {"tls": True, "allow-from": ["192.0.2.0/24"], "rate-limit": 5}
    text = "\n".join(rules({**keys, "cors-origins": ["https://b.test"], "basic-auth-secret": "s"}))
    places = [text.index(word) for word in ("code 308", "403", "429", "METH_OPTIONS", " auth ")]
    assert places == sorted(places)


@pytest.mark.parametrize(("ports", "suffix"), [({}, ""), ({443: 30443}, ":30443")])
def test_a_redirect_names_the_public_port_unless_it_is_443(ports, suffix):
    lines = rules({"tls": True}, provider=dataclasses.replace(PROVIDER, public_ports=ports))
    assert arguments(lines, "http-request redirect code 308 prefix")[0].endswith(f"]{suffix}")


def test_the_password_s_hash_is_stable_and_only_in_a_secret():
    objects = render({"basic-auth-secret": "login"})
    assert objects == render({"basic-auth-secret": "login"})
    (secret,) = (item for item in objects if item["kind"] == "Secret")
    hashed = base64.b64decode(secret["data"]["alice"])
    assert bcrypt.checkpw(LOGIN.password.encode(), hashed)
    others = json.dumps([item for item in objects if item is not secret])
    assert not any(text in others for text in (hashed.decode(), LOGIN.password))


@pytest.mark.parametrize(
    ("protocol", "health", "expected"),
    [
        ("http", HealthCheck(), []),
        ("h2c", HealthCheck(), ["proto", "h2"]),
        ("h2c", HealthCheck(port=9000), ["port", "9000"]),
        ("https", HealthCheck(), ["ssl", "sni", "echo.shop.svc.cluster.local"]),
        ("https", HealthCheck(port=9000, scheme="http"), ["port", "9000"]),
    ],
)
def test_a_probe_speaks_the_route_s_protocol_unless_told_otherwise(protocol, health, expected):
    lines = rules({"protocol": protocol, "health-path": "/up"}, health=health)
    assert arguments(lines, "http-check connect") == expected


def test_the_cluster_s_own_controller_gets_no_settings_and_a_second_allow_list():
    assert Renderer(FOREIGN, CONTROLLER).provider_objects("LoadBalancer", {}, False) == []
    ingress = render({"allow-from": ["192.0.2.0/24", "fd00::/8"]}, FOREIGN)[-1]
    assert ingress["spec"]["ingressClassName"] == "haproxy"
    assert ingress["metadata"]["annotations"]["haproxy.org/allow-list"] == "192.0.2.0/24,fd00::/8"


@pytest.mark.parametrize(
    ("keys", "provider", "named"),
    [
        ({"protocol": "h2c", "max-body-size": 10}, PROVIDER, "h2c"),
        ({"request-headers": dict.fromkeys("abcdefg", "x" * 1000)}, PROVIDER, "request-headers"),
        ({"response-headers": {"a": "x" * 600}}, FOREIGN, "response-headers"),
        ({"basic-auth-secret": "login"}, FOREIGN, "basic-auth-secret"),
    ],
)
def test_what_cannot_be_served_is_refused(keys, provider, named):
    assert named in CONTROLLER.unsupported(place(keys), provider)
