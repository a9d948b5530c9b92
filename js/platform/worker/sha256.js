/**
 * @param {BufferSource} bytes
 * @returns {Promise<string>} the hash in hexadecimal
 */
export async function sha256(bytes) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
