import { nextTask, sleep } from "./analysis";

const SLICE_MS = 5;
/** An urgent job may itself be waiting for one of the others, so they hold back no longer than this. */
const LONGEST_HOLD_MS = 150;
/** On two cores, they would otherwise slow the page as it draws the urgent result. */
const TIME_TO_PAINT_MS = 50;

/** Shares one thread among jobs. */
export class Turns {
  private sliceStart = performance.now();
  /** Pending while others hold back for an urgent job. */
  hold: Promise<unknown> | undefined;

  /** Now and then it lets messages in, and it waits while an urgent job runs. */
  async pause(): Promise<void> {
    if (performance.now() - this.sliceStart <= SLICE_MS) return;
    await nextTask();
    // A message that has just come in starts its job one task later.
    await nextTask();
    await this.hold;
    this.sliceStart = performance.now();
  }

  putFirst<Result>(job: Promise<Result>): Promise<Result> {
    const painted = Promise.allSettled([job]).then(() => sleep(TIME_TO_PAINT_MS));
    this.hold = Promise.race([painted, sleep(LONGEST_HOLD_MS)]);
    return job;
  }
}
