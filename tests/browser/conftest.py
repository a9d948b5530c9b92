"""Fixtures for the browser tests. A console error, uncaught error, WebSocket or request to another origin fails a test.

A page starts Python once, from a snapshot, caches nothing and doesn't wait for the dice. The markers `first_visit`,
`service_worker` and `real_time` give those things back to the tests that are about them.
"""

import pytest
from playwright.sync_api import expect, sync_playwright

from support.brokers import Broker, broker_urls
from support.head_start import NO_PAUSES, Snapshot, launch_without_popups
from support.host import Host
from support.runtime import PATIENCE_SECONDS
from support.sites import build_for_tests, build_probe
from support.watch import NETWORK_ERRORS, Watch

# Generous, since no test is about speed and machines can be busy.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The folder of the built site."""
    return build_for_tests(tmp_path_factory.mktemp("built"))


@pytest.fixture(scope="session")
def built_probe(tmp_path_factory):
    """The folder of a site that has the runtime but no game (see support/probe.js)."""
    return build_probe(tmp_path_factory.mktemp("probe"))


@pytest.fixture
def site(built):
    """The built site, served under a sub-path at `site.url`. See `Host` for the faults that it can be given."""
    with Host(built) as host:
        yield host


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch_without_popups(playwright.chromium)


@pytest.fixture(scope="session")
def snapshot(browser, built, tmp_path_factory):
    return Snapshot.make(browser, built, tmp_path_factory.mktemp("snapshot"))


@pytest.fixture
def watch():
    """Add patterns to `watch.expected` for the errors that a test causes on purpose, and URLs to `watch.brokers`."""
    return Watch()


@pytest.fixture
def open_page(browser, site, watch, snapshot, request):
    """Opens the site in a fresh profile. For a second tab, use `page.context.new_page()`, which is watched too."""
    contexts = []
    marked = request.node.get_closest_marker

    def open_page(hash="", *, expected_errors=(), init_script=None, **context_options):
        usual = {
            "locale": "en-US",
            "service_workers": "allow" if marked("service_worker") else "block",
            "reduced_motion": "no-preference" if marked("real_time") else "reduce",
        }
        context = browser.new_context(**usual | context_options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_SECONDS * 1000 / 2)
        watch.expected += expected_errors
        watch.follow(context, site.url)
        page = context.new_page()
        if not marked("first_visit"):
            snapshot.plant(page, site)
        for script in filter(None, [None if marked("real_time") else NO_PAUSES, init_script]):
            context.add_init_script(script)
        page.goto(site.url + hash)
        return page

    yield open_page
    # Read first: closing cuts off downloads, which would be logged.
    unexpected = watch.unexpected()
    for context in contexts:
        context.close()
    assert not unexpected, "\n".join(unexpected)


@pytest.fixture
def page(open_page):
    return open_page()


@pytest.fixture
def brokers(request, watch):
    """The site's two, of which the first is running. They are Aedes, unless the test is parametrised otherwise."""
    watch.brokers += broker_urls()
    watch.expected += [*NETWORK_ERRORS, "WebSocket connection to"]
    both = [Broker(url, getattr(request, "param", "aedes")) for url in broker_urls()]
    both[0].start()
    yield both
    for broker in both:
        broker.stop()
