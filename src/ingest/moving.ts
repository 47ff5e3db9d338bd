import { transfer } from "comlink";

/** Marks every typed array in a value to be moved to the other thread rather than copied. */
export function moving<T>(value: T): T {
  const buffers = new Set<ArrayBuffer>();
  const visit = (part: unknown): void => {
    if (ArrayBuffer.isView(part)) buffers.add(part.buffer as ArrayBuffer);
    else if (typeof part === "object" && part !== null) Object.values(part).forEach(visit);
  };
  visit(value);
  return buffers.size > 0 ? transfer(value, [...buffers]) : value;
}
