// A reviewed game (py/fivedice/views/review.py).

import type { Move, Player, Position, Sheet } from "./position";

export interface Decision {
  /** Its turn's place among the game's. */
  turn: number;
  seat: number;
  round: number;
  position: Position;
  made: Move;
  best: Move;
  luck: number | null;
  cost: number;
  shownCost: number;
  forTheWin: boolean;
  byStandIn: boolean;
}

export interface WrittenTurn {
  turn: number;
  seat: number;
  round: number;
  sheet: Sheet;
  box: string;
  points: number;
}

export interface ReviewedPlayer extends Player {
  par: number;
  luck: number;
  mistakes: number;
  accuracy: number | null;
  turnsWithoutRolls: number;
  turnsWithoutDice: number;
  outlook: number[];
  /** The sum to one decimal place, still exact. */
  shown: { par: number; luck: number; mistakes: number };
  /** Positions in `decisions`, costliest first. */
  everyMistake: number[];
}

export interface Review {
  decisions: Decision[];
  written: WrittenTurn[];
  players: ReviewedPlayer[];
  perfect?: number | null;
}

export type ReviewRequest = { today: string; owner?: string } | { summaryOnly: true };
