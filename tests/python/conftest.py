"""The tests of the installed package. `cargo xtask test-wheel` builds and installs it, and runs them."""

import json
import os
import subprocess
import urllib.request
from types import SimpleNamespace

import pytest

KIBITZER = os.environ.get("KIBITZER", "kibitzer")


@pytest.fixture
def command():
    """The JSON of the command that came with the package."""

    def run(*words, given=None):
        done = subprocess.run([KIBITZER, *words, "--json"], input=given, capture_output=True, text=True)
        return json.loads(done.stdout)

    return run


@pytest.fixture
def server(tmp_path):
    words = [KIBITZER, "serve", "--json", "--no-open", "--port", "0", "--log", "off", "--db", tmp_path / "arena.db"]
    with subprocess.Popen(words, stdout=subprocess.PIPE) as process:
        url = json.loads(process.stdout.readline())["url"]
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

        def ask(route, body=None, token=""):
            data = None if body is None else json.dumps(body).encode()
            with opener.open(urllib.request.Request(url + route, data, {"Authorization": f"Bearer {token}"})) as reply:
                text = reply.read().decode()
                return json.loads(text) if "json" in reply.headers["Content-Type"] else text

        yield SimpleNamespace(ask=ask, process=process)
        process.kill()
