/** What stands in for chance in a test: see setup.ts. */
export const counters = { keys: 0, clubs: 0 };
