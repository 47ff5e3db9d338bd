import { InvalidArgumentError, Option } from "commander";

/** An option parser for a number in a range. */
export function numberIn(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = text.trim() === "" ? NaN : Number(text);
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
  };
}

export function wholeNumber(least = 0, most = 2 ** 31 - 1): (text: string) => number {
  return (text) => {
    const value = numberIn(least, most)(text);
    if (Number.isInteger(value)) return value;
    throw new InvalidArgumentError("Give a whole number.");
  };
}

/** An option parser that gathers each use of the option. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** The first of the names is the default. */
export function choice(flags: string, description: string, names: readonly string[]): Option {
  return new Option(flags, description).choices(names).default(names[0]);
}
