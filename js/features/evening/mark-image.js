// A player's face or shape, for a canvas. That can't draw the page's SVG, whose parts and colours lie elsewhere.

import { render } from "lit-html";
import { seatMark } from "../../ui/players.js";

const PAINT = ["color", "fill", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin"];
const PIXELS = "192";

/** @param {Who} who */
export async function markImage(who) {
  const holder = document.body.appendChild(Object.assign(document.createElement("div"), { hidden: true }));
  render(seatMark(who), holder);
  const svg = /** @type {SVGSVGElement} */ (holder.querySelector("svg"));
  const uses = [...svg.querySelectorAll("use")];
  for (const use of uses) {
    const style = getComputedStyle(use);
    for (const name of PAINT) use.setAttribute(name, style.getPropertyValue(name));
  }
  holder.remove();

  const parts = svg.appendChild(document.createElementNS(svg.namespaceURI, "defs"));
  for (const use of uses) {
    const [file, id] = (use.getAttribute("href") ?? "").split("#");
    const home = file ? new DOMParser().parseFromString(await (await fetch(file)).text(), "image/svg+xml") : document;
    parts.append(home.getElementById(id)?.cloneNode(true) ?? "");
    use.setAttribute("href", `#${id}`);
  }
  for (const side of ["width", "height"]) svg.setAttribute(side, PIXELS);
  svg.removeAttribute("style");
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  await image.decode();
  return image;
}
