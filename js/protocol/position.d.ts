// Players, their sheets, and a move on one.

import type { Dice } from "./rules";

export type Level = "casual" | "good" | "perfect" | "champion";

export interface Sheet {
  filled: Record<string, number>;
  upper: number;
  toBonus: number;
  bonus: number;
  bonusState: "open" | "earned" | "missed";
  extra: number;
  total: number;
}

export interface Seat {
  name: string;
  computer: Level | null;
  /** Of an unnamed person, if it isn't their seat's. */
  number?: number | null;
}

export interface Who extends Seat {
  seat: number;
  /** What to call someone who gave no name, if not "Player 2". */
  role?: string;
  /** A computer with another just like it at the table. */
  twin?: boolean;
  /** Added by the page, at a live table. */
  away?: boolean;
  /** These three are absent in what an older release stored. */
  left?: boolean;
  /** The computer that plays on with their sheet. */
  standIn?: Level | null;
  /** They left with boxes open, so the total is not their result. */
  cutShort?: boolean;
}

export interface Player extends Who, Sheet {
  key: string;
  helped?: boolean;
  again?: boolean;
  place?: number;
}

export interface Offer {
  points: number;
  extra: number;
  bonus: number;
  joker: boolean;
}

export type Offers = Record<string, Offer>;

export interface Position {
  sheet: Sheet;
  dice: Dice;
  rerolls: number;
  offers: Offers;
}

export interface Move {
  box: string | null;
  points: number | null;
  keep: Dice | null;
  held: number[] | null;
  expected: number;
}
