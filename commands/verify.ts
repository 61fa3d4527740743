import { refuse } from "../src/rules/refusal.ts";
import { published } from "../src/store/rolls.ts";
import { audit, flawInKept } from "../src/umpire/audit.ts";
import { command, type Reply } from "../src/umpire/command.ts";
import type { Draft } from "../src/umpire/draft.ts";
import { integer } from "../src/umpire/options.ts";
import { flawCard, ledgerCheckCard, rollCheckCard } from "../src/views/ledger.ts";

async function checkOne(draft: Draft, number: number): Promise<Reply> {
  const { store, channel } = draft;
  if (number > channel.rolls) {
    refuse(
      channel.rolls === 0
        ? "Nothing has been rolled here yet."
        : `This channel's rolls run from 1 to ${channel.rolls}.`,
      "no-roll",
    );
  }
  const kept = store.rolls.read(channel.id, number);
  const flaw = kept && (await flawInKept(draft, kept, store.rolls.read(channel.id, number - 1)));
  if (kept && !flaw) {
    const roll = published(kept);
    return { private: true, card: rollCheckCard(roll, kept.void), outcome: { valid: true, void: kept.void, roll } };
  }
  const unlinked = { number, reason: kept ? "the roll before it is missing" : "it is missing" };
  return {
    private: true,
    card: flawCard(flaw?.number === number ? flaw : unlinked),
    outcome: { valid: false, failed: number },
  };
}

async function checkAll(draft: Draft): Promise<Reply> {
  const { flaw, inImport, ...tally } = await audit(draft);
  if (flaw) return { card: flawCard(flaw, inImport), outcome: { valid: false, failed: flaw.number } };
  const { rolls, sealed, voided, imported, last } = tally;
  return {
    card: ledgerCheckCard(tally),
    outcome: { valid: true, rolls, sealed, void: voided, imported, hash: last?.hash ?? null },
  };
}

export default command({
  name: "verify",
  about: "Check one roll, or every roll in this channel",
  options: { roll: integer("The roll's number, from under its reply. Leave out to check them all", 1, 1e9) },
  examples: ["/verify", "/verify roll:1"],
  run: ({ draft }, { roll }) => (roll === undefined ? checkAll(draft) : checkOne(draft, roll)),
});
