// The data that Python sends (py/fivedice/views and py/fivedice/api). Seats and dice positions count from 0.

import type { Advice, AnalysisForm } from "./advice";
import type { Level, Offers, Player, Position, Seat, Sheet, Who } from "./position";
import type { Decision, Review } from "./review";
import type { Dice, Rules, RulesSpec } from "./rules";

export * from "./advice";
export * from "./daily";
export * from "./position";
export * from "./review";
export * from "./rules";

export type Reason = { code: string; params: Record<string, unknown> };
export type LeftOut = { list: string; number: number; reason: Reason };
export type Imported = { id: string; text: string; accuracy: unknown };
export type Rename = { key: string; from: string; to: string };

/** Each seat's chance of first place; null for someone whom the game went on without. */
export type Chances = { chances: (number | null)[]; exact: boolean; helps: boolean };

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
  /** Why there is no meter, and the seats to mark as helped before it is shown. Older stored views lack it. */
  meter?: { bar: "no_coach" | "host" | "alone" | "shared_dice" | null; toMark: number[] };
  championChooses: boolean;
  hasChampion: boolean;
  mayCoachForWin: boolean;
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

export interface Comparison {
  rules: Rules;
  players: (Player & { greeting: string })[];
}

export interface Reviewed {
  summary: Summary;
  /** The turns that must be weighed before the summary has its accuracy, and the puzzles are final. */
  awaited: number[];
  /** These three are left out for `summaryOnly`. */
  review: Review;
  puzzles: Puzzle[];
  mistakes: string[];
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
