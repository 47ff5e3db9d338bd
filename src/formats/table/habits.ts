// What services and publishing systems do to the records that they export.
import type { Draft, Found } from "../found";
import { once } from "../../core/once";
import { isPublishedPost } from "../wordPress";
import { type Fields, textOf } from "./values";

/** Tags that lay text out. A `<script>` without them may be what an article is about. */
const LAYOUT = /<\/(p|div|li|h[1-6]|blockquote|figure|td)>|<br ?\/?>|^\s*<p[ >]|<a\s[^<>]*href=/i;
const ANY_PAIR = /<\/(a|b|i|u|em|strong|span|font|script|style|iframe)>|<img\s[^<>]*src=/i;
/** Feeds and publishing systems use these names, and fill them with HTML more often than not. */
const OFTEN_HTML = /content|description|summary|excerpt/i;
/** A pair of tags that only style the words between them. */
const STYLED =
  /<(b|i|u|em|strong|span|font|mark|small|sup|sub|cite)(?: (?:class|style|lang|color|size|face)=["'][^<>"']*["'])*>([^<]*)<\/\1>/gi;
const ENTITY = /&(#\d+|#x[\da-f]+|[a-z]{2,8}\d?);/i;

const loadMarkup = once(() => import("../markup"));

/** Whether a title or body may hold HTML. It is quick, so that plain text waits for no parser. */
export function mayHoldMarkup(text: string | undefined, column: string): boolean {
  if (text === undefined) return false;
  return (
    hasTags(text, column) || unstyled(text) !== text || (text.includes("&") && ENTITY.test(text))
  );
}

export async function withoutMarkup(
  text: string,
  column: string,
  isHtml: boolean,
): Promise<string> {
  const { plainText, withoutEntities } = await loadMarkup();
  if (isHtml || hasTags(text, column)) return plainText(text);
  // One at a time, since HTML would also read "&copy=1" in a link as a sign.
  const decoded = unstyled(text).replace(new RegExp(ENTITY, "gi"), withoutEntities);
  // HTML that was copied out of a feed is escaped once more.
  return /^\s*&lt;/.test(text) && hasTags(decoded, column) ? plainText(decoded) : decoded;
}

/** Text with any other tag, or a lone one, is taken to be about markup, and is left as it is. */
function unstyled(text: string): string {
  if (!text.includes("</")) return text;
  // Twice more for pairs inside pairs.
  const bare = text.replace(STYLED, "$2").replace(STYLED, "$2").replace(STYLED, "$2");
  return /<\/?[a-z]/i.test(bare) ? text : bare;
}

function hasTags(text: string, column: string): boolean {
  return (
    text.includes("<") && (LAYOUT.test(text) || (OFTEN_HTML.test(column) && ANY_PAIR.test(text)))
  );
}

/** NewsAPI and its imitators, and WordPress's table of posts. */
export function withServiceHabits(draft: Draft, fields: Fields): Found {
  const { title = "", body = "", source } = draft;
  if (title === "[Removed]") return { skip: "removed" };
  if (
    "post_status" in fields &&
    !isPublishedPost(textOf(fields.post_type), textOf(fields.post_status))
  ) {
    return { skip: "notAPost" };
  }
  if ("publishedAt" in fields && source && title.endsWith(` - ${source}`)) {
    draft.title = title.slice(0, -source.length - 3);
  }
  const cut = body.endsWith(" chars]") && / ?\[\+?\d+ chars\]$/.exec(body);
  return cut ? { ...draft, body: body.slice(0, cut.index), warning: "truncated" } : draft;
}
