// Discord's ids hold the milliseconds since 2015 above 22 bits of counter.
const epoch = 1_420_070_400_000;

export function snowflakeAt(time: number, counter: number): string {
  return String((BigInt(Math.floor(time) - epoch) << 22n) | BigInt(counter % 2 ** 22));
}

/** Undefined for an id that is not Discord's, such as a timer's. */
export function timeOfSnowflake(id: string): number | undefined {
  return /^\d{1,20}$/.test(id) ? Number(BigInt(id) >> 22n) + epoch : undefined;
}
