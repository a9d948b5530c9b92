// Speech for screen readers. Each message is a new node, so that equal messages in a row are all read.

const KEPT = 4;
const log = document.createElement("div");
log.className = "visually-hidden";
log.setAttribute("role", "log");
log.setAttribute("aria-live", "polite");
log.dataset.testid = "announcer";
document.body.append(log);

/** @param {string} text */
export function announce(text) {
  const line = document.createElement("p");
  line.textContent = text;
  log.append(line);
  while (log.childElementCount > KEPT) log.firstElementChild?.remove();
}
