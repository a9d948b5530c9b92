"""Drives the system's Firefox and WebKitGTK, which Playwright cannot, through their own WebDriver interfaces."""

import json
import os
import signal
import socket
import subprocess
import time
import warnings
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

from support.runtime import PATIENCE_SECONDS, until

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
TIMEOUTS = {"script": PATIENCE_SECONDS * 1000, "pageLoad": PATIENCE_SECONDS * 1000}
# The few commands that we use: Marionette's name for each, and its path in the HTTP protocol.
COMMANDS = {
    "Navigate": "url",
    "ExecuteScript": "execute/sync",
    "FindElement": "element",
    "ElementClick": "element/{id}/click",
}
# Without these, most of WebKit's time goes to emulating a graphics card and to optimising Python's WebAssembly.
LIGHT_WEBKIT = ["WEBKIT_DISABLE_COMPOSITING_MODE=1", "JSC_useOMGJIT=0"]
# Likewise for Firefox, which would also start processes and load its own pages ahead of need.
LIGHT_FIREFOX = {
    "javascript.options.wasm_optimizingjit": False,
    "javascript.options.ion": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.newtabpage.enabled": False,
    "browser.newtab.preload": False,
    "browser.startup.page": 0,
    "browser.startup.homepage_override.mstone": "ignore",
    "layout.frame_rate": 10,
}
LOG = "browser.log"


class PageCrashed(Exception):
    """The browser's process for the page died."""


def again_after_a_crash(attempt) -> None:
    """WebKitGTK's page process can die, rarely and for no known cause. A rare fault of ours could hide here too."""
    try:
        attempt()
    except PageCrashed as crash:
        warnings.warn(f"STARTING OVER, ONCE: {crash}", stacklevel=2)
        attempt()


class Driver:
    """The part of Playwright's `Page` that support/runtime.py and support/playing.py use."""

    def __init__(self, send, version: str):
        self.send = send
        self.version = version

    def goto(self, url: str) -> None:
        self.send("Navigate", {"url": url})

    def reload(self) -> None:
        # Firefox's own Refresh command is a forced reload, which passes by the service worker.
        self.evaluate("() => { window.leaving = true; setTimeout(() => location.reload()); }")
        self.wait_for_timeout(500)
        until(self, "() => !window.leaving")

    def evaluate(self, function: str, argument=None):
        return self.send("ExecuteScript", {"script": f"return ({function})(arguments[0])", "args": [argument]})

    def click(self, selector: str) -> None:
        self.send(
            "ElementClick", {"id": self.send("FindElement", {"using": "css selector", "value": selector})[ELEMENT]}
        )

    def wait_for_timeout(self, milliseconds: float) -> None:
        time.sleep(milliseconds / 1000)


@contextmanager
def firefox(program: str, profile: Path):
    port = _free_port()
    # With no name look-ups, Firefox cannot call home; the site is at a numeric address.
    preferences = {"marionette.port": port, "network.dns.disabled": True, "intl.accept_languages": "en-US"}
    preferences |= LIGHT_FIREFOX
    (profile / "user.js").write_text("".join(f'user_pref("{k}", {json.dumps(v)});\n' for k, v in preferences.items()))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", str(profile)]
    with _running(command, profile, port) as connection, connection.makefile("rb") as stream:

        def receive():
            length = b"".join(iter(lambda: stream.read(1) or b":", b":"))
            return json.loads(stream.read(int(length)))

        def send(name, parameters):
            packet = json.dumps([0, 1, f"WebDriver:{name}", parameters]).encode()
            connection.sendall(b"%d:%b" % (len(packet), packet))
            _, _, error, result = receive()
            assert not error, f"{name}: {error['message']}"
            return result.get("value", result)

        receive()
        yield Driver(send, send("NewSession", {"timeouts": TIMEOUTS})["capabilities"]["browserVersion"])


@contextmanager
def webkit(program: str, home: Path):
    port = _free_port()
    # WebKitGTK has no headless mode.
    with _running(["env", *LIGHT_WEBKIT, "xvfb-run", "--auto-servernum", program, f"--port={port}"], home, port):

        def post(path, parameters):
            connection = HTTPConnection("127.0.0.1", port, timeout=2 * PATIENCE_SECONDS)
            connection.request("POST", path, json.dumps(parameters), {"Content-Type": "application/json"})
            with connection.getresponse() as response:
                value = json.load(response)["value"]
            assert response.status == 200, f"{path}: {value}"
            return value

        session = post("/session", {"capabilities": {"alwaysMatch": {"timeouts": TIMEOUTS}}})

        def send(name, parameters):
            return post(f"/session/{session['sessionId']}/{COMMANDS[name].format(**parameters)}", parameters)

        page = Driver(send, session["capabilities"]["browserVersion"])
        try:
            yield page
        except Exception as error:
            # The command that meets a crash fails with a misleading message. After one more, the log has the truth.
            with suppress(AssertionError, OSError):
                error.add_note(page.evaluate("() => [window.errors, document.body.innerText].join(' | ')"))
            if "WebProcess CRASHED" in (log := (home / LOG).read_text()):
                raise PageCrashed(f"the page's process died in WebKit {page.version}. Its log:\n{log}") from error
            raise


def kill_webkit_page(home: Path) -> None:
    """Kill the page's process in the WebKit that was started with `home`."""
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            is_page = (process / "exe").readlink().name == "WebKitWebProcess"
            if is_page and f"HOME={home}".encode() in (process / "environ").read_bytes().split(b"\0"):
                os.kill(int(process.name), signal.SIGKILL)


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@contextmanager
def _running(command: list[str], home: Path, port: int):
    """Run `command` with `home` as its home, and give a connection to `port` once it listens there."""
    log = home / LOG
    with log.open("wb") as output:
        environment = {**os.environ, "HOME": str(home), "TMPDIR": str(home)}
        process = subprocess.Popen(command, stdout=output, stderr=output, env=environment, start_new_session=True)
    try:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            with suppress(ConnectionRefusedError):
                connection = socket.create_connection(("127.0.0.1", port), timeout=2 * PATIENCE_SECONDS)
                break
            assert process.poll() is None, log.read_text()
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        with connection:
            yield connection
    finally:
        if hasattr(os, "killpg"):
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)
        process.terminate()
        process.wait()
