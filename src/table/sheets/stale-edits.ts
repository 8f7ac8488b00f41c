import type { DataMap } from "../../game/document/data.ts";
import type { Vocabulary } from "../../game/model/sheet/vocabulary.ts";
import { changeText, sheetChanges } from "../log/sheet-changes.ts";
import type { CommandOf } from "../protocol/command.ts";
import { type Edit, isSame, patched, valueAt } from "../state/patch.ts";
import { mergeText } from "./merge-text.ts";

type Sent = CommandOf<"actor.edit">["edits"][number];

/**
 * Makes edits on a sheet that may have changed since their sender saw it. Two edits of one text are merged.
 * Two of any other value cannot be, so the later one is refused, and its sender hears of the earlier.
 */
export function withEdits(vocabulary: Vocabulary, sheet: DataMap, edits: readonly Sent[]): DataMap | string {
  const fitted: Edit[] = [];
  for (const { path, value, from } of edits) {
    const [began, now] = [from ?? undefined, valueAt(sheet, path)];
    if (from === undefined || isSame(began ?? "", now ?? "") || isSame(value, now)) {
      fitted.push({ path, value });
      continue;
    }
    const [change] = sheetChanges(vocabulary, patched(sheet, [{ path, value: began }]), sheet);
    const type = change?.field?.type;
    const isFreeText = type ? type.kind === "text" && !type.choices && path.at(-1) !== "name" : path.at(-1) === "text";
    const [base = "", first = "", second = ""] = [began, now, value];
    if (isFreeText && typeof base === "string" && typeof first === "string" && typeof second === "string") {
      fitted.push({ path, value: mergeText(base, first, second) });
    } else if (change) {
      return `Your change was not made, since someone else's came first: ${changeText(change, vocabulary)}.`;
    }
  }
  return patched(sheet, fitted);
}
