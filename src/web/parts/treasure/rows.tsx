import type { ReactNode } from "react";
import { useState } from "react";
import type { Instance } from "../../../rules/state/instance.ts";
import { safely } from "../context/safely.ts";
import { summary } from "../sheet/fields/holdings.tsx";
import "./treasure.css";

/**
 * Every row that a list has had since it came on the screen. One that has gone keeps its place, so that a finger on
 * its way to it does not land on the next.
 */
export function useSteadyRows<Row>(
  rows: readonly (readonly [string, Row])[],
): { id: string; row: Row; isGone: boolean }[] {
  const [seen] = useState(new Map<string, Row>());
  const present = new Map(rows);
  for (const [id, row] of present) seen.set(id, row);
  return Array.from(seen, ([id, row]) => ({ id, row, isGone: !present.has(id) }));
}

/** A thing's numbers and description, under its name. */
export function About({ thing }: { thing: Instance | undefined }): ReactNode {
  return (
    <span className="hint treasure-about">
      {thing && safely(() => [summary(thing, true), thing.text].filter(Boolean).join(". "))}
    </span>
  );
}
