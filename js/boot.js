// Speaks up when the game itself cannot: the browser is too old for it, or its files did not arrive.
// It is written in ES5 and copied as it is, so that any browser can run it.
(function () {
  /** @type {Record<string, Record<string, string>>} By language, English first. The build fills it in. */
  var WORDS = {};
  var shown = false;

  /**
   * @param {HTMLElement} parent
   * @param {string} tag
   * @param {string} text
   */
  function add(parent, tag, text) {
    var element = parent.appendChild(document.createElement(tag));
    element.textContent = text;
    return element;
  }

  /** Every language that the browser's first might mean, since an old browser can't tell which script it wants. */
  function likelyLanguages() {
    var all = Object.keys(WORDS);
    var likely = all.filter(function (tag) {
      return tag.split("-")[0] === navigator.language.split("-")[0];
    });
    return likely.length ? likely : all.slice(0, 1);
  }

  /** @param {"tooOld" | "notLoaded"} message */
  function fail(message) {
    var app = document.getElementById("app");
    if (shown || !app) return;
    shown = true;
    app.style.display = "none";
    var notice = add(document.body, "div", "");
    notice.className = "splash";
    notice.setAttribute("role", "alert");
    notice.setAttribute("data-testid", "boot-failed");
    var tags = likelyLanguages();
    notice.lang = tags[0];
    add(notice, "h1", WORDS[tags[0]].name);
    tags.forEach(function (tag) {
      add(notice, "p", WORDS[tag][message]).lang = tag;
    });
    var button = add(notice, "button", WORDS[tags[0]].retry);
    button.setAttribute("data-testid", "boot-retry");
    button.onclick = retry;
  }

  // The service worker replaces a cached file that is asked for with "reload", should the fault be there.
  function retry() {
    var reload = location.reload.bind(location);
    if (!window.fetch) return reload();
    var files = document.querySelectorAll("script[src], link[rel=stylesheet]");
    var renewals = Array.prototype.map.call(files, function (/** @type {{src?: string, href: string}} */ file) {
      return fetch(file.src || file.href, { cache: "reload" });
    });
    Promise.all(renewals).then(reload, reload);
  }

  /** @param {Event} event */
  function onError(event) {
    // Once the game has replaced the splash, it reports its own troubles.
    var starting = document.querySelector("#app > .splash");
    if (starting && (event.target === window || event.target instanceof HTMLScriptElement)) fail("notLoaded");
  }

  function styled() {
    var link = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=stylesheet]"));
    try {
      return Boolean(link.sheet && link.sheet.cssRules.length);
    } catch (error) {
      return false;
    }
  }

  var modern =
    "noModule" in document.createElement("script") &&
    typeof WebAssembly === "object" &&
    typeof Worker === "function" &&
    typeof DecompressionStream === "function" &&
    typeof structuredClone === "function" &&
    "toSorted" in Array.prototype;
  if (!modern) fail("tooOld");
  window.addEventListener("error", onError, true);
  window.addEventListener("load", function () {
    if (!styled()) fail("notLoaded");
  });
})();
