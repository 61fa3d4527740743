#!/usr/bin/env node
import { loadCommands } from "../commands/index.ts";
import { runConsole } from "./console/console.ts";
import { readSettings } from "./settings.ts";
import { Store } from "./store/store.ts";
import { Catalogue } from "./umpire/catalogue.ts";
import { Umpire } from "./umpire/umpire.ts";

const store = new Store(readSettings().DATABASE_PATH);
await runConsole(new Umpire(store, new Catalogue(await loadCommands()), console), process.argv.includes("--json"));
store.close();
