import type { ReactNode } from "react";
import { classes } from "../browser/classes.ts";
import type { Tone } from "./notice.tsx";

interface MeterProps {
  /** For screen readers. */
  readonly label: string;
  readonly value: number;
  readonly max: number;
  readonly tone?: Tone;
}

export function Meter({ label, value, max, tone = "accent" }: MeterProps): ReactNode {
  const share = max > 0 ? Math.min(1, Math.max(0, value / max)) : 0;
  return (
    <span className={classes("meter", `tone-${tone}`)}>
      <meter className="sr-only" aria-label={label} value={value} max={max} />
      <span style={{ width: `${share * 100}%` }} />
    </span>
  );
}
