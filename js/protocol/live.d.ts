// The live table's data (py/fivedice/api/live.py and py/fivedice/views/live.py).

import type { Entry, GameView, Reason, RulesSpec, Stored, Who } from "./types";

export interface TableSummary {
  phase: "searching" | "closed" | "lobby" | "playing" | "over";
  names: string[];
  /** Whether this device has a seat that it still plays. */
  mine: boolean;
  rules?: RulesSpec;
  round?: number;
  rounds?: number;
  /** The name of the person whom the table waits for. */
  awaited?: string;
  myTurn?: boolean;
}

export interface LiveSeat extends Who {
  me: boolean;
  connected: boolean;
  /** These three are of the lobby. An expected person has a seat kept, but has not joined. */
  holder?: string;
  host?: boolean;
  expected?: boolean;
  /** These three are of the game. */
  playing?: boolean;
  rewrote?: boolean;
  handedOverBy?: number | null;
}

export interface TableView extends TableSummary {
  role: "invited" | "seated" | "full" | "name_taken" | "removed" | "watching" | "moved" | "left" | "handed_over";
  seats: LiveSeat[];
  /** What this device may do now: see live/device.py. */
  actions: string[];
  online: boolean;
  /** Added by the page: whether every broker has been tried in vain. */
  unreachable?: boolean;
  /** Whether no broker has all of this device's entries. */
  unsent: boolean;
  newer: boolean;
  watchers: number;
  setAside: number;
  coach?: boolean;
  /** Whether the game starts by itself once all have come. */
  whenFull?: boolean;
  isRematch: boolean;
  /** What a move names as the state that it follows. */
  state?: string;
  awaitedSeat?: number;
  handOverAt?: number | null;
  /** The dice that the mover, on another device, holds just now. */
  held?: number[] | null;
  next?: { waiting: string[] } | null;
  /** The seat that this tab's private link would give. */
  offer?: number | null;
}

export interface LiveGame {
  record: string;
  view: GameView & { lastRound: Entry[] };
}

export type Greeting = { name: string; greeting: string };
export type LiveAction = { op: string } & Record<string, unknown>;
export type Send = Record<"broker" | "topic" | "key" | "text" | "signature", string> & { retain: boolean };
/** A connection made or lost, or else a message. A spoilt one has only its topic. */
export type LiveEvent = { broker: string; connection?: string | null; topic?: string };
export type SeatOffer = { secret: string; privateKey: string };

export interface Opened {
  id: string;
  code: string;
  secret: string;
  table: string;
  summary: TableSummary;
}

export interface LiveRow extends Opened {
  /** The public key in use, and the private ones of all that this device has signed with. */
  key: string;
  keys: string[];
  /** The private key that a private link carries, and the game and key whose seat it gives. */
  heir?: { of: string; key: string };
  unsent: boolean;
  updated: number;
}

export interface Step {
  /** Null if it has not changed. */
  table: string | null;
  key: string;
  summary: TableSummary;
  wire: string;
  sends: Send[];
  wakeAt: number | null;
  refused: Reason | null;
  greetings: Greeting[];
  view: TableView;
  shown: string | null;
  game: LiveGame | null;
  finished: Stored | null;
}
