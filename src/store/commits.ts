import type { Database } from "./database.ts";

interface Pending {
  write(): void;
  resolve(): void;
  reject(error: unknown): void;
}

/** Writes that are waiting share one transaction and one sync of the disk, with a savepoint each. */
export class Commits {
  private pending: Pending[] = [];
  private readonly atomically: (write: () => void) => void;
  private readonly exclusively: (write: () => void) => void;

  constructor(private readonly database: Database) {
    const transaction = database.$client.transaction((write: () => void) => write());
    this.atomically = transaction;
    this.exclusively = transaction.immediate;
  }

  /** Resolves once the write is durable. If it rejects, none of the write happened. */
  commit(write: () => void): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.pending.push({ write, resolve, reject }) === 1) setImmediate(() => this.flush());
    });
  }

  private flush(): void {
    const batch = this.pending;
    this.pending = [];
    try {
      this.exclusively(() => {
        for (const one of batch) this.attempt(one);
      });
      for (const one of batch) one.resolve();
    } catch (error) {
      for (const one of batch) one.reject(error);
    }
  }

  private attempt({ write, reject }: Pending): void {
    try {
      this.atomically(write);
    } catch (error) {
      // A full disk makes SQLite roll back the whole transaction, and the others' writes with it.
      if (!this.database.$client.inTransaction) throw error;
      reject(error);
    }
  }
}
