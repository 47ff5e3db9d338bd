export type Topic = "corpora" | "work";

const listeners = new Set<(topic: Topic) => void>();
const channel = new BroadcastChannel("zokuho");
channel.addEventListener("message", ({ data }: MessageEvent<Topic>) => notify(data));

function notify(topic: Topic): void {
  for (const listener of listeners) listener(topic);
}

/** Tells this thread, its workers and other tabs that stored data has changed. */
export function announce(topic: Topic): void {
  notify(topic);
  channel.postMessage(topic);
}

/** Returns a function that stops watching. */
export function watch(topic: Topic, onChange: () => void): () => void {
  const listener = (changed: Topic): void => {
    if (changed === topic) onChange();
  };
  listeners.add(listener);
  return () => listeners.delete(listener);
}
