const DASH = String.raw`(?:[_—–]|--?(?= ))`;
const AGENCY = String.raw`\([A-Z][\w .&/-]{1,24}\)`;

const DATELINE = new RegExp(
  String.raw`^\s{0,20}(?:${[
    // "OSLO, Norway, May 4 (Wire) - "
    String.raw`[^\n()]{0,60}${AGENCY} *${DASH}`,
    // "OSLO, Norway — "
    String.raw`\p{Lu}{2}[\p{Lu} .'’-]{1,30}(?:, \p{Lu}[\p{L}\d .]{1,20}){0,2} *${DASH}`,
    String.raw`${AGENCY}(?= \p{Lu})`,
    // 【オスロ＝山田花子】
    String.raw`【[^】\n]{1,40}】`,
  ].join("|")})(?!\s*\p{Ll})`,
  "u",
);

/** How much of a body's opening only says where, when and by whom it was filed. */
export function datelineLength(body: string): number {
  return DATELINE.exec(body)?.[0].length ?? 0;
}
