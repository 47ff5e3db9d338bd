import type { ReactNode } from "react";
import type { Glimpse } from "../../core/topics/lda/topics";
import { formatCount } from "../shared/format";
import { useMessages } from "../shared/language";
import { messages } from "./messages";
import { Words } from "./ThemeList";

/** LDA as it runs: how well it predicts, and its topics so far. */
export function LiveTopics({ glimpses }: { glimpses: Glimpse[] }): ReactNode {
  const t = useMessages(messages);
  const curve = glimpses.flatMap(({ done, perplexity }) =>
    perplexity ? { done, perplexity } : [],
  );
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls by keyboard
    <section className="live-topics stack" aria-label={t.soFar} tabIndex={0}>
      {curve.length > 0 && <Likelihood curve={curve} />}
      <h2>{t.soFar}</h2>
      <ul>
        {glimpses[glimpses.length - 1].words.map((words, topic) => (
          <li key={topic} className="panel">
            <Words words={words.slice(0, 8)} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Likelihood({ curve }: { curve: { done: number; perplexity: number }[] }): ReactNode {
  const t = useMessages(messages);
  const likelihoods = curve.map(({ perplexity }) => -Math.log(perplexity));
  const low = Math.min(...likelihoods);
  const height = Math.max(...likelihoods) - low || 1;
  const points = curve.map(({ done }, i) => [
    100 * done,
    95 - (90 * (likelihoods[i] - low)) / height,
  ]);
  const { perplexity } = curve[curve.length - 1];
  return (
    <figure>
      <figcaption>
        {t.likelihood(
          likelihoods[0].toFixed(3),
          (-Math.log(perplexity)).toFixed(3),
          formatCount(Math.round(perplexity)),
        )}
      </figcaption>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
        <polyline points={points.join(" ")} />
      </svg>
    </figure>
  );
}
