import type { ReactNode } from "react";

export default function TopicsScreen(): ReactNode {
  return <div className="page" />;
}
