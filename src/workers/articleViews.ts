import type { Archive } from "../core/corpus/archive";
import type { Article, Headline } from "../core/corpus/article";
import { type Mark, findMarks } from "../core/search/marks";
import { type Clause, parseQuery } from "../core/search/query";
import { wordsOf } from "../core/text/words";

export type ArticleView = { key: string; article: Article; titleMarks: Mark[]; bodyMarks: Mark[] };

export type Highlights = { words: string[]; search: string };

const MOST_MARKS = 2000;

/** Null if no article has the key. */
export async function viewArticle(
  archive: Archive,
  key: string,
  { words, search }: Highlights,
): Promise<ArticleView | null> {
  const number = archive.find(key);
  if (number < 0) return null;
  const [article] = await archive.articles([number]);
  const carried = words.map((word): Clause => {
    const parts = wordsOf(word);
    // Alone, a Japanese word may be split differently than it was in its sentence.
    return parts.length === 1 ? { term: parts[0].term } : { phrase: word };
  });
  const marksIn = (text: string): Mark[] => [
    ...findMarks(text, parseQuery(search), "hit").slice(0, MOST_MARKS),
    ...findMarks(text, carried, "word").slice(0, MOST_MARKS),
  ];
  return { key, article, titleMarks: marksIn(article.title), bodyMarks: marksIn(article.body) };
}

/** A line of the article list. The excerpt surrounds the body's first hit. */
export type ArticleRow = Headline & { titleMarks: Mark[]; excerpt: string; excerptMarks: Mark[] };

const SEARCHED_FOR_EXCERPT = 30_000;

export async function viewRows(
  archive: Archive,
  articles: number[],
  search: string,
): Promise<ArticleRow[]> {
  const clauses = parseQuery(search);
  const texts = await archive.texts(articles);
  return articles.map((article, i) => {
    const headline = archive.headline(article);
    const body = texts[i].body.slice(0, SEARCHED_FOR_EXCERPT);
    const excerpt = excerptOf(body, findMarks(body, clauses, "hit").at(0)?.start ?? 0);
    return {
      ...headline,
      titleMarks: findMarks(headline.title, clauses, "hit"),
      excerpt,
      excerptMarks: findMarks(excerpt, clauses, "hit"),
    };
  });
}

function excerptOf(body: string, hit: number): string {
  // A few words, or a few kana and kanji, lead up to the hit.
  const before = body.slice(Math.max(0, hit - 18), hit);
  const lead =
    hit <= 10
      ? before
      : `…${/\s(.*)$/s.exec(before)?.[1] ?? Array.from(before).slice(-6).join("")}`;
  return lead + body.slice(hit, hit + 160);
}
