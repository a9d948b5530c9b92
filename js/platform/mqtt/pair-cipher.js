// Sealing a sync's messages with a key that only its two devices can work out. A message is its sender's public key,
// if that is the one who joined, then a nonce, and then the text and its load, compressed and encrypted.

import { Cache } from "../cache.js";
import { asJwk, bytes, KEY, NONCE, publicHalf } from "./cipher.js";

const CURVE = { name: "ECDH", namedCurve: "P-256" };
const KEYS_KEPT = 20;
/** Anyone with the link can knock, and what they send could unpack to a thousand times its size. */
const LONGEST_KNOCK = 2000;

/** @type {Cache<CryptoKey>} */
const sharedKeys = new Cache(KEYS_KEPT);

/** @type {(privateKey: string, peer: string) => Promise<CryptoKey>} */
async function sharedKey(privateKey, peer) {
  const known = sharedKeys.get(privateKey + peer);
  if (known) return known;
  const { subtle } = crypto;
  const own = await subtle.importKey("jwk", asJwk(privateKey), CURVE, false, ["deriveBits"]);
  const theirs = await subtle.importKey("jwk", asJwk(peer), CURVE, false, []);
  const secret = await subtle.digest("SHA-256", await subtle.deriveBits({ name: "ECDH", public: theirs }, own, 256));
  const key = await subtle.importKey("raw", secret, "AES-GCM", false, ["encrypt", "decrypt"]);
  sharedKeys.set(privateKey + peer, key);
  return key;
}

/** @type {(content: BlobPart, through: CompressionStream | DecompressionStream) => Response} */
const piped = (content, through) => new Response(new Blob([content]).stream().pipeThrough(through));

/** @type {(message: SyncSend, load: string) => Promise<Uint8Array>} */
export async function seal({ topic, privateKey, peer, showsKey, text }, load) {
  const packed = await piped(`${text}\n${load}`, new CompressionStream("deflate")).arrayBuffer();
  const iv = crypto.getRandomValues(new Uint8Array(NONCE));
  const cipher = { name: "AES-GCM", iv, additionalData: bytes(topic) };
  const sealed = await crypto.subtle.encrypt(cipher, await sharedKey(privateKey, peer), packed);
  return new Uint8Array(await new Blob([showsKey ? publicHalf(privateKey) : "", iv, sealed]).arrayBuffer());
}

/**
 * Null unless it was sealed for this line.
 * @param {SyncLine} line
 * @param {Uint8Array<ArrayBuffer>} message
 * @param {string[]} paired the senders whose messages may be long
 */
export async function open({ topic, privateKey, peer }, message, paired) {
  const sender = peer ?? new TextDecoder().decode(message.subarray(0, KEY));
  if (!paired.includes(sender) && message.length > LONGEST_KNOCK) return null;
  const sealed = message.subarray(peer ? 0 : KEY);
  try {
    const cipher = { name: "AES-GCM", iv: sealed.subarray(0, NONCE), additionalData: bytes(topic) };
    const packed = await crypto.subtle.decrypt(cipher, await sharedKey(privateKey, sender), sealed.subarray(NONCE));
    const [text, load = ""] = (await piped(packed, new DecompressionStream("deflate")).text()).split("\n", 2);
    return { sender, text, load };
  } catch {
    return null;
  }
}
