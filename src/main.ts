#!/usr/bin/env node
import { pino } from "pino";
import { loadCommands } from "../commands/index.ts";
import { publicRelays, Relays } from "./dice/relays.ts";
import { version } from "./package.ts";
import { readSettings, type Settings } from "./settings.ts";
import { HostError, remedyFor } from "./store/host-error.ts";
import type { Umpire } from "./umpire/umpire.ts";

// Each task loads only what it uses: checking a file needs no database, and the console no Discord.

const usage = `Frontier Umpire ${version}: a wargame umpire for Discord.

  umpire                    run the bot, or the console if DISCORD_TOKEN is not set
  umpire console [--json]   the same commands in this terminal
  umpire --help | --version

Settings come from the environment or a .env file; .env.example lists them.`;

/** Tells a service manager that starting again will not help. */
const misconfigured = 78;

async function withUmpire(settings: Settings, work: (umpire: Umpire) => Promise<void>): Promise<void> {
  const [{ Store }, { Catalogue }, { Umpire }] = await Promise.all([
    import("./store/store.ts"),
    import("./umpire/catalogue.ts"),
    import("./umpire/umpire.ts"),
  ]);
  const log = pino({ level: settings.LOG_LEVEL, base: null, timestamp: pino.stdTimeFunctions.isoTime }, process.stderr);
  const store = new Store(settings.DATABASE_PATH);
  const umpire = new Umpire(
    store,
    new Catalogue(await loadCommands()),
    log,
    new Relays(settings.DRAND_URL ?? publicRelays),
  );
  try {
    await work(umpire);
  } finally {
    await umpire.stop();
    store.close();
  }
}

async function openConsole(args: string[]): Promise<void> {
  const stray = args.find((arg) => arg !== "--json");
  if (stray) throw new HostError(`The console has no option ${stray}: its only one is --json.`);
  const { runConsole } = await import("./console/console.ts");
  await withUmpire(readSettings(), (umpire) => runConsole(umpire, args.includes("--json")));
}

async function serve(): Promise<void> {
  const settings = readSettings();
  const { DISCORD_TOKEN } = settings;
  if (!DISCORD_TOKEN) {
    console.log("DISCORD_TOKEN is not set, so this is the console. To put the bot on Discord, see docs/hosting.md.\n");
    return openConsole([]);
  }
  const { startBot } = await import("./discord/bot.ts");
  await withUmpire(settings, async (umpire) => {
    const bot = await startBot(umpire, { ...settings, DISCORD_TOKEN });
    const asked = new Promise<undefined>((resolve) => {
      for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => resolve(undefined));
    });
    console.log(
      `Frontier Umpire is running as ${bot.client.user.username}. Invite it to a server with this link:\n${bot.invite}`,
    );
    const trouble = await Promise.race([asked, bot.lost]);
    await bot.stop();
    if (trouble) throw trouble;
  });
}

async function run([task, ...args]: string[]): Promise<void> {
  switch (task) {
    case undefined:
      return serve();
    case "console":
      return openConsole(args);
    case "--json":
      return openConsole([task, ...args]);
    case "--help":
    case "-h":
    case "help":
      return console.log(usage);
    case "--version":
    case "-v":
      return console.log(version);
    default:
      throw new HostError(`There is no task called ${task}: \`umpire --help\` lists them.`);
  }
}

try {
  await run(process.argv.slice(2));
} catch (error) {
  console.error(remedyFor(error) ?? error);
  process.exitCode = error instanceof HostError && !error.passing ? misconfigured : 1;
}
