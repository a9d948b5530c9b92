// Advice on a position (py/fivedice/views/advice.py).

import type { Move } from "./position";
import type { Dice, RulesSpec } from "./rules";

/** Ending a turn in a box, with `least` points if that matters. With no box: five alike for the extra bonus. */
export type Goal = { box: string | null; least: number | null };

/** See strategy/reasons.py. The other parameters are numbers, to be shown as they are. */
export interface MoveReason {
  code: string;
  params: {
    box?: string;
    other?: string;
    saved?: string;
    chance?: number;
    otherChance?: number;
    goal?: Goal;
    goals?: (Goal & { chance: number })[];
    forBonus?: boolean;
    cost?: number;
  };
}

export interface ExplainedMove extends Move {
  cost: number;
  /** To one decimal place, and never 0 for a mistake. */
  shownCost: number;
  merit: MoveReason | null;
  fault: MoveReason | null;
  costly: boolean;
  mistake: boolean;
  /** Whether it gives up points for the sake of the win. */
  forTheWin: boolean;
  chance: number | null;
  chanceLost: number;
}

export interface Advice {
  forWin: boolean;
  /** Whether the chances are exact, and not estimates. */
  exact: boolean;
  /** The share of first place, where nothing can change it any more. */
  settled: number | null;
  /** How the contest stands, and what the win costs in points: see strategy/stakes.py. */
  stakes: MoveReason[];
  /** Whether `own` is worth an interruption. */
  warns: boolean;
  toBeat?: number | null;
  moves: ExplainedMove[];
  own: ExplainedMove | null;
  /** Whether `own` would do as the answer to a puzzle. */
  right: boolean | null;
  /** What speaks for the best move, in answer to `own`. */
  instead: MoveReason | null;
}

/** A move as a player makes it. */
export type Choice = { box: string } | { held: number[] };

/** A sheet as it was typed. `extra` is the points of the extra bonuses already earned. */
export type TypedSheet = { filled: Record<string, string>; extra?: string };

export interface AnalysisForm extends TypedSheet {
  rules: RulesSpec;
  rivals?: TypedSheet[];
  /** In place of rivals: the points that it takes to win, on top of the sheet's total. */
  need?: string;
  dice: string;
  rerolls: number;
  /** Asks for the best few moves only. */
  brief?: boolean;
}

export type CoachRequest = { dice: Dice; rerolls: number; aim?: "win" | "points" };
export type Analysed = { advice: Advice; code: string };
