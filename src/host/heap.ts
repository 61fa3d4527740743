import { setFlagsFromString } from "node:v8";

/** The newest V8 that is known to have the flag. One without it would print a complaint. */
const newestTried = 13;

/**
 * V8 takes the burst of loading for a heavy workload, and keeps a young generation to match: 32 MB on Node 20, 128 MB
 * on Node 24. Held still meanwhile, it grows only once there is real work.
 */
export async function withSmallHeap<Loaded>(load: () => Promise<Loaded>): Promise<Loaded> {
  if (Number.parseInt(process.versions.v8, 10) > newestTried) return load();
  setFlagsFromString("--semi-space-growth-factor=1");
  try {
    return await load();
  } finally {
    setFlagsFromString("--semi-space-growth-factor=2");
  }
}
