// A sheet while it is being edited, what Python makes of it, and the way back.

import { ask, Refusal } from "../../platform/python/engine.js";
import { preset } from "../../platform/rule-sets.js";
import { inEveryLanguage } from "../../ui/i18n.js";
import { Task } from "../../ui/task.js";
import { boxName } from "../../ui/words.js";

/** @typedef {{from: RulesSpec, sheet: Draft, keys: number[]}} State A key follows its box wherever that is moved. */

/** The lines of a scorecard that are no box. */
const SUMS = ["subtotal", "bonus", "extra", "total"];

export class SheetDraft {
  /** @type {Task<Editing>} */
  view = new Task();
  /** @type {Map<number, Typed>} What a box paid before it was set to a sum, by key. */
  fixedPays = new Map();
  /** @type {State | undefined} */
  #state;
  /** @type {{state: State, onUndo?: () => void}[]} */
  #past = [];
  /** @type {Map<number, Editing["rows"][0]>} By key, since they come a moment after each change. */
  #rows = new Map();
  /** The field that is being typed in, all of which is one step to undo. */
  #typingIn = "";
  #lastKey = 0;
  /** @type {Promise<unknown>} */
  #asking = Promise.resolve();
  /** @type {unknown} The request whose answer counts. */
  #latest;
  #isLatestAnOpening = false;
  #onRead;

  /** @param {() => void} onRead told when Python has answered for the sheet as it now is */
  constructor(onRead) {
    this.#onRead = onRead;
  }

  get state() {
    return /** @type {State} */ (this.#state);
  }

  get lines() {
    const { sheet, keys } = this.state;
    return sheet.boxes.map((box, index) => ({ key: keys[index], box, row: this.#rows.get(keys[index]) }));
  }

  /** Good for naming boxes, even while the sheet makes no sense. */
  get words() {
    const boxes = this.#state ? this.lines.map(({ box, row }) => ({ id: row?.id, name: box.name?.trim() })) : [];
    return { id: this.#state?.from.id ?? "", switches: {}, name: "", sheet: { boxes } };
  }

  /** @param {{id: string} | undefined} row of a box, for what it is called if it is given no name */
  usualName(row) {
    return row ? boxName(preset(this.state.from.id), row.id) : "";
  }

  /** Whether the lines on show are about to give way to another sheet's. */
  get isOpening() {
    return this.#isLatestAnOpening && this.view.pending;
  }

  get mayUndo() {
    return this.#past.length > 0;
  }

  /**
   * @param {RulesSpec} from
   * @param {{draft?: unknown, onUndo?: () => void}} options `draft` is as an address had it
   */
  open(from, { draft, onUndo } = {}) {
    this.#read(
      () => ask({ op: "edit_sheet", rules: from, draft }),
      (opened) => {
        this.#step({ from, sheet: opened.draft, keys: opened.draft.boxes.map(() => ++this.#lastKey) }, "", onUndo);
      },
    );
  }

  /** @type {(changes: Partial<Draft>, typingIn?: string) => void} */
  change(changes, typingIn = "") {
    this.#edit({ sheet: { ...this.state.sheet, ...changes } }, typingIn);
  }

  /** @type {(key: number, changes: Partial<DraftBox>, typingIn?: string) => void} */
  changeBox(key, changes, typingIn = "") {
    const boxes = this.lines.map((line) => (line.key === key ? { ...line.box, ...changes } : line.box));
    this.change({ boxes }, typingIn && `${key} ${typingIn}`);
  }

  /** @param {DraftBox} box */
  add(box) {
    this.#arrange([...this.lines, { key: ++this.#lastKey, box }]);
    return this.#lastKey;
  }

  /** @param {number} key */
  remove(key) {
    this.#arrange(this.lines.filter((line) => line.key !== key));
  }

  /** @type {(from: number, to: number) => void} */
  move(from, to) {
    this.#arrange(this.lines.toSpliced(from, 1).toSpliced(to, 0, this.lines[from]));
  }

  undo() {
    const last = this.#past.pop();
    [this.#state, this.#typingIn] = [last?.state ?? this.#state, ""];
    last?.onUndo?.();
    this.#refresh();
  }

  /** The rules as they stand after all that has been typed. */
  async settled() {
    while (this.view.pending) await this.#asking;
    const { rules, fault } = this.view.value ?? {};
    if (!rules) throw fault ? new Refusal(fault.code, fault.params) : this.view.error;
    return rules.spec;
  }

  /** @param {{key: number, box: DraftBox}[]} lines */
  #arrange(lines) {
    this.#edit({
      sheet: { ...this.state.sheet, boxes: lines.map(({ box }) => box) },
      keys: lines.map(({ key }) => key),
    });
  }

  /** @type {(changes: Partial<State>, typingIn?: string) => void} */
  #edit(changes, typingIn = "") {
    this.#step({ ...this.state, ...changes }, typingIn);
    this.#refresh();
  }

  /** @type {(next: State, typingIn?: string, onUndo?: () => void) => void} */
  #step(next, typingIn = "", onUndo = undefined) {
    if (this.#state && !(typingIn && typingIn === this.#typingIn)) this.#past.push({ state: this.#state, onUndo });
    [this.#state, this.#typingIn] = [next, typingIn];
  }

  #refresh() {
    const { from, sheet } = this.state;
    this.#read(() => ask({ op: "edit_sheet", rules: from, draft: sheet }));
  }

  /** @type {(request: () => Promise<Editing>, adopt?: (read: Editing) => void) => void} */
  #read(request, adopt) {
    // Inside the task, so that its Try again does all of this again.
    const work = async () => {
      const read = await withNamesChecked(await request());
      if (this.#latest !== work) return read;
      adopt?.(read);
      for (const [index, row] of read.rows.entries()) this.#rows.set(this.state.keys[index], row);
      return read;
    };
    [this.#latest, this.#isLatestAnOpening] = [work, Boolean(adopt)];
    this.#asking = this.view.run(work).then((read) => read && this.#onRead());
  }
}

/**
 * Only the page knows what a box with no name is called, and a typed name must not be the same.
 * @param {Editing} read
 * @returns {Promise<Editing>}
 */
async function withNamesChecked(read) {
  const named = read.rules?.spec.sheet?.boxes?.filter(({ name }) => name) ?? [];
  if (!read.rules || !named.length) return read;
  const { spec, boxes } = read.rules;
  const others = [...boxes.map(({ id }) => id).filter((id) => !named.some((box) => box.id === id)), ...SUMS];
  // The typed names come last, so that the one that is refused is one of them.
  const ours = () => new Set(others.map((id) => boxName(spec, id)));
  const shown = inEveryLanguage(() => ({ names: [...ours(), ...named.map(({ name }) => name ?? "")] }));
  try {
    await ask({ op: "check_names", shown });
    return read;
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "same_name") throw error;
    const box = named.find(({ name }) => name === error.params.name)?.id;
    return box ? { ...read, rules: null, fault: { code: "bad_sheet", params: { why: "same_name", box } } } : read;
  }
}
