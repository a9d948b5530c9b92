// A second tap must not land on whatever has replaced the button that the first one pressed.

import { PAUSES } from "../platform/clock.js";

/** For how long after a tap its button is watched, in case it is replaced. */
const WATCH_MS = 2500;

export function guardSecondTaps() {
  /** @type {MutationObserver | undefined} */
  let changes;
  const stopWatching = () => {
    changes?.disconnect();
    // It holds the button, and so the whole screen that the button was on.
    changes = undefined;
  };
  const onClick = (/** @type {MouseEvent} */ { target, detail, clientX, clientY }) => {
    const control = target instanceof Element && detail ? target.closest("a, button") : null;
    if (!(control instanceof HTMLElement)) return;
    const [place, id, until] = [control.getBoundingClientRect(), control.dataset.testid, performance.now() + WATCH_MS];
    stopWatching();
    changes = new MutationObserver(() => {
      // The test id is compared because lit-html may reuse the element for another button.
      const isThere = () =>
        control.contains(document.elementFromPoint(clientX, clientY)) && control.dataset.testid === id;
      if (performance.now() > until) return stopWatching();
      if (isThere()) return;
      stopWatching();
      // Rematch takes the place of the last entry's button, and the result must not be skipped.
      cover(place, id === "confirm" && document.querySelector(".result") ? PAUSES.rest : PAUSES.secondTap);
    });
    changes.observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-testid", "open"] });
  };
  addEventListener("click", onClick, true);
}

/** @type {(place: DOMRect, milliseconds: number) => void} Taps there are swallowed. */
function cover({ left, top, width, height }, milliseconds) {
  const shield = document.createElement("div");
  shield.className = "shield";
  Object.assign(shield.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  shield.addEventListener("mousedown", (event) => event.preventDefault());
  // Outside an open dialog the shield would be inert, and the tap would close that dialog.
  const putOnTop = () => (document.querySelector("dialog[open]") ?? document.body).append(shield);
  putOnTop();
  // If one dialog leads to another, the second opens a moment later, and the shield must move into it.
  const dialogs = new MutationObserver(putOnTop);
  dialogs.observe(document.body, { subtree: true, attributeFilter: ["open"] });
  setTimeout(() => {
    dialogs.disconnect();
    shield.remove();
  }, milliseconds);
}
