"""Which brokers a build is for, and the one that `serve` brings."""

import re
import socket
import time
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest

from sitebuild.brokers import chosen_brokers
from sitebuild.shell import BuildError
from support.brokers import broker_urls, listens
from support.sites import serving


def test_the_setting_may_have_spaces_repeats_and_a_last_comma(monkeypatch):
    monkeypatch.setenv(
        "FIVEDICE_BROKERS", " wss://A.example:8081/a/mqtt , ws://127.0.0.1,wss://A.example:8081/a/mqtt, "
    )
    assert chosen_brokers() == ["wss://A.example:8081/a/mqtt", "ws://127.0.0.1"]


def test_the_setting_takes_nothing_but_exact_addresses(monkeypatch):
    endings = [";script-src", " *", '"><b>', "\nws://b", ",,ws://b", ":0", ":65536", ":*", "/..", "/?a", "/#a", "/%2c"]
    others = [",", "a.example", "https://a.example", "wss:", "wss://*.example", "ws://me@a.example", "ws://[::1]"]
    for setting in [*(f"wss://a.example{ending}" for ending in endings), *others, "ws://骰.example"]:
        monkeypatch.setenv("FIVEDICE_BROKERS", setting)
        with pytest.raises(BuildError, match=r"FIVEDICE_BROKERS has .* not a broker's address"):
            chosen_brokers()


def allowed_by(url: str) -> list[str]:
    with urlopen(url) as page:
        return re.search(r"connect-src 'self'([^\"]*)", page.read().decode())[1].split()


@pytest.mark.slow
def test_serve_brings_a_broker_that_dies_with_it_unless_others_are_chosen(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with serving(port, FIVEDICE_DIST=str(tmp_path / "dist")) as (url, _, server):
        [broker] = allowed_by(url)
        address = urlsplit(broker)
        assert (address.hostname, listens(address.port)) == ("127.0.0.1", True)
        with serving(FIVEDICE_BROKERS=",".join(broker_urls())) as (beside, _, _):
            assert (allowed_by(beside), allowed_by(url)) == (broker_urls(), [broker])
        server.kill()
    deadline = time.monotonic() + 30
    while listens(address.port):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    with serving(port) as (url, _, _):
        assert allowed_by(url) == [broker]
    assert not (tmp_path / "dist").exists()
