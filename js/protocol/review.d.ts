// A reviewed game (py/fivedice/views/review.py).

import type { Move, Player, Position, Sheet } from "./position";

export interface Decision {
  /** Its turn's place among the game's. */
  turn: number;
  seat: number;
  round: number;
  position: Position;
  made: Move;
  /** The coach's first choice. */
  best: Move;
  /** Beside a move for the win. */
  mostPoints: Move | null;
  luck: number | null;
  cost: number;
  shownCost: number;
  forTheWin: boolean;
  byStandIn: boolean;
  mistake: boolean;
  /** Its turn is yet to be weighed, so it has no verdict. */
  waiting: boolean;
  chanceLost: number;
  /** Its player's chance of winning before the roll, after it, and after the move. */
  chance?: { earlier: number; rolled: number; made: number; exact: boolean } | null;
  /** What a mistake or a move for the win is judged against. */
  rivals: Pick<Sheet, "filled" | "extra">[];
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
  /** Some of their moves have no verdict yet. */
  waiting: boolean;
  turnsWithoutRolls: number;
  turnsWithoutDice: number;
  outlook: number[];
  /** The sum to one decimal place, still exact. */
  shown: { par: number; luck: number; mistakes: number; forTheWin: number };
  /** Positions in `decisions`, costliest first. */
  everyMistake: number[];
}

export interface TurningPoint {
  /** Its place on the chart's lines. */
  at: number;
  cause: "roll" | "mistake" | "entry";
  seat: number;
  turn: number;
  /** Its place among the turn's moves. */
  move: number;
  round: number;
  before: number;
  after: number;
  exact: boolean;
}

/** In per cent. The other terms add up to `result`. */
export interface Account extends Record<"luck" | "decisions", Record<"all" | "own" | "rivals", number>> {
  start: number;
  /** What people's joining and leaving did. */
  company: number;
  result: number;
}

/** The chances of winning through a game (py/fivedice/views/fortunes.py). */
export interface Fortunes {
  /** For each moment, how many rounds have been played. */
  x: number[];
  /** By seat, then by moment. */
  chances: number[][];
  /** The moments before this one are estimates. */
  exactFrom: number;
  /** The moment at which each round ends. */
  rounds: { round: number; at: number }[];
  turningPoints: TurningPoint[];
  accounts: Account[];
}

export interface Review {
  unweighed: { turn: number; seat: number }[];
  /** Null without rivals, and until every turn is weighed. */
  fortunes: Fortunes | null;
  decisions: Decision[];
  written: WrittenTurn[];
  players: ReviewedPlayer[];
  perfect?: number | null;
}

export type ReviewRequest = ({ today: string; owner?: string; aim?: string } | { summaryOnly: true }) & {
  /** What `weigh_turn` gave, by turn. */
  weighed?: Record<number, unknown>;
};
