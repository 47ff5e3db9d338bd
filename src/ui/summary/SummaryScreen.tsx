import type { ReactNode } from "react";

export default function SummaryScreen(): ReactNode {
  return <div className="page" />;
}
