import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { type Chain, flawInRound, quicknet } from "./chain.ts";
import type { Flaw } from "./checker.ts";
import type { Roll } from "./ledger.ts";

const idleLife = 60_000;

function startThread(): Worker {
  if (import.meta.url.endsWith(".js")) return new Worker(new URL("./signature-thread.js", import.meta.url));
  // Run from source, a new thread does not inherit the loader that reads TypeScript.
  const loader = pathToFileURL(
    createRequire(import.meta.url)
      .resolve("tsx/esm/api")
      .replace(/cjs$/, "mjs"),
  );
  const [api, here] = [loader.href, import.meta.url].map((url) => JSON.stringify(url));
  return new Worker(`import(${api}).then(({ tsImport }) => tsImport("./signature-thread.ts", ${here}))`, {
    eval: true,
  });
}

/** Checks beacon signatures on a thread of their own, which lasts only while there is work. */
export class Signatures {
  private thread: Worker | undefined;
  private readonly asked: { resolve(genuine: boolean): void; reject(error: unknown): void }[] = [];
  private retirement: NodeJS.Timeout | undefined;

  constructor(readonly chain: Chain = quicknet) {}

  signs(signature: string, round: number): Promise<boolean> {
    clearTimeout(this.retirement);
    this.thread ??= this.start();
    this.thread.ref();
    this.thread.postMessage([signature, round, this.chain]);
    return new Promise((resolve, reject) => this.asked.push({ resolve, reject }));
  }

  async flawIn(roll: Roll): Promise<Flaw | undefined> {
    return flawInRound(roll, roll.round !== null && (await this.signs(roll.beacon, roll.round)), this.chain);
  }

  private start(): Worker {
    const thread = startThread();
    thread.on("message", (genuine: boolean) => {
      this.asked.shift()?.resolve(genuine);
      if (this.asked.length > 0) return;
      thread.unref();
      this.retirement = setTimeout(() => {
        this.thread = undefined;
        void thread.terminate();
      }, idleLife).unref();
    });
    thread.on("error", (error) => {
      this.thread = undefined;
      for (const { reject } of this.asked.splice(0)) reject(error);
    });
    return thread;
  }
}
