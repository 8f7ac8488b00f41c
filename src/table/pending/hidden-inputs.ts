import type { Term } from "../../formula/explain/term.ts";
import { GM_OWNED } from "../state/journal-entry.ts";

/** Some notes or terms, in which each number that a call's hidden inputs gave is marked as the GM's. */
export function withHiddenInputs<Part>(part: Part, labels: readonly string[]): Part {
  if (labels.length === 0 || typeof part !== "object" || part === null) return part;
  if (Array.isArray(part)) return part.map((each) => withHiddenInputs(each, labels)) as Part;
  const { owner, label = "" } = part as Partial<Term>;
  if ("value" in part && owner === undefined && labels.includes(label)) return { ...part, owner: GM_OWNED };
  const marked = Object.entries(part).map(([key, each]) => [
    key,
    // A goal may give a hidden input away without naming it.
    key === "goal" && each ? { ...each, owner: GM_OWNED } : withHiddenInputs(each, labels),
  ]);
  return Object.fromEntries(marked) as Part;
}
