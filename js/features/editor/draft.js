// A sheet while it is being edited, what Python makes of it, and the steps to undo.

import { ask, Refusal } from "../../platform/python/engine.js";
import { preset } from "../../platform/rule-sets.js";
import { upgradedRows } from "../../platform/storage/upgrading.js";
import { boxName } from "../../ui/box-words.js";
import { inEveryLanguage } from "../../ui/every-language.js";
import { Task } from "../../ui/task.js";

/** @typedef {DraftBox & {key: number}} KeyedBox Its key follows it wherever it is moved. */
/** @typedef {{from: RulesSpec, sheet: Omit<Draft, "boxes"> & {boxes: KeyedBox[]}}} State */

export class SheetDraft {
  /** @type {Task<Editing>} */
  view = new Task();
  /** @type {Map<number, DraftRow>} What Python has read, by key, which comes a moment after each change. */
  rows = new Map();
  /** @type {Map<number, Typed>} What a box paid before it was set to a sum, by key. */
  fixedPays = new Map();
  /** @type {State | undefined} */
  #state;
  /** @type {{state: State, onUndo?: () => void}[]} */
  #past = [];
  /** The field that is being typed in, all of which is one step to undo. */
  #typingIn = "";
  #lastKey = 0;
  /** @type {{isOpening?: boolean, done?: Promise<unknown>}} The request whose answer counts. */
  #latest = {};
  #onRead;

  /**
   * @param {string} name
   * @param {string} editing the id of the kept sheet that is being changed, if any
   * @param {() => void} onRead told when Python has answered for the sheet as it stands
   */
  constructor(name, editing, onRead) {
    this.name = name;
    this.source = { editing, openedAs: name };
    this.#onRead = onRead;
  }

  /** There is one as soon as `view` has a value. */
  get state() {
    return /** @type {State} */ (this.#state);
  }

  get boxes() {
    return this.state.sheet.boxes;
  }

  /** A spec that is good only for naming boxes, even while the sheet makes no sense. */
  get boxNames() {
    const boxes = this.boxes.map(({ key, name }) => ({ id: this.rows.get(key)?.id, name: name?.trim() }));
    return { ...preset(this.state.from.id), sheet: { boxes } };
  }

  /** Whether the lines on show are about to give way to another sheet's. */
  get isOpening() {
    return Boolean(this.#latest.isOpening) && this.view.pending;
  }

  get mayUndo() {
    return this.#past.length > 0;
  }

  /** @param {KeyedBox} box for what it is called if it is given no name */
  usualName({ key }) {
    return boxName(preset(this.state.from.id), this.rows.get(key)?.id ?? "");
  }

  /** @param {KeyedBox} box */
  shownName(box) {
    return box.name?.trim() || this.usualName(box);
  }

  /**
   * @param {RulesSpec} from
   * @param {{draft?: unknown, onUndo?: () => void}} options `draft` is as an address had it
   */
  open(from, { draft, onUndo } = {}) {
    this.#read(from, draft, (opened) => {
      const boxes = opened.boxes.map((box) => ({ ...box, key: ++this.#lastKey }));
      this.#step({ from, sheet: { ...opened, boxes } }, "", onUndo);
    });
  }

  /** @param {KeptSheet} sheet to make a new version of */
  edit({ id, rules }) {
    const before = [this.name, this.source.editing];
    [this.name, this.source.editing] = [rules.name, id];
    this.open(rules, { onUndo: () => ([this.name, this.source.editing] = before) });
  }

  /** @type {(changes: Partial<State["sheet"]>, typingIn?: string) => void} */
  change(changes, typingIn = "") {
    this.#step({ ...this.state, sheet: { ...this.state.sheet, ...changes } }, typingIn);
    this.refresh();
  }

  /** @type {(key: number, changes: Partial<DraftBox>, typingIn?: string) => void} */
  changeBox(key, changes, typingIn = "") {
    const boxes = this.boxes.map((box) => (box.key === key ? { ...box, ...changes } : box));
    this.change({ boxes }, typingIn && `${key} ${typingIn}`);
  }

  /** @param {DraftBox} box */
  add(box) {
    this.change({ boxes: [...this.boxes, { ...box, key: ++this.#lastKey }] });
    return this.#lastKey;
  }

  undo() {
    const last = this.#past.pop();
    [this.#state, this.#typingIn] = [last?.state ?? this.#state, ""];
    last?.onUndo?.();
    this.refresh();
  }

  async refresh() {
    if (this.#state) await this.#read(this.#state.from, this.#state.sheet);
  }

  /** The named rules as they stand after all that has been typed. */
  async settled() {
    while (this.view.pending) await this.#latest.done;
    const { spec, fault } = this.view.value ?? {};
    if (!spec) throw fault ? new Refusal(fault.code, fault.params) : this.view.error;
    return { ...spec, name: this.name };
  }

  /** @type {(next: State, typingIn: string, onUndo?: () => void) => void} */
  #step(next, typingIn, onUndo) {
    if (this.#state && !(typingIn && typingIn === this.#typingIn)) this.#past.push({ state: this.#state, onUndo });
    [this.#state, this.#typingIn] = [next, typingIn];
  }

  /** @type {(rules: RulesSpec, draft: unknown, adopt?: (opened: Draft) => void) => Promise<unknown>} */
  #read(rules, draft, adopt) {
    // Inside the task, so that its Try again does all of this again.
    const work = async (/** @type {AbortSignal} */ signal) => {
      const read = await readSheet({
        op: "edit_sheet",
        rules,
        draft,
        ...this.source,
        kept: await upgradedRows("houseRules"),
      });
      if (signal.aborted) return read;
      adopt?.(read.draft);
      for (const [index, row] of read.rows.entries()) this.rows.set(this.boxes[index].key, row);
      return read;
    };
    const done = this.view.run(work).then((read) => read && this.#onRead());
    this.#latest = { isOpening: Boolean(adopt), done };
    return done;
  }
}

/**
 * Only the page knows what a line with no name is called, which Python needs to check the typed names.
 * @param {RequestFor<"edit_sheet">} request
 */
async function readSheet(request) {
  const read = await ask(request);
  const usualNames = inEveryLanguage(() => read.unnamedLines.map((id) => boxName(preset(request.rules.id), id))).flat();
  return usualNames.length ? ask({ ...request, usualNames }) : read;
}
