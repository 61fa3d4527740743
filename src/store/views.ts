import type { Database } from "./database.ts";

export interface ViewSource {
  id: string;
  sql?: Record<string, string>;
}

/** Makes the views through which a host reads games with plain SQL. They hold no data, so they need no migration. */
export function declareViews({ $client: client }: Database, systems: readonly ViewSource[]): void {
  const selects = new Map<string, string[]>();
  for (const { id, sql = {} } of systems) {
    const game = `select g.channel, g.state from games g join channels c on c.game = g.id where g.system = '${id}'`;
    for (const [name, select] of Object.entries(sql)) {
      selects.set(name, [
        ...(selects.get(name) ?? []),
        `select * from (with game as (${game}) select * from (${select}))`,
      ]);
    }
  }
  const declared = client.prepare("select sql from sqlite_master where type = 'view' and name = ?").pluck();
  for (const [name, parts] of selects) {
    const wanted = `CREATE VIEW ${name} as ${parts.join(" union all ")}`;
    if (declared.get(name) !== wanted)
      client.transaction(() => client.exec(`drop view if exists ${name}; ${wanted}`))();
  }
}
