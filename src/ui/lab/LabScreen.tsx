import type { ReactNode } from "react";

export default function LabScreen(): ReactNode {
  return <div className="page" />;
}
