"""Real servers on loopback, for the tests and the benchmark."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parent.parent
OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"{condition} never held")
        time.sleep(0.03)


def fetch(url, body=None, headers=None):
    """The status and body of a GET, or of a POST of bytes or of a dict as JSON."""
    request = urllib.request.Request(url, json.dumps(body).encode() if isinstance(body, dict) else body, headers or {})
    try:
        with OPENER.open(request, timeout=60) as reply:
            return reply.status, reply.read()
    except urllib.error.HTTPError as error:
        return error.code, error.read()


@dataclass
class Server:
    process: subprocess.Popen
    url: str
    log: Path

    def is_up(self):
        assert self.process.poll() is None, self.log.read_text()
        with suppress(OSError):
            return fetch(f"{self.url}/healthz")[0] == 200
        return False

    def kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()


def procfile_command():
    return (ROOT / "Procfile").read_text().removeprefix("web:").strip()


@contextmanager
def serving(folder, command=None, cwd=ROOT, **settings):
    """Run the Procfile's command, or another that reads $PORT. Its standard output goes to the log."""
    port = free_port()
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("GRIDTRACE_", "DATABASE_"))}
    environment = inherited | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "PORT": str(port),
        "XDG_DATA_HOME": str(folder),
        "HOME": str(folder),
    }
    log = Path(folder) / f"server-{port}.log"
    with log.open("w") as output:
        process = subprocess.Popen(
            f"exec {command or procfile_command()}",
            shell=True,
            cwd=cwd,
            env=environment | settings,
            stdout=output,
            start_new_session=True,
        )
    server = Server(process, f"http://127.0.0.1:{port}", log)
    try:
        wait_until(server.is_up)
        yield server
    finally:
        server.kill()
