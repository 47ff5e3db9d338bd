import type { ReactNode } from "react";
import type { ReadOptions } from "../../formats/reading";
import type { ImportedFile } from "../../ingest/pipeline";

type Props = {
  files: ImportedFile[];
  onCorrect: (file: ImportedFile, options: ReadOptions) => void;
  busy: boolean;
};

export function ImportReport({ files }: Props): ReactNode {
  return files.map(({ number, report }) => <p key={number}>{report.name}</p>);
}
