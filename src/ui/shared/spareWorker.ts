import type { Remote } from "comlink";
import { connect } from "../../workers/connect";

export type Started<Api> = { api: Remote<Api>; stop: () => void };

type SpareWorker<Api> = {
  /** Loads a worker ahead of its use. Returns a function that lets it go, unless it was taken. */
  prepare(this: void): () => void;
  /** The one that was prepared, or a new one. */
  take(): Started<Api>;
};

export function spareWorker<Api>(create: () => Worker): SpareWorker<Api> {
  let spare: Started<Api> | undefined;
  const start = (): Started<Api> => {
    const life = new AbortController();
    const worker = create();
    const started = { api: connect<Api>(worker, life.signal), stop: () => life.abort() };
    // What kept it from loading may be over by the time that it is needed.
    worker.addEventListener("error", () => {
      if (spare === started) spare = undefined;
    });
    return started;
  };
  return {
    prepare() {
      spare ??= start();
      return () => {
        spare?.stop();
        spare = undefined;
      };
    },
    take() {
      const taken = spare ?? start();
      spare = undefined;
      return taken;
    },
  };
}
