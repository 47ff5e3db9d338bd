/** A missing text is the empty string. */
export type Article = {
  id: string;
  title: string;
  body: string;
  /** `YYYY-MM-DD` as printed, then `THH:MM` or `THH:MM:SS` if there is a time. No time zone. */
  date: string | null;
  source: string;
  url: string;
  /** Labels, for scoring only. `unjudged` names stories whose scores ignore this article. */
  story: string;
  category: string;
  unjudged: string[];
  /** Any other columns, as they came. */
  extra: Record<string, unknown>;
};

/** All but the title and body. */
export type ArticleDetails = Omit<Article, "title" | "body">;

/** Enough to list an article. `title` falls back on the opening of the body, and `id` on the key. */
export type Headline = Pick<Article, "id" | "title" | "date" | "source"> & { key: string };

export function articleOf(fields: Partial<Article>): Article {
  return {
    id: fields.id ?? "",
    title: fields.title ?? "",
    body: fields.body ?? "",
    date: fields.date ?? null,
    source: fields.source ?? "",
    url: fields.url ?? "",
    story: fields.story ?? "",
    category: fields.category ?? "",
    unjudged: fields.unjudged ?? [],
    extra: fields.extra ?? {},
  };
}

/** The columns that hold something, by name: an article's own fields first, then the others. */
export function columnsOf({ extra, ...fields }: ArticleDetails): Map<string, string> {
  const columns = new Map<string, string>();
  for (const [name, value] of [...Object.entries(fields), ...Object.entries(extra)]) {
    const text = cellText(value);
    if (text !== "" && !columns.has(name)) columns.set(name, text);
  }
  return columns;
}

function cellText(value: unknown): string {
  if (value === null || value === undefined) return "";
  if (Array.isArray(value)) return value.map(cellText).join(", ");
  return typeof value === "string" ? value : JSON.stringify(value);
}
