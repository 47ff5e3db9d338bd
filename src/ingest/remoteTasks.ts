import { type Endpoint, expose, transfer, wrap } from "comlink";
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

/** Runs in a pool's thread. */
export function serveTasks(endpoint?: Endpoint): void {
  const tasks = createTasks();
  const served: Tasks = {
    open: (ticket, files) => tasks.open(ticket, files),
    read: async (ticket) => moving(await tasks.read(ticket)),
    count: async (texts) => moving(await tasks.count(texts)),
  };
  expose(served, endpoint);
}

/** @param death rejects if the thread dies, since Comlink would then wait for ever */
export function connectTasks(endpoint: Endpoint, death: Promise<never>): Tasks {
  const remote = wrap<Tasks>(endpoint);
  const guard = guardAgainst(death);
  return {
    open: (ticket, files) => guard(remote.open(ticket, files)),
    read: (ticket) => guard(remote.read(ticket)),
    count: (texts) => guard(remote.count(transfer(texts, [texts.bytes.buffer]))),
  };
}
