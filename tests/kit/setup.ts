import { beforeEach, vi } from "vitest";

// Keys and salts are counted off from the start of each test, so the ledger rolls the same dice on every run.
// SEED gives them other values. The real generator is used wherever a test runs the program itself.
vi.mock("../../src/dice/keys.ts", async () => {
  const { hash } = await import("node:crypto");
  const { counters } = await import("./counters.ts");
  const newKey = () => hash("sha256", `${process.env.SEED ?? ""}|${counters.keys++}`);
  return { newKey, newSalt: () => newKey().slice(0, 32) };
});

beforeEach(async () => {
  const { counters } = await import("./counters.ts");
  Object.assign(counters, { keys: 0, clubs: 0 });
});
