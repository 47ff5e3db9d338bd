import type { ReactNode } from "react";
import type { Period } from "../../core/topics/overview";
import { formatCount, formatDay, formatPercent, formatSpan } from "../shared/format";
import { useLanguage, useMessages } from "../shared/language";
import { messages } from "./messages";

/** A bar a period, scaled to the highest. */
export function ShareBars({ shares }: { shares: number[] }): ReactNode {
  const peak = Math.max(...shares) || 1;
  const bars = shares.map((share, i) => `M${i + 0.1} 1h.8v-${(share / peak).toFixed(3)}h-.8z`);
  return (
    <svg
      className="share-bars"
      viewBox={`0 0 ${shares.length} 1`}
      preserveAspectRatio="none"
      aria-hidden
    >
      <path d={bars.join("")} />
    </svg>
  );
}

type Props = {
  periods: Period[];
  shares: number[];
  uncharted: number;
  onOpen: (period: Period) => void;
};

/** A click on a bar opens its articles. The table does the same by keyboard. */
export function ShareChart({ periods, shares, uncharted, onOpen }: Props): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const rows = periods.map((period, i) => ({
    period,
    span: formatSpan(period, language),
    share: shares[i],
  }));
  return (
    <figure className="share-chart">
      <figcaption className="row">
        <h3>{t.overTime}</h3>
        <span className="push muted small">{t.peak(formatPercent(Math.max(...shares)))}</span>
      </figcaption>
      <div className="plot" aria-hidden>
        <ShareBars shares={shares} />
        {rows.map(({ period, span, share }) => (
          <button
            key={span}
            className="plain"
            tabIndex={-1}
            disabled={share === 0}
            title={`${span}: ${formatPercent(share)}`}
            aria-label={span}
            onClick={() => onOpen(period)}
          />
        ))}
      </div>
      <p className="dateline">
        <span>{formatDay(periods[0].first, language)}</span>
        <span className="push">{formatDay(periods[periods.length - 1].last, language)}</span>
      </p>
      {uncharted > 0 && <p className="muted small">{t.uncharted(uncharted)}</p>}
      <details className="small">
        <summary className="muted">{t.asTable}</summary>
        <table>
          <thead>
            <tr>
              <th>{t.period}</th>
              <th className="number">{t.allArticles}</th>
              <th className="number">{t.share}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ period, span, share }) => (
              <tr key={span}>
                <td>
                  {share === 0 ? (
                    span
                  ) : (
                    <button className="plain" onClick={() => onOpen(period)}>
                      {span}
                    </button>
                  )}
                </td>
                <td className="number">{formatCount(period.articles)}</td>
                <td className="number">{formatPercent(share)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </figure>
  );
}
