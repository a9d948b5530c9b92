let failures = 0;

/**
 * Imports a part of the page that is bundled apart.
 * @param {string} path
 * @returns {Promise<any>}
 */
export function loadScript(path) {
  // A browser remembers that a module failed to load, but not under another fragment.
  return import(new URL(`${path}#${failures}`, document.baseURI).href).catch((error) => {
    failures++;
    throw error;
  });
}
