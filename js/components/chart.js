// Line charts. uPlot is fetched when the first one is shown.

import { html } from "lit-html";

/**
 * @typedef {object} Chart
 * @property {number[]} x
 * @property {{label: string, values: (number | null)[], reference?: boolean}[]} lines
 * @property {string} xLabel
 * @property {(x: number) => string} [tick]
 */

const HEIGHT = 220;
// Dashes as well as colours, so that the lines can be told apart without colour vision.
const DASHES = [[], [8, 4], [2, 3], [10, 3, 2, 3]];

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
    const { x, lines, xLabel, tick = String } = this.#chart;
    const style = getComputedStyle(this);
    const font = `12px ${style.fontFamily}`;
    const rule = { stroke: style.getPropertyValue("--rule"), width: 1 };
    const axis = { stroke: style.getPropertyValue("--ink-soft"), font, labelFont: font, grid: rule, ticks: rule };
    const series = lines.map(({ reference }, index) => ({
      stroke: style.getPropertyValue(reference ? "--ink-soft" : `--line-${index % 8}`),
      width: reference ? 1 : 2,
      dash: reference ? [4, 4] : DASHES[index % DASHES.length],
      spanGaps: true,
      points: { show: x.length < (reference ? 2 : 40), size: 5 },
    }));
    /** @type {import("uplot").Options} */
    const options = {
      width: this.clientWidth,
      height: HEIGHT,
      legend: { show: false },
      cursor: { show: false },
      scales: { x: { time: false, range: [x[0] - 0.3, x[x.length - 1] + 0.3] } },
      axes: [
        {
          ...axis,
          label: xLabel,
          size: 30,
          labelSize: 18,
          incrs: [1, 2, 5, 10, 20, 50, 100, 200, 500, 1e3, 2e3, 5e3, 1e4],
          values: (_, at) => at.map(tick),
        },
        { ...axis, size: 42 },
      ],
      series: [{}, ...series],
    };
    this.#plot?.destroy();
    this.#plot = new Plot(options, [x, ...lines.map(({ values }) => values)], this);
  }
}
customElements.define("line-chart", LineChart);

/**
 * @param {string} caption
 * @param {string} description what the picture shows, for those who can't see it
 * @param {Chart} chart
 */
export function lineChart(caption, description, chart) {
  const key = (/** @type {Chart["lines"][0]} */ { label, reference }, /** @type {number} */ index) =>
    html`<li><svg viewBox="0 0 28 4" aria-hidden="true" .style=${reference ? "" : `stroke: var(--line-${index % 8})`}>
      <path d="M0 2h28" stroke-dasharray=${reference ? "4 4" : DASHES[index % DASHES.length].join(" ") || "none"}></path>
    </svg><bdi>${label}</bdi></li>`;
  return html`<figure class="chart">
    <figcaption>${caption}</figcaption>
    <line-chart role="img" aria-label=${description} .chart=${chart}></line-chart>
    <ul class="legend">${chart.lines.map(key)}</ul>
  </figure>`;
}
