import type { ReactNode } from "react";
import { useStore } from "../browser/store.ts";
import { shield } from "./double-tap.ts";

/** Covers the place of the last tap, so that a second one opens no list and focuses no field that has come under it. */
export function TapShield(): ReactNode {
  const spot = useStore(shield);
  if (!spot) return null;
  const { x, y, reach } = spot;
  return <div className="tap-shield" style={{ left: x - reach, top: y - reach, padding: reach }} />;
}
