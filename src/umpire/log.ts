/** The part of a logger that the bot uses. Only an unexpected fault is logged as an error. */
export interface Log {
  info(message: string): void;
  warn(message: string): void;
  error(details: { err: unknown; command?: string }, message: string): void;
}
