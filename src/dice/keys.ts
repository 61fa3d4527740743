import { randomFillSync } from "node:crypto";

// One call to the system's generator serves many rolls: the call costs far more than its bytes.
const pool = Buffer.alloc(4096);
let used = pool.length;

function randomHex(bytes: number): string {
  if (used + bytes > pool.length) {
    randomFillSync(pool);
    used = 0;
  }
  used += bytes;
  return pool.toString("hex", used - bytes, used);
}

export function newKey(): string {
  return randomHex(32);
}

export function newSalt(): string {
  return randomHex(16);
}
