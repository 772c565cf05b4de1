"""The patterns, against a model of how lenient backends read a path."""

import itertools
import posixpath
import random
import re
import urllib.parse

import pytest

from any_ingress.model import Exclusion, GuardedPath
from any_ingress.model.exclusions import MAX_CHARACTERS, within_limit
from any_ingress.model.rules import other_spellings

ADMIN = Exclusion(guarded=(GuardedPath("/a/admin"),), host_has_guard=True)


def excludes(exclusion, path, decoded=False):
    return any(re.search(pattern, path, re.IGNORECASE) for pattern in exclusion.patterns(decoded))


STEPS = (
    urllib.parse.unquote,
    lambda path: re.sub(";[^/]*", "", path),
    lambda path: path.replace("\\", "/"),
    lambda path: path.partition("\0")[0],
)


def readings(path):
    """Yield what backends make of a path, with any of the steps in any order."""
    for count in range(len(STEPS) + 1):
        for steps in itertools.permutations(STEPS, count):
            read = path
            for step in steps:
                read = step(read)
            yield posixpath.normpath(re.sub("/+", "/", read)).lower()


def normalised(path):
    """Return the path as a controller matches it."""
    return posixpath.normpath(re.sub("/+", "/", path))


def random_paths(count):
    rng = random.Random(0)
    names = ("a", "admin", "ADMIN", "x", "..", ".", "")
    joints = ("/", "/", "%2f", "%2F", "\\", "%5c", ";/", ";x/", "%3bx/", ";x%2f", "%3b%2f", "%00/")
    for _ in range(count):
        parts = [rng.choice(names) + rng.choice(joints) for _ in range(rng.randint(0, 3))]
        parts.insert(rng.randint(0, len(parts)), "a" + rng.choice(joints))
        yield normalised("/" + "".join(parts) + rng.choice(("admin", "admin", "admin;x", "x")))


def test_every_path_that_a_backend_reads_as_the_guarded_one_is_excluded():
    found = 0
    for path in random_paths(1500):
        if any(f"{read}/".startswith("/a/admin/") for read in readings(path)):
            found += 1
            assert excludes(ADMIN, path), path
    assert found > 300


def test_no_path_climbs_out_of_a_rewrite():
    found = 0
    for path in random_paths(1500):
        if any(not f"{read}/".startswith("/public/") for read in readings(f"/public{path}")):
            found += 1
            assert excludes(Exclusion(), f"/pub{path}"), path
    assert found > 30


@pytest.mark.parametrize(
    "path",
    ["/", "/a", "/a/administrator", "/x/a/admin", "/group%2Fproject", "/a/;jsessionid=1", "/a..b"],
)
def test_other_paths_are_left_alone(path):
    assert not excludes(ADMIN, path)


@pytest.mark.parametrize(
    ("path", "excluded"),
    [("/admin", True), ("/admin/", True), ("/Admin;x", True), ("/admin/x", False)],
)
def test_an_exact_guard_covers_a_trailing_slash_and_nothing_below(path, excluded):
    assert excludes(Exclusion(guarded=(GuardedPath("/admin", exact=True),)), path) == excluded


def test_a_sign_or_a_letter_beyond_ascii_is_matched_in_both_its_forms():
    exclusion = Exclusion(guarded=(GuardedPath("/@me/%C3%A9.x"),))
    assert excludes(exclusion, "/%40me/%C3%A9.x") and excludes(exclusion, "/@me/%c3%a9.x")
    assert not excludes(exclusion, "/@me/%C3%A9-x")
    assert r"\x{e9}" in exclusion.patterns(decoded=True)[-1]
    assert "".join(exclusion.patterns(decoded=True)).isascii()


def test_a_header_has_every_mix_of_hyphens_and_underscores():
    assert other_spellings(["X-Auth-User"]) == ["x-auth_user", "x_auth-user", "x_auth_user"]
    assert other_spellings(["A-B", "a_b", "Plain"]) == []


@pytest.mark.parametrize("path", ["/%C3%89;x", "/%c3%a9/x"])
def test_a_capital_beyond_ascii_is_matched_in_both_cases(path):
    assert excludes(Exclusion(guarded=(GuardedPath("/%C3%89"),)), path)


@pytest.mark.parametrize(
    ("paths", "still_open"),
    [
        ([f"/app-{n}/admin" for n in range(300)], "/app-1/other"),
        ([f"/api/{n}" + "/@" * 100 for n in range(20)], "/api/other"),
        ([f"/{n}" + "@" * 250 for n in range(20)], None),
    ],
    ids=["fits", "shortened", "everything"],
)
def test_too_many_guarded_paths_exclude_more_and_never_less(paths, still_open):
    (exclusion,) = within_limit((Exclusion(guarded=tuple(map(GuardedPath, paths))),))
    assert len("".join(exclusion.patterns(decoded=True))) <= MAX_CHARACTERS
    assert all(excludes(exclusion, path) for path in paths[::10])
    assert excludes(exclusion, still_open or "/other") == (still_open is None)
