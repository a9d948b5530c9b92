// Signing and encrypting, with WebCrypto. A message is a nonce and then, encrypted: a key, its signature and a text.

import { catalog } from "../../release.js";
import { Cache } from "../cache.js";

const CURVE = { name: "ECDSA", namedCurve: "P-256" };
const SIGNING = { name: "ECDSA", hash: "SHA-256" };
export const [NONCE, KEY] = [12, 86];
const [TAG, COORDINATE, SIGNATURE] = [16, 43, 88];
/** Messages are padded, or their length would tell a broker how many dice were held. */
const PADDED_TO = 250;
const KEYS_KEPT = 100;

/** @typedef {{key: string, text: string, signature: string}} Signed */

export const bytes = (/** @type {string} */ text) => new TextEncoder().encode(text);
const hex = (/** @type {Uint8Array} */ data) => Array.from(data, (byte) => byte.toString(16).padStart(2, "0")).join("");

export const hasCipher = () => Boolean(crypto.subtle);
export const randomId = () => hex(crypto.getRandomValues(new Uint8Array(16)));

/** A private key, as text that begins with its public half. */
export async function makeKey() {
  const { privateKey } = await crypto.subtle.generateKey(CURVE, true, ["sign"]);
  const { x, y, d } = await crypto.subtle.exportKey("jwk", privateKey);
  return `${x}${y}${d}`;
}

/** @param {string} privateKey */
export const publicHalf = (privateKey) => privateKey.slice(0, KEY);

/** @type {Cache<CryptoKey>} Importing a key takes as long as using it. */
const importedKeys = new Cache(KEYS_KEPT);

/** @param {string} key public or private */
export function asJwk(key) {
  const [x, y, d] = [key.slice(0, COORDINATE), key.slice(COORDINATE, KEY), key.slice(KEY) || undefined];
  return { kty: "EC", crv: "P-256", x, y, d };
}

/** @param {string} key public or private */
async function imported(key) {
  const jwk = asJwk(key);
  const known =
    importedKeys.get(key) ?? (await crypto.subtle.importKey("jwk", jwk, CURVE, false, [jwk.d ? "sign" : "verify"]));
  importedKeys.set(key, known);
  return known;
}

/** @type {(privateKey: string, text: string) => Promise<Signed>} */
export const signed = async (privateKey, text) => {
  const key = publicHalf(privateKey);
  const signature = await crypto.subtle.sign(SIGNING, await imported(privateKey), bytes(key + text));
  return { key, text, signature: btoa(String.fromCharCode(...new Uint8Array(signature))) };
};

/** @param {Signed} message */
export async function isGenuine({ key, text, signature }) {
  try {
    const proof = Uint8Array.from(atob(signature), (byte) => byte.charCodeAt(0));
    return await crypto.subtle.verify(SIGNING, await imported(key), proof, bytes(key + text));
  } catch {
    return false;
  }
}

/** @param {Uint8Array} message */
export const nonceOf = (message) => hex(message.subarray(0, NONCE));

export class Cipher {
  #key;

  /** @param {string} secret the invitation's, from which come the topics and the key */
  static async from(secret) {
    const derived = (/** @type {string} */ use) => crypto.subtle.digest("SHA-256", bytes(`fivedice/${use}/${secret}`));
    const key = await crypto.subtle.importKey("raw", await derived("key"), "AES-GCM", false, ["encrypt", "decrypt"]);
    return new Cipher(`fivedice/${hex(new Uint8Array(await derived("topic"), 0, 16))}/`, key);
  }

  /**
   * @param {string} root what all the table's topics begin with
   * @param {CryptoKey} key
   */
  constructor(root, key) {
    this.root = root;
    this.#key = key;
  }

  /** @type {(topic: string, message: Signed) => Promise<Uint8Array<ArrayBuffer>>} */
  async seal(topic, { key, text, signature }) {
    const plain = bytes(key + signature + text);
    const sealed = new Uint8Array(Math.ceil((NONCE + plain.length + TAG) / PADDED_TO) * PADDED_TO).fill(32);
    const [iv, padded] = [crypto.getRandomValues(sealed.subarray(0, NONCE)), sealed.subarray(NONCE, -TAG)];
    padded.set(plain);
    const cipher = { name: "AES-GCM", iv, additionalData: bytes(topic) };
    sealed.set(new Uint8Array(await crypto.subtle.encrypt(cipher, this.#key, padded)), NONCE);
    return sealed;
  }

  /**
   * Null unless it was sealed for this table and this topic, and signed by its own key.
   * @type {(topic: string, sealed: Uint8Array<ArrayBuffer>) => Promise<Signed | null>}
   */
  async open(topic, sealed) {
    if (sealed.length > catalog.live.maxMessageBytes) return null;
    try {
      const cipher = { name: "AES-GCM", iv: sealed.subarray(0, NONCE), additionalData: bytes(topic) };
      const plain = new TextDecoder().decode(await crypto.subtle.decrypt(cipher, this.#key, sealed.subarray(NONCE)));
      const [key, signature] = [plain.slice(0, KEY), plain.slice(KEY, KEY + SIGNATURE)];
      const message = { key, signature, text: plain.slice(KEY + SIGNATURE).trimEnd() };
      return (await isGenuine(message)) ? message : null;
    } catch {
      return null;
    }
  }
}
