import type { Account } from "./account";
import { type Readings, isBlankDate, parseDate } from "./dates";
import { type Draft, type Found, isSkip } from "./format";
import { Doubt } from "./problems";
import { DATE_ORDERS, type DateOrder } from "./reading";

// Articles wait in memory from the first date such as 01/02/03 until the order is known. Sizes are
// in characters.
/** Even a settled order waits this long, in case a later date contradicts it. */
const WAIT_WHEN_SETTLED = 50_000_000;
/** After this the user is asked, rather than memory running out. */
const WAIT_AT_MOST = 300_000_000;
const CHARACTERS_OF_OVERHEAD = 200;

type Unsettled = { draft: Draft; written: string; readings: Readings };

/**
 * Turns dates as written into the form that articles hold, with one order for the whole input.
 * @param chosen the user's answer, if there is one
 */
export async function* withDates(
  batches: AsyncIterable<Found[]> | Iterable<Found[]>,
  chosen: DateOrder | undefined,
  account: Account,
): AsyncGenerator<Found[]> {
  let order = chosen;
  let possible: readonly DateOrder[] = DATE_ORDERS;
  const waiting: Found[][] = [];
  const unsettled: Unsettled[] = [];
  let size = 0;

  const setDate = (draft: Draft, written: string, date: string | null | undefined): void => {
    draft.date = date ?? null;
    if (date || isBlankDate(written)) return;
    account.warn("unreadableDate", written);
    draft.extra = { ...draft.extra, dateAsWritten: written };
  };
  const release = (settled: DateOrder): Found[][] => {
    for (const { draft, written, readings } of unsettled.splice(0)) {
      account.report.dateOrder = settled;
      setDate(draft, written, readings.get(settled));
    }
    return waiting.splice(0);
  };

  let fault: unknown;
  try {
    for await (const batch of batches) {
      for (const draft of batch) {
        if (isSkip(draft) || typeof draft.date !== "string") continue;
        const parsed = isBlankDate(draft.date) ? null : parseDate(draft.date);
        if (parsed instanceof Map) {
          unsettled.push({ draft, written: draft.date, readings: parsed });
          possible = possible.filter((candidate) => parsed.has(candidate));
        } else setDate(draft, draft.date, parsed);
      }
      waiting.push(batch);
      if (!order && unsettled.length > 0) {
        size += sizeOf(batch);
        if (possible.length === 0) break;
        if (size < (possible.length === 1 ? WAIT_WHEN_SETTLED : WAIT_AT_MOST)) continue;
        order = settle(unsettled, possible);
      }
      yield* order ? release(order) : waiting.splice(0);
    }
  } catch (error) {
    // The articles that came before a fault are not lost to it.
    fault = error;
  }
  if (unsettled.length > 0) yield* release(settle(unsettled, possible));
  if (fault) throw fault;
}

/** The order that fits every date; or any that does, if they all give the same days. */
function settle(dates: Unsettled[], possible: readonly DateOrder[]): DateOrder {
  const mixed = possible.length === 0;
  const orders = mixed ? DATE_ORDERS : possible;
  const daysOf = ({ readings }: Unsettled): { order: DateOrder; day: string }[] =>
    orders.flatMap((order) => {
      const day = readings.get(order)?.slice(0, 10);
      return day ? [{ order, day }] : [];
    });
  const doubtful = dates.find((date) => new Set(daysOf(date).map(({ day }) => day)).size > 1);
  if (!doubtful && !mixed) return possible[0];
  const example = doubtful ?? dates[0];
  const readings = daysOf(example);
  throw new Doubt({ code: "dateOrder", example: example.written.slice(0, 40), readings, mixed });
}

function sizeOf(batch: Found[]): number {
  let size = batch.length * CHARACTERS_OF_OVERHEAD;
  for (const found of batch) if (!isSkip(found)) size += found.body?.length ?? 0;
  return size;
}
