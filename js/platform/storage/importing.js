// Taking in a file, or what another device sends. Python decides what is taken; this carries and stores.

import { catalog } from "../../release.js";
import { ask, Refusal } from "../python/engine.js";
import { gamesSinceExport, noteImport } from "./backups.js";
import { directory, ownerKey } from "./directory.js";
import { setOwner } from "./people.js";
import { adoptSettings, defaults, settings } from "./settings.js";
import { hasGames } from "./summaries.js";
import { mergeThings } from "./things.js";
import { upgraded } from "./upgrading.js";

const PIECE_BYTES = 500_000;
// A file of up to so many things is stored whole or not at all. More at once would take too much of a phone's memory.
const STORED_AT_ONCE = 1500;

/** @returns {Promise<AboutDevice>} */
export async function aboutDevice() {
  await upgraded();
  return { owner: ownerKey(), settings };
}

export class Import {
  /** @type {Outcome[]} */
  #outcomes = [];
  /** @type {{hadGames: boolean, unexported: number} | undefined} */
  #before;

  /** @type {(things: Thing[], onMerged?: (count: number) => void) => Promise<void>} */
  async add(things, onMerged) {
    const { unexported } = await this.#begin();
    const owner = { kind: "people", key: ownerKey(), text: null };
    const outcomes = await mergeThings(things, { onMerged }).catch((error) => {
      const isPartial = this.#outcomes.length && error instanceof Refusal && error.code.startsWith("storage_");
      throw isPartial ? new Refusal(`${error.code}_midway`) : error;
    });
    // On another device they may be just a friend, whom someone has removed.
    const restored = await mergeThings([owner], { intent: "restore" });
    this.#outcomes = [...this.#outcomes, ...outcomes, ...restored];
    if (things.length) await noteImport(unexported);
  }

  /**
   * @param {AboutDevice} theirs
   * @returns {Promise<ImportReport>}
   */
  async finish(theirs) {
    const { hadGames } = await this.#begin();
    const here = { ours: await aboutDevice(), defaults, people: directory(), hadGames };
    const finished = await ask({ op: "finish_import", outcomes: this.#outcomes, theirs, ...here });
    if (finished.owner) await setOwner(finished.owner, { wasUnused: true });
    return { ...finished.report, tookSettings: adoptSettings(finished.settings) };
  }

  async #begin() {
    await upgraded();
    this.#before ??= {
      hadGames: await hasGames(),
      unexported: await gamesSinceExport(),
    };
    return this.#before;
  }
}

/**
 * The file is read twice, so that nothing is stored from one that is cut off.
 * @param {Blob} blob
 * @param {(progress: number) => void} onProgress
 */
export async function importFile(blob, onProgress) {
  const most = catalog.export.maxMegabytes;
  if (blob.size > most * 1_000_000) throw new Refusal("file_too_large", { most });
  let [fields, alone, games, done] = [{}, {}, 0, 0];
  for await (const piece of pieces(blob, null)) {
    fields = { ...fields, ...piece.fields };
    ({ games, alone } = piece.place);
  }
  const { things, file, accuracy, settings } = await ask({ op: "open_import", fields, alone });
  const [importing, total] = [new Import(), things.length + games];
  const store = () =>
    importing.add(things.splice(0), (count) => {
      done += count;
      onProgress(done / total);
    });
  for await (const piece of pieces(blob, file)) {
    things.push(
      ...piece.things.map((game) =>
        Object.hasOwn(accuracy, game.key) ? { ...game, accuracy: accuracy[game.key] } : game,
      ),
    );
    if (things.length >= STORED_AT_ONCE) await store();
  }
  await store();
  return importing.finish({ owner: file.owner, settings });
}

/** @type {(blob: Blob, file: AboutFile | null) => AsyncGenerator<FilePiece>} */
async function* pieces(blob, file) {
  /** @type {PlaceInFile | null} */
  let place = null;
  for (let size = PIECE_BYTES, isLast = false; !isLast; ) {
    /** @type {number} */
    const start = place?.offset ?? 0;
    isLast = start + size >= blob.size;
    const attachment = new Uint8Array(await blob.slice(start, start + size).arrayBuffer());
    /** @type {FilePiece} */
    const piece = await ask({ op: "read_file", place, isLast, file }, { attachment });
    // A field may be longer than a piece.
    size = piece.place.offset > start ? PIECE_BYTES : 2 * size;
    place = piece.place;
    yield piece;
  }
}
