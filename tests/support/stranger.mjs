// Someone else on a test's own broker, written from docs/live.md and sharing no code with the page.
// node stranger.mjs URL SECRET JOB prints every message that it heard, as Latin-1.

import { createCipheriv, createHash, generateKeyPairSync, randomBytes, sign } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import mqtt from "mqtt";

const [url, secret, job] = process.argv.slice(2);
const derived = (use) => createHash("sha256").update(`fivedice/${use}/${secret}`).digest();
const root = `fivedice/${derived("topic").toString("hex", 0, 16)}/`;
const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
const { x, y } = publicKey.export({ format: "jwk" });

function sealed(topic, text, { signedText = text } = {}) {
  const signature = sign("sha256", Buffer.from(x + y + signedText), { key: privateKey, dsaEncoding: "ieee-p1363" });
  const nonce = randomBytes(12);
  const cipher = createCipheriv("aes-256-gcm", derived("key"), nonce).setAAD(Buffer.from(topic));
  const body = cipher.update(x + y + signature.toString("base64") + text);
  return Buffer.concat([nonce, body, cipher.final(), cipher.getAuthTag()]);
}

const client = await mqtt.connectAsync(url, { reconnectPeriod: 0 });
const publish = (topic, payload, retain = false) => client.publishAsync(root + topic, payload, { qos: 1, retain });
const heard = [];
client.on("message", (topic, payload) => heard.push([topic.slice(root.length), payload]));
await client.subscribeAsync(`${root}#`);
while (!heard.length) await pause(20);
// Whatever is retained comes before this.
await publish("end", "");
while (!heard.some(([topic]) => topic === "end")) await pause(20);
const before = [...heard];

// Were any of these let through, the page would say that someone has a newer release.
const newer = JSON.stringify({ v: 9 });
if (job === "newer") await publish("note", sealed("note", newer));
if (job === "spoil") {
  await publish("note", sealed("note", newer, { signedText: "something else" }));
  await publish("note", sealed("gone", newer));
  await publish("note", sealed("note", newer + " ".repeat(8000)));
  await publish("note", Buffer.from(newer));
  await publish("note", sealed("note", "{ not JSON"));
  for (let count = 0; count < 1000; count++) client.publish(`${root}list/${count % 7}`, randomBytes(count));
  for (const [topic, payload] of before) {
    await publish(topic, payload);
    await publish(topic, randomBytes(500), topic.startsWith("list/"));
  }
}
console.log(JSON.stringify(before.map(([topic, payload]) => [topic, payload.toString("latin1")])));
await client.endAsync();
