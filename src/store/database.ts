import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";
import { getTableColumns, type Placeholder, sql, type Table } from "drizzle-orm";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import { migrate } from "drizzle-orm/better-sqlite3/migrator";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { shipped } from "../package.ts";
import { HostError } from "./host-error.ts";

export type Database = BetterSQLite3Database & { $client: Sqlite.Database };

/** Opens the file and brings it up to date. One that a newer release has written is left untouched. */
export function openDatabase(path: string, migrationsFolder = shipped("migrations")): Database {
  if (!existsSync(dirname(path))) mkdirSync(dirname(path), { recursive: true });
  const client = new Sqlite(path, { timeout: 1000 });
  try {
    const known = readMigrationFiles({ migrationsFolder }).at(-1)?.folderMillis ?? 0;
    const applied = lastMigration(client);
    if (applied > known) {
      throw new HostError(
        `${path} was written by a newer Frontier Umpire and has not been touched: upgrade to open it.`,
      );
    }
    if (applied > 0 && applied < known) copyBeforeMigration(client, `${path}.before-migration-${known}`);
    client.pragma("journal_mode = WAL");
    // FULL syncs the log at each commit, so an answered action outlives a power cut as well as a crash.
    client.pragma("synchronous = FULL");
    client.pragma("secure_delete = ON");
    const database = drizzle(client);
    if (applied < known) migrate(database, { migrationsFolder });
    return database;
  } catch (error) {
    client.close();
    throw error;
  }
}

function lastMigration(client: Sqlite.Database): number {
  const migrated = client.prepare("select 1 from sqlite_master where name = '__drizzle_migrations'").get();
  return migrated ? Number(client.prepare("select max(created_at) from __drizzle_migrations").pluck().get()) : 0;
}

function copyBeforeMigration(client: Sqlite.Database, copy: string): void {
  if (!existsSync(copy)) client.prepare("vacuum into ?").run(copy);
}

type Slots<Of extends Table> = { [Name in keyof Required<Of["$inferInsert"]>]: Placeholder };

/** A placeholder for every column, for statements that are prepared once. */
export function slots<Of extends Table>(table: Of): Slots<Of> {
  return Object.fromEntries(
    Object.keys(getTableColumns(table)).map((name) => [name, sql.placeholder(name)]),
  ) as Slots<Of>;
}

export interface Query<Row> {
  get(values: Record<string, unknown>): Row | undefined;
}

export interface Statement {
  run(values: Record<string, unknown>): Sqlite.RunResult;
}
