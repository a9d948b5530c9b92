// A second tap must not land on whatever has replaced the button that the first one pressed.

import { PAUSES } from "../platform/clock.js";

/** How long after a tap its button may still go. */
const WATCH_MS = 2500;

export function guardSecondTaps() {
  /** @type {MutationObserver | undefined} */
  let changes;
  const onClick = (/** @type {MouseEvent} */ { target, detail, clientX, clientY }) => {
    const control = target instanceof Element && detail ? target.closest("a, button") : null;
    if (!(control instanceof HTMLElement)) return;
    const [place, id, until] = [control.getBoundingClientRect(), control.dataset.testid, performance.now() + WATCH_MS];
    changes?.disconnect();
    changes = new MutationObserver((_, observer) => {
      // lit-html may give one element another job.
      const isThere = () =>
        control.contains(document.elementFromPoint(clientX, clientY)) && control.dataset.testid === id;
      if (performance.now() > until) return observer.disconnect();
      if (isThere()) return;
      observer.disconnect();
      cover(place);
    });
    changes.observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-testid", "open"] });
  };
  addEventListener("click", onClick, true);
}

/** @param {DOMRect} place */
function cover({ left, top, width, height }) {
  const shield = document.createElement("div");
  shield.className = "shield";
  Object.assign(shield.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  shield.addEventListener("mousedown", (event) => event.preventDefault());
  // Outside an open dialog it would be inert, and the tap would close that dialog.
  const putOnTop = () => (document.querySelector("dialog[open]") ?? document.body).append(shield);
  putOnTop();
  // If one dialog leads to another, that opens just after this.
  const dialogs = new MutationObserver(putOnTop);
  dialogs.observe(document.body, { subtree: true, attributeFilter: ["open"] });
  setTimeout(() => {
    dialogs.disconnect();
    shield.remove();
  }, PAUSES.secondTap);
}
