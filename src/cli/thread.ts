import { parentPort } from "node:worker_threads";
import { serveTasks } from "../ingest/remoteTasks";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";

if (parentPort) serveTasks(nodeEndpoint(parentPort));
