import { readdirSync } from "node:fs";
import type { Slash } from "../src/umpire/catalogue.ts";

/** Every file or folder here is one slash command, so adding a command or a rule system edits no list. */
export async function loadCommands(): Promise<Slash[]> {
  const folder = new URL(".", import.meta.url);
  const extension = import.meta.url.slice(import.meta.url.lastIndexOf("."));
  const modules = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() || (entry.name.endsWith(extension) && entry.name !== `index${extension}`))
    .map((entry) => (entry.isDirectory() ? `${entry.name}/index${extension}` : entry.name))
    .sort();
  return Promise.all(modules.map(async (path) => (await import(new URL(path, folder).href)).default));
}
