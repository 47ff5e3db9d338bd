/** Like racing each call against `death`, but without keeping every result alive until then. */
export function guardAgainst(death: Promise<never>): <T>(call: Promise<T>) => Promise<T> {
  const waiting = new Set<(error: unknown) => void>();
  let isDead = false;
  death.catch((error: unknown) => {
    isDead = true;
    for (const reject of waiting) reject(error);
  });
  return (call) =>
    isDead
      ? death
      : new Promise((resolve, reject) => {
          waiting.add(reject);
          void call.then(resolve, reject).finally(() => waiting.delete(reject));
        });
}
