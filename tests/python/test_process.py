"""The package as a part of a process: its imports, threads, signals and command."""

import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import kibitzer
from conftest import KIBITZER

PATIENCE_SECONDS = 60
ENDLESS = "10**15"


def python(code):
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=PATIENCE_SECONDS)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.strip()


def test_it_is_installed_with_its_types():
    folder = Path(kibitzer.__file__).parent
    assert {"py.typed", "_native.pyi"} <= {path.name for path in folder.iterdir()}
    assert list(folder.parent.glob(f"kibitzer-{kibitzer.__version__}.dist-info"))


def test_it_imports_no_other_package():
    others = "{'chess', 'gymnasium', 'numpy', 'pettingzoo'}"
    assert python(f"import kibitzer, sys; kibitzer.score_moves(nodes=1); print({others} & set(sys.modules))") == "set()"


@pytest.mark.parametrize("imports", ["kibitzer, gymnasium", "gymnasium, kibitzer"])
def test_the_environment_is_known_in_either_order_of_imports(imports):
    assert python(f"import {imports}; print(gymnasium.make('kibitzer/Chess-v0', level=3).reset()[0]['ply'])") == "0"


@pytest.mark.parametrize("call", ["review('1. e4 e5', ", "score_moves(nodes=", "explain(nodes="])
def test_another_thread_runs_during_an_endless_search_and_can_interrupt_it(call):
    code = f"""
import kibitzer, signal, sys, threading, time

def interrupt():
    while not sys._current_frames()[threading.main_thread().ident].f_code.co_name in "{call}":
        time.sleep(0.01)
    time.sleep(0.1)
    signal.raise_signal(signal.SIGINT)

signal.signal(signal.SIGINT, signal.default_int_handler)
before = kibitzer.score_moves(nodes=500)[0]
threading.Thread(target=interrupt).start()
try:
    kibitzer.{call}{ENDLESS})
except KeyboardInterrupt:
    print(kibitzer.score_moves(nodes=500)[0] == before)
"""
    assert python(code) == "True"


def test_the_command_has_its_exit_statuses():
    for words, status in [(["--version"], 0), (["position"], 0), (["position", "--moves", "e5"], 1), (["nonsense"], 2)]:
        assert subprocess.run([KIBITZER, *words], capture_output=True).returncode == status
    said = subprocess.run([sys.executable, "-m", "kibitzer", "--version"], capture_output=True, text=True).stdout
    assert said == f"kibitzer {kibitzer.__version__}\n"


def test_the_command_serves_the_page_and_closes_at_ctrl_c(server):
    assert "<title>" in server.ask("")
    server.process.send_signal(signal.SIGINT)
    assert server.process.wait(PATIENCE_SECONDS) == 0


def test_ctrl_c_ends_a_command_that_searches():
    def as_in_a_terminal():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([KIBITZER, "uci"], **pipes, preexec_fn=as_in_a_terminal) as engine:
        print("go infinite", file=engine.stdin, flush=True)
        assert engine.stdout.readline().startswith("info")
        engine.send_signal(signal.SIGINT)
        assert engine.wait(PATIENCE_SECONDS) == -signal.SIGINT


def test_the_command_runs_a_tournament(tmp_path):
    (tmp_path / "cup.toml").write_text("accuracy_nodes = 0\nplayer = [{ level = 1 }, { random = true }]")
    words = [KIBITZER, "tournament", "cup.toml", "--db", "arena.db", "--json"]
    assert len(json.loads(subprocess.run(words, cwd=tmp_path, capture_output=True).stdout)["players"]) == 2
