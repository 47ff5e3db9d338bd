import { withRoom } from "../math/arrays";
import { mixHigh } from "../math/hash";
import { FORM, type Lexicon } from "../text/lexicon";

// Many events are named in common words: "Air India", "spring statement", 台風13号. A phrase is two
// words in a row, neither a stop word, in a title or lead. It is known by a hash of its terms alone.

/** The lead ends after this many words, stop words left out. */
const LEAD_WORDS = 60;
const TITLE_WORDS = 30;
export const MOST_MENTIONS = TITLE_WORDS + LEAD_WORDS;

/** Each mention of a phrase, article by article: its hash, with the lowest bit set in a title. */
export type Phrases = { offsets: Uint32Array; mentions: Int32Array };

export function phraseIn(mention: number): number {
  return mention >> 1;
}

export function isInTitle(mention: number): boolean {
  return (mention & 1) === 1;
}

/** Gathers the phrases of one chunk after another. */
export class PhraseWriter {
  private readonly lexicon: Lexicon;
  private offsets = [0];
  private mentions = new Int32Array(0);
  private length = 0;

  constructor(lexicon: Lexicon) {
    this.lexicon = lexicon;
  }

  /** Takes the next article's words, as forms of the lexicon. */
  add(title: Uint32Array, body: Uint32Array): void {
    this.mentions = withRoom(this.mentions, this.length + MOST_MENTIONS);
    this.addText(title, TITLE_WORDS, 1);
    this.addText(body, LEAD_WORDS, 0);
    this.offsets.push(this.length);
  }

  take(): Phrases {
    const offsets = Uint32Array.from(this.offsets);
    const mentions = this.mentions.slice(0, this.length);
    this.offsets = [0];
    this.length = 0;
    return { offsets, mentions };
  }

  private addText(forms: Uint32Array, limit: number, titleBit: number): void {
    const { lexicon } = this;
    const { records } = lexicon.forms;
    let previous = 0;
    for (let word = 0, kept = 0; word < forms.length && kept < limit; word++) {
      if (!lexicon.isKept(forms[word])) continue;
      const code = records[FORM.size * forms[word] + FORM.code];
      if (word > 0 && lexicon.isKept(forms[word - 1])) {
        const hash = mixHigh(previous, code);
        this.mentions[this.length++] = ((hash ^ (hash >>> 15)) << 1) | titleBit;
      }
      previous = code;
      kept++;
    }
  }
}
