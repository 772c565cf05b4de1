"""The shell scripts that run beside the proxies, with stand-ins for what they call."""

import http.server
import os
import pathlib
import signal
import subprocess
import threading

import pytest

from any_ingress import controllers

FOLDER = pathlib.Path(controllers.__file__).parent
STUCK = "frontend ssl\n  default_backend ssl-backend\n"
SOUND = f"{STUCK}backend ssl-backend from haproxytech\n"


def script(name, old, new):
    """Return a script's text, with a file or a port of the test's own in place of the pod's."""
    text = (FOLDER / name).read_text()
    assert text.count(old) == 1
    return text.replace(old, str(new))


def run(shell, text, *arguments):
    done = subprocess.run([shell, "-c", text, "-", *arguments], capture_output=True, timeout=60)
    return (done.stdout + done.stderr).decode().splitlines()


@pytest.mark.parametrize("shell", ["sh", "bash"])
def test_on_sigterm_the_drain_accepts_for_the_latest_seconds_and_then_finishes(tmp_path, shell):
    accept, own = tmp_path / "accept", tmp_path / "own.sh"
    accept.write_text("10\n")
    own.write_text(
        'pause() { echo "pause $1"; [ "$1" != 3600 ] || exec sleep 3600; }\n'
        # A second signal must not start it over.
        'finish() { kill -TERM $$; echo "finish $1"; }\n'
    )
    command = [shell, FOLDER / "drain.sh", accept, "14", own]
    with subprocess.Popen(command, stdout=subprocess.PIPE, start_new_session=True) as drain:
        try:
            assert drain.stdout.readline() == b"pause 3600\n"
            accept.write_text("3\n")
            drain.send_signal(signal.SIGTERM)
            assert drain.wait(60) == 0
        finally:
            os.killpg(drain.pid, signal.SIGKILL)
        assert drain.stdout.read() == b"pause 3\nfinish 14\n"


@pytest.mark.parametrize(("lives_for", "pauses"), [(0, 0), (3, 3), (99, 10)])
def test_haproxy_is_told_to_finish_and_awaited_up_to_the_limit(tmp_path, lives_for, pauses):
    (tmp_path / "pid").write_text("master\n")
    stand_ins = f"""
        left={lives_for}
        kill() {{ [ "$1" != -0 ] && echo "kill $*" || [ $left -gt 0 ]; }}
        pause() {{ echo pause; left=$((left - 1)); }}
        finish 2
    """
    text = script("haproxy/drain.sh", "/var/run/haproxy.pid", tmp_path / "pid")
    assert run("sh", text + stand_ins) == ["kill -USR1 master", *["pause"] * pauses]


def test_nothing_is_signalled_if_haproxy_never_started(tmp_path):
    text = script("haproxy/drain.sh", "/var/run/haproxy.pid", tmp_path / "absent")
    assert "signalled" not in run("sh", text + "kill() { echo signalled; }; finish 2")


@pytest.fixture
def envoy_admin():
    """Serves each of its `stats` once, and the last for ever."""

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            server.requests.append(f"{self.command} {self.path.partition('?')[0]}")
            self.send_response(200)
            self.end_headers()
            if self.command == "GET":
                stats = server.stats.pop(0) if server.stats[1:] else server.stats[0]
                self.wfile.write(f"listener.admin.downstream_cx_active: 1\n{stats}\n".encode())

        do_POST = do_GET  # noqa: N815

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests = []
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def finish_envoy(admin, commands):
    return run("bash", script("ambassador/drain.sh", "8001", admin.server_port) + commands)


def test_envoy_is_told_to_close_connections_and_awaited_until_it_has_no_client(envoy_admin):
    envoy_admin.stats = [f"listener.0.0.0.0_8443.downstream_cx_active: {n}" for n in (10, 1, 0)]
    assert finish_envoy(envoy_admin, "finish 50") == []
    assert envoy_admin.requests == ["POST /healthcheck/fail", *["GET /stats"] * 3]


def test_envoy_is_awaited_no_longer_than_the_limit(envoy_admin):
    envoy_admin.stats = ["listener.0.0.0.0_8000.downstream_cx_active: 1"]
    commands = "pause() { SECONDS=$((SECONDS + 1000)); echo pause; }; finish 1500"
    assert finish_envoy(envoy_admin, commands) == ["pause", "pause"]


@pytest.mark.parametrize(
    ("earlier", "failed", "is_ended"),
    [
        ([], [STUCK], True),
        ([], [SOUND, STUCK], True),
        ([], [STUCK, SOUND], False),
        ([], ["frontend http\n"], False),
        ([STUCK], [], False),
    ],
)
def test_haproxy_s_controller_is_ended_only_if_its_last_failure_lacks_the_relay(
    tmp_path, earlier, failed, is_ended
):
    def write(texts):
        for age, text in enumerate(reversed(texts)):
            path = tmp_path / f"haproxy.cfg.{age}"
            path.write_text(text)
            os.utime(path, (1000 - age, 1000 - age))

    # The watch looks once, when the test says so.
    turn = tmp_path / "turn"
    os.mkfifo(turn)
    text = f'sleep() {{ [ -z "$looked" ] && looked=yes && read -r _ < {turn}; }}\n'
    text += script("haproxy/controller.sh", "/etc/haproxy/failed", tmp_path)
    write(earlier)
    controller = ["sh", "-c", "echo started; exec cat > /dev/null 2>&1"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(["sh", "-c", text, "-", *controller], **pipes) as launcher:
        assert launcher.stdout.readline() == b"started\n"
        write(failed)
        turn.write_text("\n")
        assert (b"restarting" in launcher.stdout.read()) == is_ended
        launcher.stdin.close()
        assert launcher.wait(60) == (-signal.SIGTERM if is_ended else 0)
