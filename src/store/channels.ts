import { and, eq, sql } from "drizzle-orm";
import { refuse } from "../rules/refusal.ts";
import { type Database, type Query, type Statement, slots } from "./database.ts";
import { channels } from "./schema.ts";

export type ChannelRow = typeof channels.$inferSelect;

export class Channels {
  private readonly one: Query<ChannelRow>;
  private readonly insert: Statement;
  private readonly update: Statement;

  constructor(private readonly database: Database) {
    const { id, ...rest } = slots(channels);
    const unchanged = and(eq(channels.id, id), eq(channels.version, sql`${rest.version} - 1`));
    this.one = database.select().from(channels).where(eq(channels.id, id)).prepare();
    this.insert = database.insert(channels).values(slots(channels)).onConflictDoNothing().prepare();
    this.update = database
      .update(channels)
      .set(rest as never)
      .where(unchanged)
      .prepare();
  }

  /** A channel that has never been written to reads as a fresh one. */
  read(id: string, guild = ""): ChannelRow {
    const ledger = { rolls: 0, hash: "", nextKey: null };
    const settings = { house: {}, tableDice: true, beacon: false };
    return this.one.get({ id }) ?? { id, guild, version: 0, game: null, steps: {}, ...settings, ...ledger };
  }

  /** Fails if anything else has written to the channel since `row` was read. */
  save(row: ChannelRow): void {
    const { changes } = (row.version === 0 ? this.insert : this.update).run({ ...row, version: row.version + 1 });
    if (changes === 0) refuse("This channel changed at that very moment, so nothing was done. Try again.", "changed");
  }

  guilds(): string[] {
    const found = this.database.selectDistinct({ guild: channels.guild }).from(channels).all();
    return found.map(({ guild }) => guild);
  }

  in(guild: string): string[] {
    const found = this.database.select({ id: channels.id }).from(channels).where(eq(channels.guild, guild)).all();
    return found.map(({ id }) => id);
  }
}
