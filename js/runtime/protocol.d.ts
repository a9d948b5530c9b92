// The data that Python sends (py/fivedice/views and py/fivedice/api). Seats and dice positions count from 0.

import type { Dice, Rules, RulesSpec } from "./rules";

export * from "./daily";
export * from "./rules";

export type Level = "casual" | "good" | "perfect";

export type Reason = { code: string; params: Record<string, unknown> };
export type LeftOut = { list: string; number: number; reason: Reason };
export type Imported = { id: string; text: string; accuracy: unknown };
export type Rename = { key: string; from: string; to: string };

/** See api/importing.py. */
export interface MergedGame {
  result: "new" | "updated" | "here" | "ours" | "empty" | "refused";
  game?: Stored;
  /** The daily note that it makes. */
  note?: object | null;
  /** What to set aside, by key. */
  aside?: Record<string, unknown>;
  about?: { updated: number | null; players: Who[] };
  renames?: Rename[];
  hasNewMoves?: boolean;
  reason?: Reason;
}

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
export type Writable = Record<string, { points: number[]; fiveAlike: number[] }>;

export interface Entry {
  seat: number;
  box: string;
  points: number;
  bonus: number;
  extra: number;
  dice: Dice | null;
  fiveAlike: boolean;
  firstRoll: boolean;
  /** The computer that made it for someone who had left. */
  standIn?: Level | null;
}

export interface GameView {
  id: string;
  rules: Rules;
  players: Player[];
  seat: number;
  round: number;
  over: boolean;
  /** What this device may do now: see views/actions.py. */
  actions: string[];
  undoesCorrection: boolean;
  undoesLeaving: boolean;
  undoesRename: boolean;
  /** Whose turn it is by the order of play. On the score pad, `seat` may be someone else's for one entry. */
  due: number;
  /** How many turns they play in a row: more than one if they are catching up. */
  turnsDue: number;
  /** The seat that has just been skipped. */
  skipped: number | null;
  /** The seats that `turn_to` is open for. */
  mayTurnTo: number[];
  eventCount: number;
  /** The seats that `leave` is open for. */
  mayLeave: number[];
  /** Differs whenever the moves or the player at hand do. */
  moves: string;
  /** Whether the dice were known beforehand; a daily game is then a repeat. */
  again: boolean;
  mostHeld: number;
  localSeats: number[];
  wonHere: boolean;
  /** The person whose dice a seed gives. */
  seededSeat: number | null;
  realDice: boolean;
  daily: string | null;
  coachAllowed: boolean;
  dice: Dice | null;
  held: number[];
  rollsLeft: number;
  offers: Offers;
  /** The box of the hand to call out. */
  called: string | null;
  turnCount: number;
  last: Entry | null;
  /** The computers' entries since the last person's. */
  computersLast: Entry[];
  rival: (Player & { last: Entry | null; places: number[] }) | null;
  /** These two are filled only with real dice. */
  turns: Entry[];
  writable: Writable;
  /** Whether it matters that entered dice were a turn's first. */
  asksFirstRoll?: boolean;
  /** Who would join next, if they gave no name. */
  latecomer?: Who;
  lesson?: Lesson;
}

/** See game/lesson.py. */
export interface Lesson {
  step: number;
  turn: number;
  turns: number;
  say: string;
  hold: number[] | null;
  box: string | null;
  done: boolean;
}

export interface Summary {
  /** These three are absent in version 1. */
  version?: number;
  challenge?: string | null;
  again?: boolean;
  id: string;
  started: number;
  updated: number;
  state: "new" | "open" | "over";
  round: number;
  rounds: number;
  rules: RulesSpec;
  fingerprint: string;
  realDice: boolean;
  daily: string | null;
  board: string | null;
  reviewed: boolean;
  players: (Who & {
    key: string;
    total: number;
    place: number;
    bonus: boolean;
    helped: boolean;
    accuracy: number | null;
    boxes: (number | null)[];
  })[];
}

export interface Stored {
  record: string;
  summary: Summary;
}

export interface Saved extends Stored {
  view: GameView;
  /** The score pad's steps for undo and redo, to be handed back. */
  trail: unknown;
}

export interface Setup {
  rules: RulesSpec;
  players: Seat[];
  realDice?: boolean;
  sharedDice?: boolean;
  seed?: string;
  daily?: string;
  challenge?: string;
}

