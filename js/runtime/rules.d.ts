// Rule sets, as Python describes them (py/fivedice/views/rules.py).

export type Dice = number[];
export type SwitchValue = string | number;

export interface RulesSpec {
  id: string;
  /** Only those that differ from the preset. */
  switches: Record<string, SwitchValue>;
  name: string;
  /** The whole sheet, if it is no preset's. */
  sheet?: { boxes?: { id: string; name?: string }[] };
}

export interface Box {
  id: string;
  /** 0 for a lower box. */
  face: number;
  need: { message: string; faces?: Dice; length?: number };
  pay: { kind: string; amount?: number };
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
  examples: Record<string, { dice: Dice; points: number }[]>;
  switches: SwitchView[];
}
