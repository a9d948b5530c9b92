import { html } from "lit-html";

/** Strokes on a 24 by 24 grid. */
const PATHS = {
  home: "M4 11l8-7 8 7M6 10v10h4v-6h4v6h4V10",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 104 0 2 2 0 10-4 0M7 17a2 2 0 104 0 2 2 0 10-4 0",
  close: "M6 6l12 12M18 6L6 18",
  hint: "M9 18h6m-5 3h4M9 15c0-2-3-3-3-6.5a6 5.5 0 0112 0c0 3.5-3 4.5-3 6.5z",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3",
  again: "M19 12a7 7 0 11-2.3-5.2L19 9m0-5v5h-5",
  erase: "M9 6h11v12H9l-6-6zM12 9.5l5 5m0-5l-5 5",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-3",
  redo: "M16 5l4 4-4 4m4-4H10a5 5 0 000 10h3",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  trash: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  sheet: "M5 3h14v18H5zM5 9h14M5 15h14M13 3v18",
  calendar: "M4 6h16v14H4zM4 10h16M8 3v4m8-4v4",
  target: "M12 3a9 9 0 100 18 9 9 0 000-18M12 8a4 4 0 100 8 4 4 0 000-8",
  friends: "M9 5a3 3 0 100 6 3 3 0 000-6M3 20c0-4 3-6 6-6s6 2 6 6M16 5a3 3 0 010 6m2 3c2 1 3 3 3 6",
  computer: "M5 9h14v10H5zM12 9V5m-1 0h2M9 13v2m6-2v2M2 13v2m20-2v2",
  away: "M20 14.5A8.5 8.5 0 019.5 4 8.5 8.5 0 1020 14.5z",
  leave: "M11 4H5v16h6M10 12h11m-4-4l4 4-4 4",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  crown: "M4 18L3 7l5 4 4-7 4 7 5-4-1 11z",
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 010 6M19 6a8 8 0 010 12",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9.5l5 5m0-5l-5 5",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8M5 21c0-4 3-6 7-6s7 2 7 6",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  book: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  learn: "M2 9l10-5 10 5-10 5zM6 11v6c4 3 8 3 12 0v-6m4-2v6",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 3",
  chart: "M5 20v-8m7 8V4m7 16V9",
  gauge: "M4.5 19a9.5 9.5 0 1115 0zM12 14.5l4-5.5",
  search: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L21 21",
  medal: "M12 9a6 6 0 100 12 6 6 0 000-12M9 9L6 3h12l-3 6",
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
  save: "M12 4v11m-5-5l5 5 5-5M5 20h14",
  up: "M12 19V5m-6 6l6-6 6 6",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]}></path></svg>`;
}
