import { parentPort } from "node:worker_threads";
import { signs } from "./beacon.ts";

parentPort?.on("message", ([signature, round, chain]: Parameters<typeof signs>) =>
  parentPort?.postMessage(signs(signature, round, chain)),
);
