import { expect } from "vitest";
import { usualFileLimit } from "../../src/umpire/action.ts";

/** The gazette's HTML, from a server with this file limit. */
export async function gazetteOf(club, fileLimit = usualFileLimit) {
  const action = { ...club.seat.asker, id: "1", at: club.now, command: "gazette", options: {}, fileLimit };
  const { ok, outcome, messages } = await club.umpire.act(action);
  expect(ok, outcome.reason).toBe(true);
  const [{ data }] = messages[0].files;
  expect(data.length).toBeLessThanOrEqual(fileLimit);
  return data.toString();
}
