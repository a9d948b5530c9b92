"""The commands of build.py. Their modules are imported late, once the tools that they need are installed."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from pathlib import Path

from sitebuild import toolchain
from sitebuild.brokers import PUBLIC_BROKERS, chosen_brokers
from sitebuild.loopback import SERVE_PORTS, aedes, loopback_url, reserve_port
from sitebuild.paths import CACHE, ROOT, dist_folder
from sitebuild.shell import BuildError, environment, say

BUDGET_MINUTES = {"test": 12, "test --fast": 1}
"""On two idle cores, once everything is set up."""
MOST_TEST_PROCESSES = 4


def main(arguments: list[str]) -> int:
    parser = _parser()
    options, extra = parser.parse_known_args(arguments)
    command = options.command or "build"
    if extra and command not in ("test", "bench"):
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    try:
        toolchain.prepare(["build"] if command in ("build", "serve") else ["build", "test"])
        if not toolchain.inside_venv():
            return _hand_over([str(toolchain.VENV_PYTHON), str(ROOT / "build.py"), *arguments])
        match command:
            case "serve":
                return _serve(options.port)
            case "lint":
                return _lint()
            case "test":
                return _test(extra)
            case "bench":
                return _python("-m", "bench", *extra)
            case _:
                return _build()
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python build.py", description="Five Dice. The default command is build.")
    commands = parser.add_subparsers(dest="command")
    commands.add_parser("build", help="write dist/ and dist.zip")
    serve = commands.add_parser("serve", help="build, then serve the game and a broker on this computer")
    serve.add_argument("--port", type=int, default=8000, help="0 takes any free port (default: 8000)")
    commands.add_parser("lint", help="run the linters and the type checks")
    about = "lint, then run every test; --fast runs the quick ones, and other arguments go to pytest alone"
    commands.add_parser("test", help=about, add_help=False)
    commands.add_parser("bench", help="run the benchmark, or the parts named", add_help=False)
    return parser


def _hand_over(command: list[str]) -> int:
    if os.name != "nt":
        # Replacing this process, rather than waiting for a child, lets a signal reach the server.
        os.execv(command[0], command)
    return subprocess.call(command)


def _python(*arguments: str) -> int:
    return subprocess.call([sys.executable, *arguments], cwd=ROOT, env=environment())


def _build() -> int:
    from sitebuild import page_types
    from sitebuild.site import build_site, zip_site

    page_types.write()
    dist = dist_folder()
    brokers = chosen_brokers() or PUBLIC_BROKERS
    version = build_site(dist, brokers)
    say(f"Live tables use {', '.join(brokers)}")
    say(f"Five Dice {version} is in {dist} and {zip_site(dist)}")
    return 0


def _serve(port: int) -> int:
    from sitebuild import page_types
    from sitebuild.server import PagesServer
    from sitebuild.site import build_site

    page_types.write()
    chosen = chosen_brokers()
    # It follows from the page's port, since a browser keeps a release, and so its broker's address, between runs.
    first = port % len(SERVE_PORTS)
    broker_port = reserve_port([*SERVE_PORTS[first:], *SERVE_PORTS[:first]])
    brokers = chosen or [loopback_url(broker_port)]
    # Kept out of dist/, from where it might be deployed. No other running server has this number.
    folder = CACHE / "serve" / str(broker_port)
    build_site(folder, brokers)
    try:
        server = PagesServer(folder, port=port, max_age=0)
    except OSError as error:
        raise BuildError(f"Cannot serve on port {port} ({error.strerror}); choose another with --port.") from None
    with server, nullcontext() if chosen else aedes(broker_port):
        say(f"Live tables use {', '.join(brokers)}")
        say(f"Five Dice is at {server.url} (Ctrl+C stops it)")
        server.serve_forever()
    return 0


def _lint() -> int:
    from sitebuild.lint import lint

    return 0 if lint() else 1


def _test(pytest_arguments: list[str]) -> int:
    began, cores = time.monotonic(), os.cpu_count() or 1
    if "--fast" in pytest_arguments:
        others = [word for word in pytest_arguments if word != "--fast"]
        status = _pytest_side_by_side(cores, "--ignore", "tests/browser", "-m", "not slow", *others)
        _say_time("test --fast", began)
        return status
    if pytest_arguments:
        return _python("-m", "pytest", *pytest_arguments)
    with ThreadPoolExecutor() as meanwhile:
        linted = meanwhile.submit(_lint)
        _prepare_tests()
    # A browser test often waits for a frame or a timer, so one more process keeps the cores at work.
    status = _pytest_side_by_side(cores + 1, "--durations", "10")
    _say_time("test", began)
    return status or linted.result()


def _prepare_tests() -> None:
    """So that the test processes neither race to install a browser nor each report one broken build."""
    from sitebuild.browsers import find_light_chromium
    from sitebuild.image import compiled_stdlib
    from sitebuild.site import build_site
    from sitebuild.throws import recorded_throws

    with ThreadPoolExecutor() as meanwhile, tempfile.TemporaryDirectory() as scratch:
        # The build needs these once it has solved the tables, and reports any failure then.
        meanwhile.submit(compiled_stdlib)
        meanwhile.submit(recorded_throws)
        browser = meanwhile.submit(find_light_chromium)
        build_site(Path(scratch, "site"), brokers=[])
    say(f"Testing in {browser.result()}")


def _pytest_side_by_side(processes: int, *arguments: str) -> int:
    return _python("-m", "pytest", "-n", str(min(processes, MOST_TEST_PROCESSES)), "--dist", "worksteal", *arguments)


def _say_time(command: str, began: float) -> None:
    """A slow run fails nothing, since the machine may have been busy."""
    minutes, budget = (time.monotonic() - began) / 60, BUDGET_MINUTES[command]
    say(f"`{command}` took {minutes:.1f} min, {'within' if minutes <= budget else 'OVER'} its budget of {budget} min")
