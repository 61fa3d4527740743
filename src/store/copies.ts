import { closeSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import Sqlite from "better-sqlite3";

/** Copies are kept in a folder beside the database, under its name: backups/umpire.2027-01-31.db. */
export function backupPath(database: string, occasion: string): string {
  const { dir, name } = parse(database);
  return join(dir, "backups", `${name}.${occasion}.db`);
}

export function reading<Result>(path: string, read: (client: Sqlite.Database) => Result): Result {
  const client = new Sqlite(path, { readonly: true, timeout: 1000 });
  try {
    return read(client);
  } finally {
    client.close();
  }
}

export function checkSound(client: Sqlite.Database): void {
  const finding = String(client.pragma("quick_check(1)", { simple: true }));
  if (finding !== "ok") throw new Sqlite.SqliteError(finding, "SQLITE_CORRUPT");
}

/** Copies one moment of a database that may be in use. The copy has its name only once it is whole, sound and synced. */
export function copyDatabase(from: string, to: string): void {
  const partial = `${to}.${process.pid}.partial`;
  mkdirSync(dirname(to), { recursive: true });
  try {
    rmSync(partial, { force: true });
    reading(from, (client) => client.prepare("vacuum into ?").run(partial));
    reading(partial, checkSound);
    sync(partial);
    renameSync(partial, to);
  } finally {
    for (const file of [partial, `${partial}-journal`]) rmSync(file, { force: true });
  }
}

function sync(path: string): void {
  const file = openSync(path, "r+");
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}
