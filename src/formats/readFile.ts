import { Account, addOnce } from "./account";
import { type Bytes, type Chunk, bytesOfBlob } from "./bytes";
import { withDates } from "./dateOrder";
import type { BinaryInput, Member } from "./format";
import { identify } from "./identify";
import { LIMITS } from "./limits";
import { Doubt, Refusal, problemOf } from "./problems";
import type { Batch, FileReport, ReadOptions, SourceFile } from "./reading";

/** Files that systems leave in folders, and the papers that come with published corpora. */
const LITTER = /(^|\/)(__MACOSX\/|\.[^./]|~\$|(Thumbs\.db|desktop\.ini)$)/i;
const PAPERS =
  /(^|\/)((read_?me|licen[cs]e|changes|changelog|copying|notice)(\.(txt|md|rst|html))?|[^/]*\.dtd|all-\w+-strings\.lc\.txt|cat-descriptions_\d+\.txt|feldman-cia-worldfactbook-data\.txt)$/i;

/**
 * Streams a file's articles, then returns its report. Bad input is reported, never thrown.
 * @param head the file's `headOf`, if reading it has begun already
 */
export async function* readFile(
  file: SourceFile,
  options: ReadOptions,
  head?: Promise<Chunk>,
): AsyncGenerator<Batch, FileReport> {
  const { name, blob } = file;
  const account = new Account(file, options);
  const { report } = account;
  if (name.includes("/") && isNoArticle(name)) return { ...report, ignored: true };
  try {
    const bytes = await bytesOfBlob(blob, (position) => account.reached(position), head);
    yield* read({ name, bytes, options, account }, 0);
    if (report.read === 0 && !report.question) {
      report.problem = report.members?.failures[0]?.problem ?? { code: "noArticles" };
    }
  } catch (error) {
    if (error instanceof Doubt) report.question = error.question;
    else report.problem = problemOf(error);
  }
  return report;
}

/** @param depth how many archives the input is inside */
async function* read(input: BinaryInput, depth: number, member?: string): AsyncGenerator<Batch> {
  const { account, options } = input;
  const content = await identify(input);
  addOnce(account.report.formats, content.format);
  if ("records" in content) {
    for await (const records of withDates(content.records, options.dateOrder, account)) {
      if (records.length > 0) yield account.enter(records, member);
    }
    return;
  }
  if (depth >= LIMITS.nesting) throw new Refusal({ code: "nestedTooDeep" });
  for await (const inner of content.members) {
    // What a gzip file holds is the file itself, rather than a member of it.
    if (content.format !== "gzip") yield* readMember(input, inner, depth + 1);
    else yield* read(inside(input, inner, await inner.open()), depth + 1, member);
  }
}

/** One bad member does not stop the others. */
async function* readMember(
  archive: BinaryInput,
  member: Member,
  depth: number,
): AsyncGenerator<Batch> {
  const { account } = archive;
  if (isNoArticle(member.name)) {
    account.members.ignored++;
    return;
  }
  try {
    yield* read(inside(archive, member, await member.open()), depth, member.name);
    account.members.read++;
  } catch (error) {
    if (error instanceof Doubt) {
      account.report.question ??= error.question;
      account.memberFailed(member.name, { code: "unanswered" });
      return;
    }
    const problem = problemOf(error);
    if (problem.code === "unpacksTooLarge" || problem.code === "nestedTooDeep") throw error;
    account.memberFailed(member.name, problem);
  }
}

function inside(archive: BinaryInput, { name }: Member, bytes: Bytes): BinaryInput {
  return { ...archive, name, bytes };
}

function isNoArticle(name: string): boolean {
  return LITTER.test(name) || PAPERS.test(name);
}
