/** Everything stored is named after the site's path, since one github.io origin holds many sites. */
export const STORAGE_NAME = `fivedice:${new URL(".", document.baseURI).pathname}`;
