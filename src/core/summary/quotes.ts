/** Whether a sentence has no quotation marks, closes all that it opens, or is part of a longer quote. */
export type Quoting = "none" | "whole" | "part";

const MARK = /(“|``|「|『)|(”|」|』)|"|''/g;

/** Follows the quotation marks through the sentences of one paragraph after another. */
export class QuoteTracker {
  private depth = 0;

  /** A quote that runs over paragraphs opens again in each, so none stays open. */
  startParagraph(): void {
    this.depth = 0;
  }

  read(sentence: string): Quoting {
    let quoting: Quoting = this.depth > 0 ? "part" : "none";
    for (const [, opener, closer] of sentence.matchAll(MARK)) {
      const closes = !opener && (closer !== undefined || this.depth > 0);
      if (closes && this.depth === 0) quoting = "part";
      else this.depth += closes ? -1 : 1;
      if (quoting === "none") quoting = "whole";
    }
    return this.depth > 0 ? "part" : quoting;
  }
}
