import { type Endpoint, expose, transfer, wrap } from "comlink";
import type { TextColumn } from "../core/corpus/textColumn";
import type { Counts } from "../core/index/counter";
import { guardAgainst } from "./guard";
import { type Tasks, createTasks } from "./tasks";

/** Marks every typed array in a value to be moved to the other thread rather than copied. */
function moving<T>(value: T): T {
  const buffers = new Set<ArrayBuffer>();
  const visit = (part: unknown): void => {
    if (ArrayBuffer.isView(part)) buffers.add(part.buffer as ArrayBuffer);
    else if (typeof part === "object" && part !== null) Object.values(part).forEach(visit);
  };
  visit(value);
  return buffers.size > 0 ? transfer(value, [...buffers]) : value;
}

type Served = Omit<Tasks, "count"> & {
  count(texts: TextColumn): Promise<{ counts: Counts; spent: Uint8Array<ArrayBuffer> }>;
};

/** Runs in a pool's thread. */
export function serveTasks(endpoint?: Endpoint): void {
  const tasks = createTasks();
  const served: Served = {
    open: (ticket, files) => tasks.open(ticket, files),
    read: async (ticket, spare) => moving(await tasks.read(ticket, spare)),
    count: async (texts) => moving({ counts: await tasks.count(texts), spent: texts.bytes }),
  };
  expose(served, endpoint);
}

/** Buffers on their way from the threads that count back to those that read. */
const spares: ArrayBuffer[] = [];
const MOST_SPARES = 4;

/** @param death rejects if the thread dies, since Comlink would then wait for ever */
export function connectTasks(endpoint: Endpoint, death: Promise<never>): Tasks {
  const remote = wrap<Served>(endpoint);
  const guard = guardAgainst(death);
  return {
    open: (ticket, files) => guard(remote.open(ticket, files)),
    read(ticket) {
      const spare = spares.pop();
      return guard(remote.read(ticket, spare && transfer(spare, [spare])));
    },
    async count(texts) {
      const { counts, spent } = await guard(remote.count(transfer(texts, [texts.bytes.buffer])));
      if (spares.length < MOST_SPARES) spares.push(spent.buffer);
      return counts;
    },
  };
}
