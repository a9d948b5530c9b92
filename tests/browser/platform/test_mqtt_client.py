"""The bundled MQTT client, under the page's policy, with each broker that the tests can start."""

import pytest

from support.brokers import Broker, broker_urls
from support.runtime import wait_until_cached

# One client leaves a retained message and drops its line; another reads that message and the last will.
EXCHANGE = """async (url) => {
  const { connect } = await import(new URL(probe.mqttClient, document.baseURI).href);
  const open = (more) => new Promise((resolve, reject) => {
    const client = connect(url, { timerVariant: "native", reconnectPeriod: 0, ...more });
    client.on("connect", () => resolve(client)).on("close", () => reject(new Error("closed")));
  });
  const bytes = Uint8Array.from({ length: 8200 }, (_, index) => index);
  const will = { topic: "fivedice/t/will", payload: bytes.subarray(120, 260), qos: 1, retain: true };
  const leaver = await open({ will });
  await leaver.publishAsync("fivedice/t/state", bytes.subarray(8), { qos: 1, retain: true });
  const reader = await open();
  const next = () => new Promise((resolve) => reader.once("message", (_, payload) => resolve([...payload])));
  reader.subscribe("fivedice/t/#");
  const state = await next();
  leaver.end(true);
  const last = await next();
  await reader.endAsync();
  return [state, last];
}"""
INTACT = [[index % 256 for index in span] for span in (range(8, 8200), range(120, 260))]


@pytest.mark.service_worker
@pytest.mark.parametrize("kind", ["aedes", "mosquitto"])
@pytest.mark.host_engine
def test_the_client_is_cached_at_first_use_and_carries_bytes_intact(kind, site, built_probe, open_page, watch):
    site.root, site.max_age = built_probe, 0
    page = open_page()
    wait_until_cached(page)
    known, other = broker_urls()
    assert page.evaluate("probe.brokers") == [known, other]
    client = site.base + page.evaluate("probe.mqttClient")
    assert client not in site.requests
    watch.brokers.append(known)
    with Broker(known, kind):
        assert page.evaluate(EXCHANGE, known) == INTACT
    assert watch.unexpected() == []

    site.down = True
    page.reload()
    with Broker(other, kind):
        assert page.evaluate(EXCHANGE, other) == INTACT
    assert set(watch.unexpected()) == {f"unexpected WebSocket: {other}"}
    watch.seen.clear()
