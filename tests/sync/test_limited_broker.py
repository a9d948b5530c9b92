"""The broker that the benchmark syncs through keeps to its limit."""

import pytest

from sitebuild.shell import run
from support.brokers import Broker, broker_urls

# Two clients publish ten messages between them. A later one shows that the broker has dealt with them all.
BURST = """const mqtt = require("mqtt");
(async () => {
  const clients = await Promise.all([0, 1].map(() => mqtt.connectAsync(process.argv[1], { reconnectPeriod: 0 })));
  let heard = 0;
  clients[0].on("message", (topic) => (topic === "end" ? process.exit(console.log(heard)) : heard++));
  await clients[0].subscribeAsync(["burst", "end"]);
  for (let count = 0; count < 10; count++) clients[count % 2].publish("burst", "");
  setInterval(() => clients[0].publish("end", ""), 300);
})();"""


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "heard"), [("limited", 5), ("aedes", 10)])
def test_it_drops_what_exceeds_five_messages_a_second(kind, heard):
    with Broker(broker_urls()[0], kind) as broker:
        assert int(run("node", "-e", BURST, broker.url)) == heard
