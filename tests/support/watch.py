"""Collects what no test should see: console errors, uncaught errors, engine restarts, and traffic to other origins."""

import re
from collections.abc import Callable
from contextlib import ExitStack
from urllib.parse import urlsplit

# The browser logs a failed request as a console error, so a test that breaks the network expects these.
NETWORK_ERRORS = [r"Failed to load resource", r"net::ERR_", r"fetching the script"]
# The page warns when it replaces a worker. Unless a test caused that, a fallback is hiding a bug.
ENGINE_RESTARTS = [r"Five Dice: the (second )?engine stopped"]


class Watch:
    def __init__(self):
        self.seen: list[str] = []
        self.expected: list[str] = []
        # The URLs to which a page may open a WebSocket.
        self.brokers: list[str] = []

    def follow(self, context, url: str) -> Callable[[], None]:
        """Watch every page of `context`, which belongs on the origin of `url`, until the result is called."""
        listening = ExitStack()

        def listen(source, event, listener):
            source.on(event, listener)
            listening.callback(source.remove_listener, event, listener)

        def on_console(message):
            if message.type == "error" or (message.type == "warning" and message.text.startswith("Five Dice:")):
                self.seen.append(f"console: {message.text} ({message.location.get('url', '')})")

        def on_request(request):
            address = urlsplit(request.url)
            if address.scheme not in ("blob", "data") and address.netloc != urlsplit(url).netloc:
                self.seen.append(f"request to another origin: {request.url}")

        def on_socket(socket):
            if socket.url not in self.brokers:
                self.seen.append(f"unexpected WebSocket: {socket.url}")

        def on_page(page):
            listen(page, "websocket", on_socket)

        for page in context.pages:
            on_page(page)
        listen(context, "page", on_page)
        listen(context, "console", on_console)
        listen(context, "request", on_request)
        listen(context, "weberror", lambda error: self.seen.append(f"uncaught: {error.error.stack or error.error}"))
        return listening.close

    def unexpected(self) -> list[str]:
        return [line for line in self.seen if not any(re.search(pattern, line) for pattern in self.expected)]
