import { type Chronology, type Headings, toMarkdown } from "../../formats/write/chronology";
import { download, downloadCsv, downloadJson } from "../shared/download";
import { openSelection } from "../shared/selection";
import type { OpenStory } from "./useStory";

export async function summarise(corpus: string, open: OpenStory): Promise<void> {
  const story = await open.whole();
  await openSelection(corpus, "summary", { name: story.name, keys: story.members, story });
}

export type ExportFormat = "csv" | "json" | "markdown";

export async function exportStory(
  chronology: Chronology,
  format: ExportFormat,
  headings: Headings,
): Promise<void> {
  const name = Array.from(chronology.name).slice(0, 60).join("");
  if (format === "csv") await downloadCsv(name, chronology.articles);
  else if (format === "json") downloadJson(name, chronology);
  else
    download(`${name}.md`, new Blob([toMarkdown(chronology, headings)], { type: "text/markdown" }));
}
