import { writing } from "../files/writing";

const QUIET_MS = 1500;

/** Stores the app for use offline, at a moment when that will slow neither an import nor a click. */
export function keepForOffline(): void {
  let wasBusy = false;
  const stop = new AbortController();
  const noteBusy = (): void => void (wasBusy = true);
  for (const type of ["click", "keydown"]) addEventListener(type, noteBusy, stop);
  const unsubscribe = writing.subscribe(noteBusy);
  const timer = setInterval(() => {
    const isQuiet = !wasBusy && !writing.get();
    wasBusy = false;
    if (!isQuiet) return;
    clearInterval(timer);
    stop.abort();
    unsubscribe();
    // Where the browser refuses, the app still works online.
    navigator.serviceWorker?.register("sw.js").catch(() => {});
  }, QUIET_MS);
}
