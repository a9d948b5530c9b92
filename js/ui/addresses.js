// Reading our addresses, as chat apps and redirectors pass them on.

import { linkWord } from "../platform/link-text.js";

const FRAGMENT = /(?:#|%(?:25)?23)((?:\/|%(?:25)?2F).*)/is;

/** @param {string} hash */
export function parseAddress(hash) {
  const [, path, search = ""] = /^#?\/?([^?&#]*)[?&]?([^#]*)/s.exec(unescaped(hash)) ?? ["", ""];
  const [name, ...rest] = path.split("/");
  // Apps add their tracking parameters with a second "?", and some turn "&" into "&amp;".
  const query = new URLSearchParams(search.replace(/\?(?=\w+=)|&amp;/g, "&"));
  const decoded = new URLSearchParams(`name=${name}`).get("name") ?? "";
  return { name: linkWord(decoded), route: { argument: rest.join("/"), query } };
}

/**
 * The fragment of the link in some text, with all that follows it.
 * @param {string} text
 */
export function fragmentIn(text) {
  const ours = Math.max(0, text.indexOf(location.host + location.pathname));
  const found = FRAGMENT.exec(text.slice(ours));
  return found && unescaped(`#${found[1]}`);
}

/**
 * Some chat apps percent-encode the separators too, and a redirector may do so again.
 * @param {string} hash
 * @returns {string}
 */
function unescaped(hash, times = 2) {
  if (!times || !/^#(%(25)?2F|\/\w+%(25)?(2F|3F))/i.test(hash)) return hash;
  const separators = hash.replace(/%(2F|3F|3D|26|25)/gi, decodeURIComponent);
  return unescaped(separators, times - 1);
}
