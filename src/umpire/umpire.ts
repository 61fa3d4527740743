import { folded, type Named } from "../rules/names.ts";
import { Refusal } from "../rules/refusal.ts";
import { remedyFor } from "../store/host-error.ts";
import type { Store } from "../store/store.ts";
import { declareViews } from "../store/views.ts";
import { isPrivate } from "../views/message.ts";
import { type Action, type Answer, type Asker, seenKey, usualFileLimit } from "./action.ts";
import type { Catalogue } from "./catalogue.ts";
import { Draft } from "./draft.ts";
import { faultAnswer, hear, openForm, refusalAnswer } from "./hearing.ts";
import { Lanes } from "./lanes.ts";
import type { Log } from "./log.ts";
import { Table } from "./table.ts";
import { queuePost, verdictOn } from "./verdict.ts";

const alreadyAnswered: Answer = { ok: true, messages: [], outcome: {}, roll: null };

/** The one door for every action, whichever adapter it comes from. */
export class Umpire {
  /** Called when there may be something new in the outbox. */
  onPost: () => void = () => {};
  private readonly lanes = new Lanes();

  constructor(
    readonly store: Store,
    readonly catalogue: Catalogue,
    readonly log: Log,
  ) {
    declareViews(store.database, catalogue.systems);
  }

  /** Never rejects. If the answer is `ok`, what it reports is already durable. */
  act(action: Action): Promise<Answer> {
    return this.lanes.run(action.channel, () => this.guarded(action.command, () => this.carryOut(action)));
  }

  /** At most 25 values for an option, from what this user may know. */
  suggest(asker: Asker, command: string, option: string, given: Record<string, unknown>): Named[] {
    const declared = this.catalogue.commands.get(command)?.options[option];
    const action = { ...asker, id: "", at: Date.now(), command, options: given, fileLimit: usualFileLimit };
    try {
      const choices = declared?.choices?.map((word) => ({ id: word, name: word }));
      const offered = choices ?? declared?.suggest?.(new Table(this.draft(action)), given) ?? [];
      const typed = folded(String(given[option] ?? ""));
      return offered
        .filter(({ id, name }) => folded(name).includes(typed) || folded(id).startsWith(typed))
        .slice(0, 25);
    } catch (error) {
      if (!(error instanceof Refusal)) this.log.error({ err: error, command }, "Completion failed");
      return [];
    }
  }

  /** Runs every deadline that has passed, once, however long ago it fell due. */
  async runDeadlines(now: number): Promise<void> {
    await Promise.all(
      this.store.games
        .dueBy(now)
        .map(({ id, channel }) => this.lanes.run(channel, () => this.runDeadline(id, channel, now))),
    );
  }

  /** Resolves when every action in hand is done. */
  idle(): Promise<void> {
    return this.lanes.idle();
  }

  private draft(action: Action): Draft {
    return new Draft(action, this.store, this.catalogue);
  }

  private async guarded(command: string, work: () => Promise<Answer>): Promise<Answer> {
    try {
      return await work();
    } catch (error) {
      if (error instanceof Refusal) return refusalAnswer(error);
      const remedy = remedyFor(error);
      this.log.error({ err: error, command }, remedy ?? "A command failed");
      return faultAnswer(remedy);
    }
  }

  private async carryOut(action: Action, posted = false): Promise<Answer> {
    if (this.store.hasSeen(seenKey(action))) return alreadyAnswered;
    const draft = this.draft(action);
    if (action.press?.form) return openForm(draft, action.press.form);
    const reply = await hear(draft);
    const { answer, write } = await verdictOn(draft, reply);
    if (!write) return answer;
    const unasked = posted ? answer.messages.filter((message) => !isPrivate(message)) : [];
    await this.store.commit(() => {
      for (const message of unasked) queuePost(this.store, action.channel, action.channel, message);
      write();
    });
    if (posted || reply.posts?.length) this.onPost();
    return answer;
  }

  private async runDeadline(game: number, channel: string, now: number): Promise<void> {
    const due = this.store.games.read(game)?.due;
    if (due == null || due > now) return;
    const timer = {
      id: `timer:${due}`,
      channel,
      guild: "",
      user: "",
      manager: false,
      at: now,
      fileLimit: usualFileLimit,
    };
    const { outcome } = await this.guarded("deadline", async () => {
      const current = this.draft({ ...timer, command: "", options: {} }).anyGame();
      const deadline = current.system.deadline?.(current.state);
      return deadline
        ? this.carryOut({ ...timer, command: deadline.command, options: { ...deadline.preset } }, true)
        : alreadyAnswered;
    });
    // A deadline that its own command left standing would otherwise be tried for ever.
    if (this.store.games.read(game)?.due !== due) return;
    this.log.warn(`The deadline in channel ${channel} did not run: ${JSON.stringify(outcome)}`);
    await this.store.commit(() => this.store.games.clearDeadline(game));
  }
}
