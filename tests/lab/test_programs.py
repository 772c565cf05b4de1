import concurrent.futures
import time

import pytest

from juju_lab import programs
from juju_lab.errors import LabError


@pytest.fixture
def installs(tmp_path, monkeypatch):
    """An empty PATH and cache, and the list of what has been downloaded."""
    done = []

    def install(name, prefix):
        time.sleep(0.1)
        (prefix / "bin").mkdir(parents=True)
        (prefix / "bin" / name).touch()
        done.append(name)

    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(programs, "_install", install)
    return done


def test_a_program_on_path_is_not_downloaded(installs, tmp_path):
    (tmp_path / "etcd").touch(mode=0o700)
    assert programs.require("etcd") == tmp_path / "etcd"
    assert installs == []


def test_labs_that_start_together_download_once(installs):
    with concurrent.futures.ThreadPoolExecutor() as pool:
        (path,) = set(pool.map(programs.require, ["etcd"] * 3))
    assert path.exists()
    assert installs == ["etcd"]


def test_an_interrupted_download_is_made_again(installs):
    path = programs.require("etcd")
    (path.parents[1] / ".complete").unlink()
    assert programs.find("etcd") is None
    assert programs.require("etcd") == path
    assert installs == ["etcd", "etcd"]


def test_only_pinned_programs_are_downloaded(installs):
    with pytest.raises(LabError, match="haproxy is not on PATH"):
        programs.require("haproxy")
