/** Discord's own rule. A server that is not Discord's, such as the console's, has no shard. */
export function shardOf(guild: string, count: number): number | undefined {
  return /^\d+$/.test(guild) ? Number((BigInt(guild) >> 22n) % BigInt(count)) : undefined;
}
