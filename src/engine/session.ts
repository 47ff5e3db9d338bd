import { type FullIndex, openIndex } from "../core/index/corpusIndex";
import { ProvisionalTree } from "../core/stories/provisionalTree";
import { ANALYSES, type AnalysisName } from "./analyses";
import { type Analysis, type JobOptions, mayBeProvisional } from "./analysis";
import { getChunks } from "./chunks";
import { Engine, type EngineOptions } from "./engine";
import { Indexer, countingHere } from "./indexer";
import { withStandIns } from "./reader";
import type { Revision } from "./store";
import { LEAST_FOR_STAND_INS, type StoredCorpus, canLag } from "./storedCorpus";
import { type BuiltIndex, findIndex } from "./storedIndex";
import { draftStory } from "./work/story";

type Options = Omit<EngineOptions, "built"> & { built?: BuiltIndex };

/**
 * A revision as the app has it open. A large corpus takes seconds to weigh its words and to grow its
 * tree of stories, so until `settle` is done, clicks are answered from stand-ins for those.
 */
export class Session {
  private readonly engine: Engine;
  private readonly giveIndex: (built?: BuiltIndex) => void;
  private provisional: Engine | undefined;
  private readonly answered = new Set<AnalysisName>();

  private constructor(engine: Engine, giveIndex: Session["giveIndex"], provisional?: Engine) {
    this.engine = engine;
    this.giveIndex = giveIndex;
    this.provisional = provisional;
  }

  static async open(corpus: StoredCorpus, revision: Revision, options: Options): Promise<Session> {
    let giveIndex: Session["giveIndex"] = () => {};
    const built = new Promise<BuiltIndex | undefined>((resolve) => (giveIndex = resolve));
    const [engine, record] = await Promise.all([
      Engine.open(corpus, revision, { ...options, built }),
      corpus.record(),
    ]);
    const { readers } = engine;
    const earlier =
      record.revision.id === revision.id && canLag(record) && record.indexed?.revision;
    const [lagging, tree] = await Promise.all([
      earlier ? laggingIndex(corpus, earlier, revision, readers.plain.archive.days) : null,
      engine.known(ANALYSES.storyTree, null, earlier ? earlier.id : revision.id),
    ]);
    if (!lagging) giveIndex(options.built);
    const index = lagging ?? (await readers.plain.corpus()).index;
    if (index.size < LEAST_FOR_STAND_INS || (tree && !earlier))
      return new Session(engine, giveIndex);
    const provisionalTree = new ProvisionalTree(lagging ?? (await readers.plain.treeIndex()), tree);
    const standIns = withStandIns(readers, lagging, provisionalTree);
    return new Session(engine, giveIndex, engine.provisional(standIns));
  }

  get isProvisional(): boolean {
    return this.provisional !== undefined;
  }

  async result(name: AnalysisName, settings: unknown, options?: JobOptions): Promise<unknown> {
    const analysis = ANALYSES[name] as Analysis<unknown, unknown, unknown>;
    if (this.provisional && mayBeProvisional(analysis)) {
      const result = await this.provisional.result(analysis, settings, options);
      this.answered.add(name);
      // Once `settle` has named what to ask again, nothing provisional may follow.
      if (this.isProvisional) return result;
    }
    return this.engine.result(analysis, settings, options);
  }

  /**
   * Call it once no writer is renewing the index. Returns the analyses that gave provisional results.
   * @param built the index that a writer made, which spares loading it
   */
  async settle(built?: BuiltIndex): Promise<AnalysisName[]> {
    this.giveIndex(built);
    // If either fails, the click that needs it tries again, and says why.
    await Promise.allSettled([this.rehearse(), this.engine.result(ANALYSES.storyTree, null)]);
    this.provisional = undefined;
    return [...this.answered];
  }

  /** The first click would otherwise wait for its code to be compiled, and for the table of keys. */
  private async rehearse(): Promise<void> {
    const engine = this.provisional ?? this.engine;
    // A click holds the tree's growth back, so one that needs the tree comes after it.
    if (!this.provisional) await engine.result(ANALYSES.storyTree, null);
    await engine.result(ANALYSES.storyView, {
      ...draftStory("", { key: engine.readers.plain.archive.key(0) }),
      filter: { from: null, to: null, column: "", value: "" },
      limit: 1,
      compare: false,
      training: false,
      truth: null,
    });
  }
}

/** Null if a writer has just stored the real one. */
async function laggingIndex(
  corpus: StoredCorpus,
  earlier: Revision,
  { id, chunks }: Revision,
  days: Int32Array,
): Promise<FullIndex | null> {
  const [stored, added] = await Promise.all([
    findIndex(corpus, earlier).then((found) => found?.whole()),
    corpus.read(["chunks"], (reading) => getChunks(reading, chunks.slice(earlier.chunks.length))),
  ]);
  if (!stored) return null;
  const indexer = new Indexer(corpus, [countingHere()], { isWriter: false });
  const { snapshot, postings } = await indexer.extend(stored, id, added);
  return openIndex(snapshot, postings, days);
}
