"""A stand-in for GitHub Pages whose line can be slowed or broken, and whose files can be swapped."""

import re
import threading
import time
from pathlib import Path

from sitebuild.server import PagesHandler, PagesServer

PACKET = 16 * 1024


class Host(PagesServer):
    """Serves `root` under `base` for the length of a `with` block. Patterns are searched for in a request's path."""

    # How soon the end of the block is noticed.
    poll_seconds = 0.02

    def __init__(self, root: Path, base: str = "/five-dice/", *, bits_per_second: float = 0, latency: float = 0):
        super().__init__(root, base)
        self.RequestHandlerClass = FaultyHandler
        self.bits_per_second = bits_per_second
        self.latency = latency
        # Whether every connection is dropped unanswered.
        self.down = False
        # A pattern for the files whose download breaks off halfway.
        self.cut: str | None = None
        # Files to serve in place of the real ones, by pattern; None is a 404.
        self.swapped: dict[str, Path | None] = {}
        # Files to serve beside the site's own, by name.
        self.extra: dict[str, Path] = {}
        self.requests: list[str] = []
        self.bytes_sent = 0
        self._held: str | None = None
        self._released = threading.Event()
        self._line = threading.Lock()
        self._line_free_at = 0.0

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(self.poll_seconds,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.down = True
        self.release()
        self.shutdown()
        self.server_close()

    def hold(self, pattern: str = r"\.wasm$") -> None:
        """Keep matching requests waiting until `release`. By default, that keeps Python loading."""
        self._released.clear()
        self._held = pattern

    def release(self) -> None:
        self._held = None
        self._released.set()

    def find(self, path):
        for pattern, file in self.swapped.items():
            if re.search(pattern, path):
                return file
        return self.extra.get(path.removeprefix(self.base)) or super().find(path)

    def admit(self, path: str) -> bool:
        """Wait as the line would, and say whether the request gets an answer."""
        self.requests.append(path)
        if (held := self._held) and re.search(held, path):
            self._released.wait()
        time.sleep(self.latency)
        return not self.down

    def pace(self, size: int) -> None:
        """Wait for `size` bytes to pass down the one line that all connections share."""
        with self._line:
            self.bytes_sent += size
            if not self.bits_per_second:
                return
            # The allowance makes up for sleeps that overran, which would otherwise slow the line further.
            self._line_free_at = max(self._line_free_at, time.monotonic() - 0.02) + size * 8 / self.bits_per_second
            due = self._line_free_at
        time.sleep(max(0, due - time.monotonic()))


class FaultyHandler(PagesHandler):
    def do_GET(self):
        if self.server.admit(self.path):
            super().do_GET()
        else:
            self.close_connection = True

    def send_body(self, body):
        if self.server.cut and re.search(self.server.cut, self.path):
            body = body[: len(body) // 2]
            self.close_connection = True
        step = PACKET if self.server.bits_per_second else len(body) or 1
        for start in range(0, len(body), step):
            packet = body[start : start + step]
            self.server.pace(len(packet))
            self.wfile.write(packet)
