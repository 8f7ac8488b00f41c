import type { Fold } from "../check/tree.ts";
import type { Subject, Value } from "../value.ts";
import { add } from "./arithmetic.ts";
import type { Frame, Run } from "./frame.ts";

/** Puts each subject of `list` in local `index`, and folds `each` over those that pass `where`. */
export function gather(fold: Fold, list: Value, frame: Frame, index: number, where: Run, each: Run): Value {
  let result: number | undefined;
  let best: Subject | null = null;
  for (const subject of (list ?? NOBODY) as readonly Subject[]) {
    frame.locals[index] = subject;
    if (!where(frame)) continue;
    if (fold === "first") return subject;
    const value = each(frame) as number;
    if (fold === "any") {
      if (value) return true;
    } else if (fold === "sum") {
      result = add(result ?? 0, value);
    } else if (result === undefined || (fold === "min" ? value < result : value > result)) {
      result = value;
      best = subject;
    }
  }
  if (fold === "any") return false;
  return fold === "first" || fold === "best" ? best : (result ?? 0);
}

const NOBODY: readonly Subject[] = [];
