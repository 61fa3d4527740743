import type { RequestData } from "discord.js";
import { sumOf } from "../rules/arithmetic.ts";
import { pacer } from "../umpire/pace.ts";
import type { Download } from "../views/card.ts";

const slice = 2 ** 20;

/** Whether sending these files may take too long for a direct reply. */
export function areHeavy(files: readonly Download[]): boolean {
  return sumOf(files, ({ data }) => data.length) > slice;
}

/** A request with files. discord.js copies each at a stroke, which for a heavy one would hold up every channel. */
export async function carrying(body: object, files: readonly Download[]): Promise<RequestData> {
  if (!areHeavy(files)) return { body, files: files.map(({ name, data }) => ({ name, data })) };
  const pause = pacer();
  const form = new FormData();
  for (const [index, { name, data }] of files.entries()) {
    const slices: Blob[] = [];
    for (let start = 0; start < data.length; start += slice) {
      slices.push(new Blob([new Uint8Array(data.subarray(start, start + slice))]));
      await pause();
    }
    form.append(`files[${index}]`, new Blob(slices), name);
  }
  form.append("payload_json", JSON.stringify(body));
  return { body: form, passThroughBody: true };
}
