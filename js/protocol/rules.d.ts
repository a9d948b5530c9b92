// Rule sets, as Python describes them (py/fivedice/views/rules.py).

export type Dice = number[];
export type SwitchValue = string | number;

export interface RulesSpec {
  id: string;
  /** Only those that differ from the preset. */
  switches: Record<string, SwitchValue>;
  name: string;
  /** The whole sheet, if it is no preset's. */
  sheet?: { boxes?: { id?: string; name?: string }[] };
}

export type Need = { message: string; faces?: Dice; length?: number };
export type Pay = { kind: string; amount?: number };

export interface Box {
  id: string;
  /** 0 for a lower box. */
  face: number;
  need: Need;
  pay: Pay;
  jokerPay?: Pay | null;
  plus: number;
  firstRoll: number;
  /** Dice that meet its need. A 0 is any die, and is there if it counts. */
  picture: Dice;
}

export interface Rules {
  spec: RulesSpec;
  fingerprint: string;
  boxes: Box[];
  bonus: number;
  target: number;
  rolls: number;
  order: "free" | "down";
  joker: string;
  jokerAfterZero: boolean;
  extraBonus: number;
  settings: Record<string, SwitchValue>;
}

export interface SwitchView {
  id: string;
  value: SwitchValue;
  matters: boolean;
  cases: { dice: Dice; filled: Record<string, number>; box: string }[];
  options: { value: SwitchValue; usual: boolean; outcomes: { points: number | null; extra: number }[] }[];
}

export interface RulesPage {
  rules: Rules;
  examples: Record<string, Example[]>;
  jokers: JokerExample[];
  switches: SwitchView[];
  base: Rules | null;
  /** From `base`, if there are any. */
  differences: Differences | null;
}

export type Example = { dice: Dice; points: number; firstRoll?: boolean };

export interface JokerExample {
  dice: Dice;
  filled: Record<string, number>;
  /** As a joker; or where it is `forced` to go. */
  pays: Record<string, number>;
  forced: boolean;
  extra: number;
}

export interface Differences extends Record<"added" | "removed" | "changed" | "renamed", string[]> {
  reordered: boolean;
  terms: ("bonus" | "rolls" | "order" | "joker" | "extra")[];
}

/** A number as it was typed, or as it came. */
export type Typed = string | number;
export type Needs = { alike?: number[]; same_face?: boolean; exactly?: string | string[] };

export interface DraftBox {
  id?: string;
  name?: string;
  needs: Needs;
  pays: Typed;
  plus?: Typed;
  first_roll?: Typed;
  joker_pays?: Typed | boolean;
}

/** See rules/drafts.py. */
export interface Draft {
  boxes: DraftBox[];
  upper_bonus: { at: Typed; points: Typed };
  rolls: number;
  order: string;
  joker: string;
  joker_after_zero: boolean;
  extra_bonus: Typed;
}

export interface Editing {
  draft: Draft;
  /** One for each of the draft's boxes. */
  rows: { id: string; takesJoker: boolean; box: Box | null; examples: Example[] }[];
  /** With its numbers read, where they can be. */
  bonus: Draft["upper_bonus"];
  needs: { data: Needs; need: Need }[];
  /** Null if the sheet is full. */
  newBox: DraftBox | null;
  mostBoxes: number;
  mostRolls: number;
  /** Null while there is a `fault`. */
  rules: Rules | null;
  jokers: JokerExample[];
  fault: { code: string; params: Record<string, unknown> } | null;
}
