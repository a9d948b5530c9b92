"""Fixtures for the browser tests. A console error, uncaught error, WebSocket or request to another origin fails a test.

A page opens in a wiped profile where Python is already running (support/profiles.py), caches nothing and doesn't wait
for the dice or play their sound. The markers `new_profile`, `first_visit`, `service_worker` and `real_time` are for the
tests that are about those things. `host_engine` is for one that would spend its time on starting Pyodide or on
reckoning in it, and is about neither.
"""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from support.brokers import Broker, broker_urls
from support.head_start import NO_PAUSES, NO_SPEAKERS, Snapshot, launch_without_popups
from support.host import Host
from support.host_engine import use_host_engine
from support.profiles import ADJUSTABLE, Profiles, SharedHost
from support.runtime import PATIENCE_SECONDS
from support.sites import build_for_tests, build_probe
from support.watch import NETWORK_ERRORS, Watch

NEW_PROFILE_MARKERS = ("new_profile", "first_visit", "service_worker")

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


@pytest.fixture(scope="session")
def shared_host(built, tmp_path_factory):
    with SharedHost(built, tmp_path_factory.mktemp("lender")) as host:
        yield host


@pytest.fixture
def site(built, request):
    """The built site, served under a sub-path at `site.url`. See `Host` for the faults that it can be given."""
    if any(map(request.node.get_closest_marker, NEW_PROFILE_MARKERS)):
        with Host(built) as host:
            yield host
    else:
        host = request.getfixturevalue("shared_host")
        yield host
        host.mend()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch_without_popups(playwright.chromium)


@pytest.fixture(scope="session")
def snapshot(browser, built, tmp_path_factory):
    return Snapshot.of(browser, built, tmp_path_factory.mktemp("snapshot") / "files")


@pytest.fixture(scope="session")
def profiles(browser, shared_host, snapshot):
    return Profiles(browser, shared_host, snapshot)


@pytest.fixture
def watch():
    """Add patterns to `watch.expected` for the errors that a test causes on purpose, and URLs to `watch.brokers`."""
    return Watch()


@pytest.fixture
def open_page(browser, site, watch, request):
    """Opens the site on a device of its own. For a second tab, use `page.context.new_page()`, which is watched too."""
    marked = request.node.get_closest_marker
    closing = ExitStack()

    def in_reused_profile(options, script):
        profiles = request.getfixturevalue("profiles")
        profile = profiles.take({name: value for name, value in options.items() if name not in ADJUSTABLE})
        closing.callback(profiles.give_back, profile)
        if marked("host_engine"):
            closing.enter_context(use_host_engine(profile.context))
        return profile.prepare({name: options[name] for name in ADJUSTABLE}, script, watch)

    def in_new_profile(options, script):
        request.node.user_properties.append(("new_profile", True))
        workers = "allow" if marked("service_worker") else "block"
        context = closing.enter_context(browser.new_context(service_workers=workers, **options))
        context.set_default_timeout(PATIENCE_SECONDS * 1000 / 2)
        watch.follow(context, site.url)
        page = context.new_page()
        if marked("host_engine"):
            use_host_engine(context)
        elif not marked("first_visit"):
            request.getfixturevalue("snapshot").plant(page, site)
        context.add_init_script(script)
        return page

    def open_page(hash="", *, expected_errors=(), init_script="", **context_options):
        watch.expected += expected_errors
        motion = {"reduced_motion": "no-preference"} if marked("real_time") else {}
        options = ADJUSTABLE | motion | context_options
        script = init_script if marked("real_time") else f"{NO_PAUSES};\n{NO_SPEAKERS};\n{init_script}"
        page = (in_reused_profile if isinstance(site, SharedHost) else in_new_profile)(options, script)
        page.goto(site.url + hash)
        return page

    with closing:
        yield open_page
        # Read first: closing cuts off downloads, which would be logged.
        unexpected = watch.unexpected()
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
