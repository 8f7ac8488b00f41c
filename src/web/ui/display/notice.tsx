import type { ReactNode } from "react";
import { classes } from "../browser/classes.ts";

export type Tone = "plain" | "accent" | "good" | "bad" | "warn";

/** A boxed aside. A `bad` one is read out as it appears. */
export function Notice({ tone = "accent", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <div className={classes("notice", `tone-${tone}`)} role={tone === "bad" ? "alert" : undefined}>
      {children}
    </div>
  );
}

/** A word or two in small capitals, set beside something. */
export function Tag({ tone = "plain", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return <span className={classes("tag", `tone-${tone}`)}>{children}</span>;
}
