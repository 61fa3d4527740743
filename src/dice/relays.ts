import { setTimeout as sleep } from "node:timers/promises";
import { timeOfRound } from "./chain.ts";
import { Signatures } from "./signatures.ts";

export const publicRelays = [
  "https://api.drand.sh",
  "https://api2.drand.sh",
  "https://api3.drand.sh",
  "https://drand.cloudflare.com",
];

export interface Timing {
  /** Milliseconds between tries, doubling to thirty times as long. */
  retry: number;
  /** How long after a round is due the wait is worth explaining. */
  patience: number;
}

/** Fetches drand rounds, and trusts a relay for nothing. */
export class Relays {
  constructor(
    readonly urls: readonly string[] = [],
    readonly signatures = new Signatures(),
    private readonly timing: Timing = { retry: 1000, patience: 20_000 },
  ) {}

  /** Waits for this very round for as long as it takes. `onLate` is called once if that is long. */
  async signatureOf(round: number, signal: AbortSignal, onLate: (cause: string) => Promise<void>): Promise<string> {
    const { retry, patience } = this.timing;
    await sleep(Math.max(0, timeOfRound(round, this.signatures.chain) - Date.now()), undefined, { signal });
    let lateAt = Date.now() + patience;
    for (let wait = retry; ; wait = Math.min(2 * wait, 30 * retry)) {
      const causes: string[] = [];
      for (const url of this.urls) {
        try {
          return await this.from(url, round, signal);
        } catch (error) {
          signal.throwIfAborted();
          causes.push(`${url}: ${(error as Error).message}`);
        }
      }
      if (Date.now() >= lateAt) {
        lateAt = Number.POSITIVE_INFINITY;
        await onLate(causes.join("; "));
      }
      await sleep(wait, undefined, { signal });
    }
  }

  private async from(url: string, round: number, stop: AbortSignal): Promise<string> {
    const address = `${url.replace(/\/+$/, "")}/${this.signatures.chain.hash}/public/${round}`;
    const deadline = AbortSignal.timeout(5000);
    const response = await fetch(address, { signal: AbortSignal.any([stop, deadline]) });
    const body = await response.text();
    deadline.throwIfAborted();
    if (!response.ok) throw new Error(`it answered ${response.status}`);
    const signature = String(JSON.parse(body).signature).toLowerCase();
    if (!(await this.signatures.signs(signature, round))) throw new Error("its signature is wrong");
    return signature;
  }
}
