// What each of Python's operations takes and gives. A test holds the names to those in py/fivedice/api.

import type * as L from "./live";
import type * as P from "./types";

type Of = { record: string };
type Under = { rules: P.RulesSpec };
type On = { today: string };
type Entries = Record<string, unknown>;
type Chosen = { box?: string; held?: number[] };
type Known = { noted: Entries; games: P.Summary[]; replies: unknown[] };
type Puzzles = On & { puzzles: unknown[] };
type Lists = Record<"houseRules" | "puzzles" | "replies" | "dailies" | "setAside", unknown[]> & { settings: Entries };

/** Those that change a game, less what the session adds to each. */
interface Moves {
  roll: { held: number[] };
  score: { box: string };
  computer: object;
  leave: { seat: number; computer: P.Level | null };
  mark_helped: { seat: number };
  enter_roll: { dice: P.Dice; held: number[] };
  enter: { box: string; turn: number | null } & (
    | { dice: P.Dice; firstRoll: boolean | null }
    | { points: string; fiveAlike: boolean }
  );
  turn_to: { seat: number };
  skip: { seat: number };
  join: { name: string };
  come_back: { seat: number };
  rename_seat: { seat: number; name: string };
  undo: object;
  redo: object;
}
export type Move = { [Op in keyof Moves]: { op: Op } & Moves[Op] }[keyof Moves];
export type Beginning = ({ op: "new" } & P.Setup) | ({ op: "rematch" } & Of);

export type Operations = { [Op in keyof Moves]: [Moves[Op] & Of & { now: number; trail: unknown }, P.Saved] } & {
  new: [P.Setup & On & { now: number }, P.Saved];
  check_names: [{ shown: { names: string[] }[] }, null];
  rematch: [Of & { now: number }, P.Saved];
  open: [Of & { trail?: unknown }, P.Saved];
  rules: [Under, P.Rules];
  rules_page: [Under, P.RulesPage];
  edit_sheet: [Under & { draft?: unknown }, P.Editing];
  lesson: [Under & { step: number }, P.GameView];
  read_dice: [{ text: string; partial: boolean }, { faces: P.Dice; complete: boolean }];
  preview: [Of & { dice: P.Dice | null; turn: number | null; keepLater: true; firstRoll: boolean }, P.Preview];
  load_table: [Under, number];
  par: [Under, number];
  think_ahead: [Of, null];
  coach: [Of & Chosen & P.CoachRequest, P.Advice];
  chances: [Of & { dice?: P.Dice; rerolls?: number }, P.Chances];
  ponder: [Of, Move];
  analyse: [P.AnalysisForm & Chosen, P.Analysed];
  review: [Of & P.ReviewRequest, P.Reviewed];
  weighing_key: [Of, string | null];
  weigh_turn: [Of & { turn: number }, unknown];
  read_link: [{ text: string }, P.Link];
  house_link: [Under, string];
  replay_link: [Of, string];
  challenge_link: [Of & { name: string; greeting?: string; answers?: string }, string];
  compare: [{ code: string }, P.Comparison];
  compare_play: [{ code: string }, P.ComparedPlay];
  leaderboard: [{ codes: string[]; records: string[]; owner: string }, P.Leaderboard];
  known_dice: [Known & On & { challenge: string }, P.KnownDice];
  daily: [On & { rules: string; date: string | null; noted: Entries; unfinished: string[] }, P.Day];
  daily_grid: [Of, P.Grid];
  milestones: [
    On & {
      columns: string[];
      people: string[];
      ruleSets: P.RulesSpec[];
      records: P.NumberedRecord[];
      bestsOf?: number;
    },
    P.Earnings,
  ];
  count_attempt: [Of & Known, { game: P.Saved; notes: Entries }];
  repeats: [{ games: object[]; noted: Entries }, string[]];
  daily_perfect: [{ rules: string; date: string }, number];
  puzzle_progress: [Puzzles, P.Progress];
  next_puzzle: [Puzzles & Under & { fresh: boolean }, P.PuzzleView];
  answer_puzzle: [On & Chosen & { puzzle?: P.Puzzle }, P.Judgement];
  puzzle_source: [Of & { puzzle: P.Puzzle; owner: string }, { stands: boolean; who: P.Who | null }];
  dismiss_puzzle: [{ puzzle: P.Puzzle }, P.Puzzle];
  statistics: [Under & { people: P.Who[]; withHelp: boolean; player: string; meetings: object[] }, P.Statistics];
  upgrade_summaries: [{ summaries: P.Summary[]; records: string[] }, P.Summary[]];
  rename: [
    {
      key: string;
      name: string;
      records?: string[];
      summaries?: P.Summary[];
      settings?: object;
      now?: number;
      soloOnly?: boolean;
    },
    { games: P.Stored[]; key: string; settings: Entries },
  ];
  export_json: [{ now: number; games: string[]; others: Entries; setAside?: string[] }, string];
  export_csv: [{ summaries: (P.Summary & { offset: number })[] }, string];
  open_import: [object, Lists & { games: P.Imported[]; leftOut: P.LeftOut[] }];
  merge_games: [{ games: P.Imported[]; known: Entries }, P.MergedGame[]];
  bring_back: [Of & { ours?: string; now: number; noted: Entries }, { game: P.Stored; aside: Entries; notes: Entries }];
  live_new: [Under & { key: string; name: string; now: number }, L.Opened];
  live_open: [{ code: string; key: string; now: number }, L.Opened & { offer: L.SeatOffer | null }];
  live_seat_code: [{ code: string; table: string; privateKey: string }, string];
  live_step: [
    { table: string; wire: string | null; events: L.LiveEvent[]; action?: L.LiveAction; now: number } & Record<
      "shown" | "heir",
      string | null
    >,
    L.Step,
  ];
  merge_import: [
    Lists & { ours: Entries; attempts: unknown[] },
    { stores: Record<string, Entries>; counts: object; settings: Entries; leftOut: P.LeftOut[] },
  ];
};

export type Ask<Options> = <Op extends keyof Operations>(
  request: { op: Op } & Operations[Op][0],
  options?: Options,
) => Promise<Operations[Op][1]>;
