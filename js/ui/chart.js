// Line charts. uPlot is fetched when the first one is shown.

import { html, nothing } from "lit-html";
import { percent } from "./i18n.js";

/**
 * @typedef {object} Chart
 * @property {number[]} x
 * @property {{label: string, values: (number | null)[], reference?: boolean, colour?: number}[]} lines
 * @property {string} xLabel
 * @property {boolean} [isChance] whether the values run from 0 to 1
 * @property {{at: number, line: number}[]} [marks] points to number
 * @property {{until: number, label: string}} [band] a shaded part, from the left
 */

const HEIGHT = 220;
const MARK_RADIUS = 9;
// Dashes as well as colours, so that the lines can be told apart without colour vision.
const DASHES = [[], [8, 4], [2, 3], [10, 3, 2, 3]];
/** @type {import("uplot").Axis} */
const CHANCE_AXIS = {
  size: 48,
  splits: [0, 0.25, 0.5, 0.75, 1],
  values: (_, at) => at.map((chance) => percent(chance)),
};

class LineChart extends HTMLElement {
  /** @type {Chart | undefined} */
  #chart;
  #drawn = "";
  /** @type {import("uplot") | undefined} */
  #plot;
  #resizes = new ResizeObserver(() => this.#draw());

  /** @param {Chart} chart */
  set chart(chart) {
    this.#chart = chart;
    this.#draw();
  }

  connectedCallback() {
    this.#resizes.observe(this);
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
    this.#plot?.destroy();
    this.#plot = undefined;
    this.#drawn = "";
  }

  async #draw() {
    const { default: Plot } = await import("uplot");
    const state = JSON.stringify([this.#chart, this.clientWidth, document.documentElement.dataset.theme]);
    if (!this.#chart || !this.clientWidth || state === this.#drawn) return;
    this.#drawn = state;
    const chart = this.#chart;
    const { x, lines, xLabel, isChance } = chart;
    const style = getComputedStyle(this);
    const font = `12px ${style.fontFamily}`;
    const rule = { stroke: style.getPropertyValue("--rule"), width: 1 };
    const axis = { stroke: style.getPropertyValue("--ink-soft"), font, labelFont: font, grid: rule, ticks: rule };
    const series = lines.map(({ reference, colour }, index) => ({
      stroke: style.getPropertyValue(reference ? "--ink-soft" : `--line-${colour ?? index % 8}`),
      width: reference ? 1 : 2,
      dash: reference ? [4, 4] : DASHES[index % DASHES.length],
      spanGaps: true,
      points: { show: !isChance && x.length < (reference ? 2 : 40), size: 5 },
    }));
    /** @type {import("uplot").Options} */
    const options = {
      width: this.clientWidth,
      height: HEIGHT,
      legend: { show: false },
      cursor: { show: false },
      scales: {
        x: { time: false, range: [x[0] - 0.3, x[x.length - 1] + 0.3] },
        y: isChance ? { range: [-0.06, 1.06] } : {},
      },
      hooks: { drawClear: [(plot) => shade(plot, chart, style)], draw: [(plot) => mark(plot, chart, style)] },
      axes: [
        {
          ...axis,
          label: xLabel,
          size: 30,
          labelSize: 18,
          incrs: [1, 2, 5, 10, 20, 50, 100, 200, 500, 1e3, 2e3, 5e3, 1e4],
          values: (_, at) => at.map(String),
        },
        { ...axis, size: 42, ...(isChance && CHANCE_AXIS) },
      ],
      series: [{}, ...series],
    };
    this.#plot?.destroy();
    this.#plot = new Plot(options, [x, ...lines.map(({ values }) => values)], this);
  }
}
customElements.define("line-chart", LineChart);

/** @typedef {(plot: import("uplot"), chart: Chart, style: CSSStyleDeclaration) => void} Painter */

/** @type {Painter} */
const shade = (plot, { band }, style) => {
  if (!band) return;
  const { ctx, bbox } = plot;
  ctx.save();
  ctx.fillStyle = style.getPropertyValue("--paper-dim");
  ctx.fillRect(bbox.left, bbox.top, plot.valToPos(band.until, "x", true) - bbox.left, bbox.height);
  ctx.restore();
};

/** @type {Painter} */
const mark = (plot, { x, lines, marks = [] }, style) => {
  const { ctx } = plot;
  ctx.save();
  ctx.scale(devicePixelRatio, devicePixelRatio);
  ctx.setLineDash([]);
  const paper = style.getPropertyValue("--paper");
  Object.assign(ctx, { font: `800 12px ${style.fontFamily}`, textAlign: "center", textBaseline: "middle" });
  Object.assign(ctx, { strokeStyle: paper, lineWidth: 1.5 });
  for (const [index, { at, line }] of marks.entries()) {
    const across = plot.valToPos(x[at], "x", true) / devicePixelRatio;
    const down = plot.valToPos(lines[line].values[at] ?? 0, "y", true) / devicePixelRatio;
    ctx.beginPath();
    ctx.arc(across, down, MARK_RADIUS, 0, 2 * Math.PI);
    ctx.fillStyle = style.getPropertyValue(`--line-${lines[line].colour ?? line % 8}`);
    ctx.fill();
    ctx.stroke();
    ctx.fillStyle = paper;
    ctx.fillText(String(index + 1), across, down + 1);
  }
  ctx.restore();
};

/**
 * @param {string} caption
 * @param {string} description what the picture shows, for those who can't see it
 * @param {Chart} chart
 */
export function lineChart(caption, description, chart) {
  const key = (/** @type {Chart["lines"][0]} */ { label, reference, colour }, /** @type {number} */ index) =>
    html`<li><svg viewBox="0 0 28 4" aria-hidden="true" .style=${reference ? "" : `stroke: var(--line-${colour ?? index % 8})`}>
      <path d="M0 2h28" stroke-dasharray=${reference ? "4 4" : DASHES[index % DASHES.length].join(" ") || "none"}></path>
    </svg><bdi>${label}</bdi></li>`;
  return html`<figure class="chart">
    <figcaption>${caption}</figcaption>
    <line-chart role="img" aria-label=${description} .chart=${chart}></line-chart>
    <ul class="legend">${chart.lines.map(key)}
      ${chart.band ? html`<li class="band">${chart.band.label}</li>` : nothing}</ul>
  </figure>`;
}
