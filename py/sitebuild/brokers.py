"""Which MQTT brokers a build's live tables use."""

import os
import re

from sitebuild.shell import BuildError

PUBLIC_BROKERS = ["wss://broker.emqx.io:8084/mqtt", "wss://test.mosquitto.org:8081/mqtt"]
# Only what a content security policy reads as one exact address: it has no form for a user, a query or IPv6.
_URL = re.compile(r"wss?://(?i:[a-z\d-]+(\.[a-z\d-]+)*)(:(?P<port>[1-9]\d{0,4}))?(/[\w~-][\w.~-]*)*/?", re.ASCII)


def chosen_brokers() -> list[str]:
    """The URLs in FIVEDICE_BROKERS, or none if it is unset or empty."""
    setting = os.environ.get("FIVEDICE_BROKERS", "").strip()
    if not setting:
        return []
    urls = [url.strip() for url in setting.removesuffix(",").split(",")]
    return list(dict.fromkeys(map(_checked, urls)))


def _checked(url: str) -> str:
    found = _URL.fullmatch(url)
    if not found or int(found["port"] or 0) > 65535:
        raise BuildError(
            f"FIVEDICE_BROKERS has {url!r}, which is not a broker's address. Give ws:// or wss:// URLs, separated by "
            "commas, each with only a host name or IPv4 address, a port and a plain path: wss://example.org:8081/mqtt"
        )
    return url
