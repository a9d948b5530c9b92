"""A broker on this computer, for `serve`, the tests and the benchmark."""

import atexit
import socket
import subprocess
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from sitebuild.paths import PACKAGE
from sitebuild.shell import BuildError

# Both lie below the ports that systems hand out by themselves, so nothing takes one while its broker is down.
SERVE_PORTS = range(20000, 30000)
TEST_PORTS = range(30000, 32768)


def reserve_port(candidates: Iterable[int]) -> int:
    """The first free port of `candidates`, which no other caller is given until this process ends."""
    for port in candidates:
        # The UDP port of the same number is the lock: it leaves TCP to the broker, and cannot go stale.
        claim = socket.socket(type=socket.SOCK_DGRAM)
        with suppress(OSError):
            claim.bind(("127.0.0.1", port))
            socket.create_server(("127.0.0.1", port)).close()
            atexit.register(claim.close)  # which also keeps it from being collected until then
            return port
        claim.close()
    raise BuildError("No port is free for a broker on 127.0.0.1.")


def loopback_url(port: int) -> str:
    return f"ws://127.0.0.1:{port}/mqtt"


@contextmanager
def aedes(port: int, fault: str = "") -> Iterator[subprocess.Popen[bytes]]:
    """An empty Aedes, listening at `loopback_url(port)` until the block or this process ends."""
    command = ["node", str(PACKAGE / "aedes.mjs"), str(port), fault]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as broker:
        if not (broker.stdout and broker.stdout.readline()):
            raise BuildError(f"The broker did not start on port {port}.")
        yield broker
