import { type Vocabulary, findTerm, printedForms } from "../index/vocabulary";
import { sum } from "../math/arrays";
import { asFunctionWord, termOf } from "../text/terms";
import { plainLowerCase } from "./plainText";
import type { Phrase, Piece } from "./query";
import { type Fit, Spellings } from "./spellings";

/**
 * An article with a phrase has a term of each `needed` list, and one with a term of `proof` has the
 * phrase. `work` is roughly the nanoseconds spent on finding the lists and counting them.
 */
export type Evidence = { needed: number[][]; proof: number[]; work: number };

/** The rarest few words or characters of a phrase rule out nearly as much as all of them would. */
const PARTS_LOOKED_UP = 3;
/** Each character weighed for that costs a pass over the vocabulary. */
const CHARACTERS_WEIGHED = 12;

const WORK_OF = { posting: 15, term: 1000, form: 60 };

export function evidenceFor(vocabulary: Vocabulary, { pieces }: Phrase): Evidence {
  const isAlone = pieces.length === 1;
  const fits = pieces
    .flatMap((piece) => fitsOf(vocabulary, piece, isAlone))
    .map((fit) => ({ ...fit, size: sum(fit.possible.map((t) => vocabulary.documentFrequency[t])) }))
    .sort((a, b) => a.size - b.size)
    .slice(0, PARTS_LOOKED_UP);
  const scanned = pieces.map(({ kind, text }) =>
    kind === "wildcard" ? Spellings.of(vocabulary).formsFor(text).length : 0,
  );
  return {
    needed: fits.map(({ possible }) => possible),
    proof: isAlone && fits.length > 0 ? fits[0].certain : [],
    work:
      sum(
        fits.map(({ size, possible }) => WORK_OF.posting * size + WORK_OF.term * possible.length),
      ) +
      WORK_OF.form * sum(scanned),
  };
}

function fitsOf(vocabulary: Vocabulary, piece: Piece, isAlone: boolean): Fit[] {
  const { kind, text } = piece;
  if (kind === "sign") return [];
  if (kind === "unspaced") {
    const stride = Math.ceil(text.length / CHARACTERS_WEIGHED);
    return text
      .split("")
      .flatMap((_, place) =>
        place % stride === 0 ? Spellings.of(vocabulary).covering(text, place) : [],
      );
  }
  if (kind === "wildcard") return [Spellings.of(vocabulary).fitting(text)];
  const term = kind === "word" ? piece.term : termOf(text).text;
  const terms = [term, asFunctionWord(term)]
    .map((t) => findTerm(vocabulary, t))
    .filter((t) => t >= 0);
  if (kind === "word" || !isAlone) return [{ possible: terms, certain: terms }];
  const spellings = terms.map((each) => printedForms(vocabulary, each).map(plainLowerCase));
  return [
    {
      possible: terms.filter((_, i) => spellings[i].includes(text)),
      certain: terms.filter((_, i) => spellings[i].every((spelling) => spelling === text)),
    },
  ];
}
