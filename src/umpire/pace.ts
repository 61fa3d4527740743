import { setImmediate } from "node:timers/promises";

const longestTurn = 8;

/** For long work: await the returned function often, and it lets other channels be answered every few milliseconds. */
export function pacer(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < longestTurn) return;
    await setImmediate();
    since = performance.now();
  };
}
