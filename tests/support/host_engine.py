"""The engine, run for a page by the test's own Python. It starts at once, works offline and reckons faster."""

import base64
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

from playwright.sync_api import BrowserContext

from fivedice.api import handle, solved_tables


def use_host_engine(context: BrowserContext) -> ExitStack:
    """For the pages that load from now on, until the result is closed."""
    # As in a browser, each worker has only the tables that it was given.
    tables = defaultdict(lambda: {"_loaded": {}, "_sizes": {}})

    def answer(worker: float, request: str, attachment: str | None) -> str:
        with patch.multiple(solved_tables, **tables[worker]):
            return handle(request, None if attachment is None else base64.b64decode(attachment))

    undo = ExitStack()
    undo.enter_context(context.expose_function("askHostEngine", answer))
    undo.enter_context(context.add_init_script(path=Path(__file__).with_name("host_engine.js")))
    return undo
