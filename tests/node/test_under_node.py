"""The page's logic that needs no DOM. Each file also runs by itself: `node tests/node/queue.test.js`."""

import re
from pathlib import Path

import pytest

from sitebuild.shell import run


@pytest.mark.parametrize("file", sorted(Path(__file__).parent.glob("*.test.js")), ids=lambda file: file.name)
def test_under_node(file):
    report = run("node", "--test-reporter=tap", file)
    counts = dict(re.findall(r"^# (tests|pass) (\d+)$", report, re.MULTILINE))
    assert counts["pass"] == counts["tests"] != "0", report
