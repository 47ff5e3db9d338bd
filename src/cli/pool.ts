import { type FileToRead, type Tasks, createTasks } from "../ingest/tasks";

export type Pool = { members: Tasks[]; stop(): void };

export function startPool(_files: FileToRead[]): Pool {
  return { members: [createTasks()], stop: () => {} };
}
