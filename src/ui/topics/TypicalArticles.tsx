import type { ReactNode } from "react";
import type { Headline } from "../../core/corpus/article";
import { formatDate } from "../shared/format";
import { languageOf, useLanguage, useMessages } from "../shared/language";
import { common } from "../shared/messages";
import { hrefOf, setParams } from "../shared/route";
import { messages } from "./messages";

type Props = { articles: Headline[]; open: string | undefined; onMore?: () => void };

export function TypicalArticles({ articles, open, onMore }: Props): ReactNode {
  const t = useMessages(messages);
  const shared = useMessages(common);
  const language = useLanguage();
  if (articles.length === 0) return null;
  return (
    <div className="typical">
      <h3>{t.typical}</h3>
      <ol aria-label={t.typical}>
        {articles.map(({ key, title, date, source }) => (
          <li key={key}>
            <button
              className="plain headline"
              lang={languageOf(title)}
              aria-current={key === open}
              onClick={() => setParams({ article: key }, { step: true })}
            >
              {title || shared.untitled}
            </button>
            <p className="dateline">
              <span>{formatDate(date, language)}</span>
              {source && <span>{source}</span>}
              <a
                className="push"
                href={hrefOf("follow", { article: key })}
                aria-label={t.followUpsOf(title)}
              >
                {t.followUps}
              </a>
            </p>
          </li>
        ))}
      </ol>
      {onMore && <button onClick={onMore}>{shared.showMore}</button>}
    </div>
  );
}
