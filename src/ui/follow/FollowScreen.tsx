import type { ReactNode } from "react";

export default function FollowScreen(): ReactNode {
  return <div className="page" />;
}
