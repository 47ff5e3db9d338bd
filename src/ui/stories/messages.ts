import type { Order } from "../../core/stories/listing";
import { formatCount, plural } from "../shared/format";
import { defineMessages } from "../shared/language";

export const messages = defineMessages(
  {
    title: "Stories",
    working: "Chaining every article into stories…",
    cancelled: "Stopped before the stories were found",
    start: "Find the stories",
    chained: (stories: number, articles: number) =>
      `${plural(articles, "article")} in ${plural(stories, "story", "stories")}`,
    alone: (count: number) => `${formatCount(count)} standing alone`,
    aloneName: "Articles in no story",
    none: "No two articles report the same event",
    noneAdvice: "Add more files to this corpus, or open an article in Follow and widen its story.",
    search: "Search names and headlines",
    smallest: "At least",
    listed: (count: number) => plural(count, "story", "stories"),
    noMatch: "No story matches",
    noMatchAdvice: "Only names and headlines are searched here. Follow searches the whole text.",
    clear: "Show all stories",
    searchInFollow: "Search in Follow",
    export: "Export",
    csv: "Every article’s story (CSV)",
    json: "Every article’s story (JSON)",
    story: "Story",
    orders: { size: "Articles", span: "Days", date: "First report" } satisfies Record<
      Order,
      string
    >,
    timeline: "Articles over time",
    copies: (count: number) => plural(count, "copy", "copies"),
    summary: "Summary",
    summaryOf: (name: string) => `Summary of ${name}`,
    busiest: (span: string, day: string, count: number) =>
      `${span}. Busiest day: ${day}, ${plural(count, "article")}.`,
  },
  {
    title: "ストーリー",
    working: "すべての記事をストーリーにまとめています…",
    cancelled: "ストーリーの抽出を中止しました",
    start: "ストーリーを抽出する",
    chained: (stories, articles) =>
      `ストーリー${formatCount(stories)}本（記事${formatCount(articles)}件）`,
    alone: (count) => `単独の記事${formatCount(count)}件`,
    aloneName: "どのストーリーにも入らない記事",
    none: "同じ出来事を伝える記事は見つかりませんでした",
    noneAdvice:
      "コーパスにファイルを追加するか、「続報」画面で記事を開いて範囲を広げてみてください。",
    search: "名前と見出しを検索",
    smallest: "最小の記事数",
    listed: (count) => `${formatCount(count)}本`,
    noMatch: "条件に合うストーリーはありません",
    noMatchAdvice: "ここで検索できるのは名前と見出しだけです。本文は「続報」画面で検索できます。",
    clear: "すべてのストーリーを表示",
    searchInFollow: "「続報」画面で検索",
    export: "書き出し",
    csv: "全記事のストーリー（CSV）",
    json: "全記事のストーリー（JSON）",
    story: "ストーリー",
    orders: { size: "記事数", span: "日数", date: "第一報" },
    timeline: "記事数の推移",
    copies: (count) => `転載${formatCount(count)}件`,
    summary: "要約",
    summaryOf: (name) => `「${name}」の要約`,
    busiest: (span, day, count) => `${span}。最多は${day}の${formatCount(count)}件。`,
  },
);
