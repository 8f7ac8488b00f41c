import type { ReactNode } from "react";
import type { About } from "../../game/about.ts";
import { Tag } from "../ui/notice.tsx";

/** What the game says about a rule, and where the rule comes from. */
export function Rule({ about: { text, origin } }: { about: Pick<About, "text" | "origin"> }): ReactNode {
  if (!text) return null;
  return (
    <p className="hint">
      {text} {origin && <Tag>{origin}</Tag>}
    </p>
  );
}
