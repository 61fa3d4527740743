/** Counts each person's actions in the present minute. It forgets everyone at the minute's end, so it never grows. */
export class Throttle {
  private readonly counts = new Map<string, number>();
  private minute = 0;

  /** Zero is no limit. */
  constructor(readonly perMinute: number) {}

  allows(user: string, now: number): boolean {
    if (this.perMinute === 0) return true;
    const minute = Math.floor(now / 60_000);
    if (minute !== this.minute) this.counts.clear();
    this.minute = minute;
    const count = (this.counts.get(user) ?? 0) + 1;
    this.counts.set(user, count);
    return count <= this.perMinute;
  }
}
