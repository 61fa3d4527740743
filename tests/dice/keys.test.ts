import { expect, test, vi } from "vitest";

test("real keys are 32 bytes and never repeat, also when the pool of random bytes is refilled", async () => {
  const { newKey, newSalt } = await vi.importActual("../../src/dice/keys.ts");
  const made = Array.from({ length: 500 }, () => [newKey(), newSalt()]);
  expect(made.map((pair) => pair.join(" ")).filter((pair) => !/^[0-9a-f]{64} [0-9a-f]{32}$/.test(pair))).toEqual([]);
  expect(new Set(made.flat().join("").match(/.{16}/g)).size).toBe(500 * 6);
});
