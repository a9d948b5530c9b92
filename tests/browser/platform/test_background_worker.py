"""A real second worker, on the probe page. tests/node/solutions.test.js has its faults and its time limits."""

import pytest

from support.host import Host
from support.runtime import SECOND, go_offline, wait_until_cached

PAR = "background => probe.askSolved({ op: 'par', rules: { id: 'chaser' } }, { background }).then(Math.round)"


@pytest.fixture
def site(built_probe):
    with Host(built_probe) as host:
        yield host


@pytest.mark.service_worker
def test_it_starts_only_when_asked_and_offline_too(page, site):
    wait_until_cached(page)
    go_offline(page, site)
    assert page.evaluate(PAR, False) == 175
    assert [worker.evaluate("self.name") for worker in page.workers] == ["engine"]
    assert page.evaluate(PAR, True) == 175
    assert [worker.evaluate("self.name") for worker in page.workers] == ["engine", SECOND]
    assert page.evaluate("performance.getEntriesByName('engine-ready').length") == 1
