// A long import in one transaction would stall every channel. So it is written in short commits to where no query
// looks, and the action's own commit brings it all into view at once.
import { and, eq } from "drizzle-orm";
import { isOpen } from "../dice/ledger.ts";
import type { KeptRoll } from "../store/rolls.ts";
import { rolls } from "../store/schema.ts";
import type { Store } from "../store/store.ts";
import type { Game } from "../umpire/game.ts";
import type { Contents } from "./contents.ts";
import type { FiledRoll } from "./format.ts";

const longestCommit = 8;

/** An export that has passed every check, with its states in their system's present shape. */
export interface Arrival extends Contents {
  lastHash: string;
  rolls: FiledRoll[];
  importedRolls: FiledRoll[];
}

const unknownContents = {
  ...{ interaction: "", beacon: "", round: null, key: "", dice: [], purpose: "" },
  ...{ label: null, labelSalt: null, labelDigest: "", sealSalt: "" },
};

export class Lodging {
  /** Names the note that holds the game id of an import that is not finished. */
  private readonly unfinished: string;
  private readonly firstRolls: [FiledRoll, string][] = [];
  private gameId = 0;

  constructor(
    private readonly store: Store,
    private readonly channel: string,
    private readonly arrival: Arrival,
  ) {
    this.unfinished = `importing:${channel}`;
  }

  /** Writes all that can be written unseen, and returns the id that the game must take. */
  async prepare(game: Game): Promise<number> {
    const writes = this.writes(game);
    for (let done = false; !done; ) {
      await this.store.commit(() => {
        const until = performance.now() + longestCommit;
        while (!done && performance.now() < until) done = writes.next().done === true;
      });
    }
    return this.gameId;
  }

  /** Belongs in the commit that saves the game. A segment counts as present once it has its first roll. */
  finish(): void {
    for (const [roll, segment] of this.firstRolls) this.keep(roll, segment);
    this.store.setNote(this.unfinished, undefined);
  }

  private *writes(game: Game): Generator<void> {
    const { store } = this;
    const abandoned = store.note(this.unfinished);
    if (abandoned) {
      store.journal.erase(this.channel, Number(abandoned));
      store.games.erase(Number(abandoned));
    }
    // SQLite never gives a game's id out twice, so saving and erasing the game reserves one.
    this.gameId = store.games.save(game.toRow());
    store.games.erase(this.gameId);
    store.setNote(this.unfinished, String(this.gameId));
    for (const [roll, segment] of this.rolls()) {
      if (roll.number === 1) this.firstRolls.push([roll, segment]);
      else yield this.keep(roll, segment);
    }
    yield* this.journal(game);
  }

  private *journal({ system }: Game): Generator<void> {
    const { store, arrival, gameId } = this;
    const ids: number[] = [];
    for (const entry of arrival.journal) {
      const id = store.journal.append({
        ...entry,
        ...{ channel: this.channel, game: gameId, command: entry.command ?? "", undo: null },
        segment: entry.segment || arrival.lastHash,
        undoes: entry.undoes === null ? null : (ids[entry.undoes] ?? null),
      });
      yield void ids.push(id);
    }
    for (const { entry, state } of arrival.history) {
      const snapshot = { entry: ids[entry] ?? 0, format: system.version, ending: null, state: JSON.stringify(state) };
      yield store.games.keepSnapshot(gameId, snapshot);
    }
  }

  private *rolls(): Generator<[FiledRoll, string]> {
    const { rolls, importedRolls, lastHash } = this.arrival;
    for (const roll of rolls) yield [roll, lastHash];
    for (const roll of importedRolls) yield [roll, roll.segment ?? ""];
  }

  private keep(roll: FiledRoll, segment: string): void {
    const { store, channel: holder } = this;
    const hidden = roll.secret === true && roll.seal !== "" && this.arrival.game.ending === null;
    const kept: KeptRoll = {
      ...unknownContents,
      ...roll,
      ...{ holder, segment, game: roll.inGame ? this.gameId : null, user: roll.user ?? "", side: roll.side ?? null },
      keeper: isOpen(roll) ? (hidden ? "game" : null) : "user",
    };
    try {
      store.rolls.append(kept);
    } catch (error) {
      // The same ledger has been imported here before. The newer copy stands, unless it knows less.
      const earlier = store.rolls.read(holder, roll.number, segment);
      if (!earlier) throw error;
      const same = and(eq(rolls.holder, holder), eq(rolls.segment, segment), eq(rolls.number, roll.number));
      store.database.delete(rolls).where(same).run();
      store.rolls.append(isOpen(roll) ? kept : { ...earlier, game: kept.game });
    }
  }
}
