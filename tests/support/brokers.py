"""Brokers on loopback. Every site that this process builds is for `broker_urls()`, where none runs until started."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from typing import Literal, Self
from urllib.parse import urlsplit

import pytest

from sitebuild.browsers import from_debian, on_path
from sitebuild.loopback import TEST_PORTS, aedes, loopback_url, reserve_port
from sitebuild.shell import BuildError, run

# Version 2.0.11 will not start with only a WebSocket listener, hence the Unix socket. Run by root, it would change to a
# user who cannot make that socket.
MOSQUITTO_SETTINGS = """
user root
allow_anonymous true
set_tcp_nodelay true
listener 0 {folder}/socket
listener {port} 127.0.0.1
protocol websockets
socket_domain ipv4
"""
# Kills Mosquitto when standard input closes, so that it cannot outlive a test process that was itself killed.
UNTIL_INPUT_ENDS = '"$@" & read -r _; kill -KILL $!; wait'


@cache
def _ports() -> tuple[int, int]:
    return reserve_port(TEST_PORTS), reserve_port(TEST_PORTS)


def broker_urls() -> list[str]:
    """Two addresses that are this process's own, whether or not a broker is up."""
    return [loopback_url(port) for port in _ports()]


class Broker:
    """A broker at one of `broker_urls()`. A `with` block starts and stops it.

    A `limited` one is an Aedes that drops what exceeds five messages a second. An `echo` stores nothing, and a
    `late` one brings what it retains half a second late.
    """

    def __init__(self, url: str, kind: Literal["aedes", "mosquitto", "limited", "echo", "late"] = "aedes"):
        self.url = url
        self._run = _mosquitto if kind == "mosquitto" else partial(aedes, fault=kind)
        self._running = ExitStack()

    def start(self) -> None:
        """Return once it listens, with no message in it."""
        port = urlsplit(self.url).port
        assert not listens(port), f"A broker is already at {self.url}"
        self._process = self._running.enter_context(self._run(port))

    def hang(self) -> None:
        """An Aedes keeps its connections open, and answers nothing until it is stopped."""
        self._process.send_signal(signal.SIGSTOP)
        self._running.callback(self._process.kill)

    def stop(self) -> None:
        """Kill it, if it runs. It sends no last will and keeps nothing."""
        self._running.close()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_) -> None:
        self.stop()


@cache
def find_mosquitto() -> str:
    # Debian puts it in a folder that only root has on PATH.
    found = on_path("mosquitto") or shutil.which("mosquitto", path="/usr/sbin") or _install_mosquitto()
    if not found:
        give_up = pytest.fail if os.environ.get("FIVEDICE_REQUIRE_ALL") else pytest.skip
        give_up("NOT TESTED WITH MOSQUITTO: on Debian or Ubuntu, install mosquitto")
    return found


def _install_mosquitto() -> str | None:
    if found := from_debian("mosquitto", "mosquitto"):
        # The package sets up a service, unless the system forbids that, as containers do.
        for command in (["invoke-rc.d", "mosquitto", "stop"], ["update-rc.d", "mosquitto", "disable"]):
            with suppress(BuildError):
                run(*command)
    return found


@contextmanager
def _mosquitto(port: int) -> Iterator[None]:
    with tempfile.TemporaryDirectory() as folder:
        settings, log = Path(folder, "mosquitto.conf"), Path(folder, "log")
        settings.write_text(MOSQUITTO_SETTINGS.format(folder=folder, port=port))
        command = ["sh", "-c", UNTIL_INPUT_ENDS, "sh", find_mosquitto(), "-c", settings]
        with log.open("w") as output, subprocess.Popen(command, stdin=subprocess.PIPE, stdout=output, stderr=output):
            deadline = time.monotonic() + 30
            while not listens(port):
                assert time.monotonic() < deadline, f"Mosquitto did not start:\n{log.read_text()}"
                time.sleep(0.01)
            yield


def listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
