// The small controls that many screens share. Each has the page drawn again after its handler.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { redraw } from "./draw.js";
import { t } from "./i18n.js";
import { icon } from "./icons.js";
import { explain, mayPassNextTime } from "./refusals.js";
import "./scroll-hint.js";

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onClick
 * @param {{testId?: string, disabled?: boolean}} options
 */
export function iconButton(name, label, onClick, { testId, disabled = false } = {}) {
  return html`<button type="button" class="icon-button" aria-label=${label} title=${label}
    data-testid=${testId ?? nothing} ?disabled=${disabled} @click=${redrawing(() => onClick())}>${icon(name)}</button>`;
}

/**
 * For turning to another month or week. With nowhere to go it isn't disabled, which would lose the focus.
 * @type {(way: "previous" | "next", label: string, onClick: (() => unknown) | null, testId: string) => unknown}
 */
export const turnButton = (way, label, onClick, testId) =>
  html`<button type="button" class="icon-button" data-testid=${testId} aria-label=${label}
    aria-disabled=${!onClick} @click=${() => onClick?.()}>${icon(way)}</button>`;

/**
 * @param {string} label
 * @param {() => unknown} onClick
 * @param {{testId?: string, disabled?: boolean, kind?: string}} options
 */
export function button(label, onClick, { testId, disabled = false, kind = "" } = {}) {
  return html`<button type="button" class="button ${kind}" data-testid=${testId ?? nothing} ?disabled=${disabled}
    @click=${redrawing(() => onClick())}>${label}</button>`;
}

/**
 * @param {string} label
 * @param {string} route
 * @param {{testId?: string, kind?: string}} options
 */
export function linkButton(label, route, { testId, kind = "" } = {}) {
  return html`<a class="button ${kind}" data-testid=${testId ?? nothing} href="#/${route}">${label}</a>`;
}

/**
 * A remark that is set apart, if there is anything to say.
 * @param {unknown} text
 * @param {{testId?: string, buttons?: unknown[]}} options
 */
export function remark(text, { testId, buttons } = {}) {
  if (!text) return nothing;
  return buttons
    ? html`<div class="remark with-button" data-testid=${testId ?? nothing}><p>${text}</p>${buttons}</div>`
    : html`<p class="remark" data-testid=${testId ?? nothing}>${text}</p>`;
}

export function homeLink() {
  return linkButton(t("home"), "", { kind: "primary" });
}

/**
 * Radio buttons in a row.
 * @template {string | number} T
 * @param {{name: string, legend: string, values: readonly T[], label?: (value: T) => string, value: T}} group
 * @param {(value: T) => unknown} onChange
 */
export function choices({ name, legend, values, label = String, value }, onChange) {
  const option = (/** @type {T} */ own) =>
    html`<label><input type="radio" name=${name} value=${own} .checked=${live(own === value)}
      @change=${redrawing(() => onChange(own))}><span>${label(own)}</span></label>`;
  return html`<fieldset class="choices"><legend>${legend}</legend><div>${values.map(option)}</div></fieldset>`;
}

/** @type {(rolls: number, value: number, onChange: (rerolls: number) => unknown) => unknown} */
export const rerollChoices = (rolls, value, onChange) =>
  choices({ name: "rerolls", legend: t("rerolls"), values: [...Array(rolls).keys()], value }, onChange);

/**
 * Each option is a value and its label.
 * @template {string} T
 * @param {{label: string, options: string[][], value: T, testId: string, bare?: boolean}} list
 * @param {(value: T) => unknown} onChange
 */
export function select({ label, options, value, testId, bare = false }, onChange) {
  return html`<label class="field"><span class=${bare ? "visually-hidden" : ""}>${label}</span>
    <select data-testid=${testId} @change=${withValue((chosen) => onChange(/** @type {T} */ (chosen)))}>
      ${options.map(([own, text]) => html`<option value=${own} .selected=${live(own === value)}>${text}</option>`)}
    </select></label>`;
}

/**
 * @param {{label: string, value: string, testId: string, placeholder?: string, bare?: boolean, numeric?: boolean}} field
 * @param {(value: string) => unknown} onInput
 */
export function textField({ label, value, testId, placeholder = "", bare = false, numeric = false }, onInput) {
  return html`<label class="field"><span class=${bare ? "visually-hidden" : ""}>${label}</span>
    <input data-testid=${testId} dir="auto" autocomplete="off" inputmode=${numeric ? "numeric" : nothing}
      placeholder=${placeholder} .value=${live(value)} @input=${withValue(onInput)}></label>`;
}

/**
 * @param {{label: string, checked: boolean, testId: string}} box
 * @param {(checked: boolean) => unknown} onChange
 */
export function checkbox({ label, checked, testId }, onChange) {
  return html`<label class="check"><input type="checkbox" data-testid=${testId} .checked=${live(checked)}
    @change=${redrawing(() => onChange(!checked))}>${label}</label>`;
}

/** @param {(event: Event) => unknown} handle after which the page is drawn again */
export function redrawing(handle) {
  return (/** @type {Event} */ event) => {
    handle(event);
    redraw();
  };
}

/** @param {(value: string) => unknown} use is given a field's new value */
export const withValue = (use) => redrawing(({ target }) => use(/** @type {HTMLInputElement} */ (target).value));

/**
 * @param {unknown} error
 * @param {{retry?: () => unknown, spec?: RulesSpec}} options
 */
export function problem(error, { retry, spec } = {}) {
  if (!error) return nothing;
  return html`<div class="problem"><p role="alert" data-testid="problem">${explain(error, spec)}</p>
    ${retry && mayPassNextTime(error) ? button(t("retry"), retry, { kind: "small", testId: "try-again" }) : nothing}</div>`;
}

/**
 * A table that may be wider than the screen, reachable by keyboard.
 * @param {string} label
 * @param {unknown} content
 * @param {number} [seat] whose column to keep in view
 */
export function scrolling(label, content, seat) {
  return html`<scroll-hint .follows=${seat}><div class="scrolls" tabindex="0" role="group" aria-label=${label}>${content}</div></scroll-hint>`;
}

/**
 * @param {string} label
 * @param {unknown[]} headings
 * @param {unknown[][]} rows the first cell of each heads its row
 */
export function dataTable(label, headings, rows) {
  return scrolling(
    label,
    html`<table class="data">
      <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
      <tbody>${rows.map(
        ([first, ...rest]) => html`<tr><th scope="row">${first}</th>${rest.map((cell) => html`<td>${cell}</td>`)}</tr>`,
      )}</tbody>
    </table>`,
  );
}
