// What Python sends of the daily game, and of milestones.

export type Attempt = { id: string; date: string; rules: string; total: number | null };

export interface Day {
  date: string;
  state: "unplayed" | "open" | "given_up" | "finished";
  attempt: Attempt | null;
  streak: number;
  /** Other attempts that are unfinished, and yesterday's if it is finished. */
  waiting: Attempt[];
  yesterday: Attempt | null;
  /** By date, every day that has a score: under the rules asked for, or else under others. */
  calendar: Record<string, { rules: string; total: number }>;
}

export type Grade = "best" | "close" | "costly";

/** How well each round was played. See history/grid.py. */
export interface Grid {
  rows: Grade[][];
  text: string;
}

export interface Milestone {
  id: string;
  /** The number of the game that earned it, counting from the oldest. */
  game: number | null;
  seats: number[];
  progress: { reached: number; goal: number } | null;
}

export type PersonalBest = { seat: number; previous: number };
export type NumberedRecord = { game: number; record: unknown };

export interface Earnings {
  milestones: Milestone[];
  bests: PersonalBest[];
  /** Games whose records may change this answer. */
  wanted: number[];
}
