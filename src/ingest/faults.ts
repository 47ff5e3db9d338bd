/** Things that go wrong through no mistake in the code. Each has its own advice in the interface. */
export type FaultName =
  | "StorageUnavailable"
  | "NewerSchema"
  | "CorpusGone"
  | "CorpusFull"
  | "WorkerDied"
  | "BackupDamaged"
  | "BackupNewer";

/** Told apart by `name`, which survives the trip from a worker as a class would not. */
export function fault(name: FaultName, message: string = name): Error {
  return Object.assign(new Error(message), { name });
}