export interface Preview {
  sheet: Sheet;
  offers: Offers;
  called: string | null;
  writable: Writable;
}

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
  };
}

export interface ExplainedMove extends Move {
  cost: number;
  /** To one decimal place, and never 0 for a mistake. */
  shownCost: number;
  merit: MoveReason | null;
  fault: MoveReason | null;
  costly: boolean;
  chance: number | null;
  chanceLost: number;
}

export interface Advice {
  forWin: boolean;
  /** The chance of winning, where no move can change it. */
  settled: number | null;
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

export interface Comparison {
  rules: Rules;
  players: (Player & { greeting: string })[];
}

export interface ComparedPlay {
  reviews: Review[];
  partings: Decision[][];
}

export interface Leaderboard {
  rules: RulesSpec;
  rows: {
    name: string;
    role: "challenger" | "friend" | "own";
    total: number;
    place: number;
    code: string | null;
    /** The codes of all its replies, if deleting them would remove it. */
    removable: string[];
    greeting: string;
    helped: boolean;
    again: boolean;
  }[];
  /** Each has the id of a game of this device's. */
  meetings: { id: string }[];
}

export interface KnownDice {
  spoils: boolean;
  /** The ids of this device's games on those dice. */
  finished: string | null;
  underWay: string | null;
  /** Whether the challenge is one of them. */
  isOwn: boolean;
  again: boolean;
  /** The date whose daily attempt it would be, or repeat. */
  daily: string | null;
}

export interface AnalysisForm {
  rules: RulesSpec;
  filled: Record<string, string>;
  dice: string;
  rerolls: number;
  /** Asks for the best few moves only. */
  brief?: boolean;
}

export interface ChallengeLink {
  kind: "challenge";
  code: string;
  rules: RulesSpec;
  name: string;
  greeting: string;
  board: string;
}

export interface ReplyLink {
  kind: "reply";
  code: string;
  board: string;
  challenge: string;
}

export type Link =
  | ChallengeLink
  | { kind: "house"; code: string; rules: RulesSpec }
  | { kind: "analysis"; code: string; form: AnalysisForm }
  | { kind: "replay"; code: string; game: Saved }
  | ReplyLink;

export interface Puzzle {
  id: string;
  rules: RulesSpec;
  kind: string;
  own: boolean;
  due: string | null;
  tries: number;
  game?: string;
  dismissed?: boolean;
}

export interface PuzzleView {
  puzzle: Puzzle;
  rules: Rules;
  position: Position;
}

export type Judgement = { right: boolean; advice: Advice; puzzle: Puzzle };

export interface Progress {
  kinds: Record<string, { puzzles: number; solved: number; tries: number; right: number }>;
  due: number;
}

export interface PlayerStatistics extends Who {
  key: string;
  games: number;
  contests: number;
  wins: number;
  mean: number;
  best: number;
  bonusRate: number;
  accuracy: number | null;
}

export interface Statistics {
  rules: Rules;
  players: PlayerStatistics[];
  chosen: string | null;
  details: {
    boxMeans: number[];
    gamesPerPoint: number;
    /** Of the last game in each point of the charts. */
    numbers: number[];
    totals: number[];
    accuracies: (number | null)[];
    /** Indexes into the games that were sent. */
    firstGame: number;
    lastGame: number;
    versus: (Who & { ahead: number; level: number; behind: number })[];
  } | null;
}

export interface ReplyEntry {
  code: string;
  board: string;
  opened: number;
}

export interface Catalog {
  /** For each preset, the game before its first roll for one unnamed person, for two, and so on. */
  openings: Record<string, GameView>;
  starters: Record<string, RulesSpec>;
  seatings: Record<string, Partial<GameView>[]>;
  /** See `ROW` in history/stats.py. */
  resultRow: { factors: Record<string, number>; missing: number };
  levels: Level[];
  greetings: string[];
  maxPlayers: number;
  maxPadPlayers: number;
  maxNameLength: number;
  maxImportMegabytes: number;
  maxImportItems: number;
  gamesWorthExporting: number;
  droppedFromNames: string;
  /** The key of a lone player who gave no name. */
  unnamedOwner: string;
  dailyPrefix: string;
  summaryVersion: number;
  /** See live/limits.py. */
  live: Record<"maxMessageBytes" | "maxWaiting" | "burst" | "perSecond" | "handOverWait", number> & {
    greetings: string[];
    topics: { lists: string; gone: string };
  };
}
