import { until, withCorpus } from "../browser";
import { type Suite, millisecondsOf, runPeer } from "../suite";

const GROUPS = 20;

/** From the change of address to the named groups, with the time to read the index from storage. */
export const run: Suite = async ({ files }) => {
  const zokuho = await withCorpus(files, (page) =>
    millisecondsOf(async () => {
      await page.evaluate((groups) => {
        location.hash = `#/${location.hash.split("/")[1]}/topics?groups=${groups}`;
      }, GROUPS);
      await until(page, ".theme-list li");
    }),
  );
  const { ms } = runPeer<{ ms: number }>("grouping.py", [String(GROUPS), ...files]);
  return [
    { what: `${GROUPS} groups, in the browser`, unit: "ms", zokuho, peer: ["scikit-learn", ms] },
  ];
};
