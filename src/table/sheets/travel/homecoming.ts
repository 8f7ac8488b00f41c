import { review } from "../../../character/review.ts";
import type { DataMap } from "../../../game/document/data.ts";
import type { Game } from "../../../game/model/game.ts";
import { loadActor } from "../../../rules/state/load.ts";
import { saveActor } from "../../../rules/state/save.ts";
import { changeText, sheetChanges, withoutFirstHistory } from "../../log/sheet-changes.ts";
import type { Merged } from "./merge-sheets.ts";
import { mergeSheets } from "./merge-sheets.ts";
import type { Homecoming } from "./passport.ts";

export interface HomecomingReport extends Merged {
  /** Each difference from the table's sheet, in words. */
  readonly changes: readonly string[];
  /** What the rules have against the result, and did not have against the table's sheet. */
  readonly problems: readonly string[];
}

/** What accepting a copy would make of the sheet as it is now. */
export function reportOn(
  game: Game,
  here: DataMap,
  { base, data }: Pick<Homecoming, "base" | "data">,
): HomecomingReport {
  const merged = mergeSheets(game, base, here, data);
  const [before, after] = [loadActor(game, "", here), loadActor(game, "", merged.data)];
  const known = new Set(review(before).problems.map(({ message }) => message));
  const told = withoutFirstHistory(sheetChanges(game.vocabulary, saveActor(before), merged.data));
  // A number that was never stored would read as new, with nothing to compare it to.
  const changes = told.map((change) => {
    const { field, path } = change;
    const holder = before.everything.find((it) => it.path === path.slice(0, -1).join("/"));
    const isUnstored = change.before === undefined && field?.type.kind === "number";
    return changeText(
      isUnstored && holder ? { ...change, before: holder.base(field.index) as number } : change,
      game.vocabulary,
    );
  });
  const problems = review(after).problems.flatMap(({ message }) => (known.has(message) ? [] : message));
  return { ...merged, changes, problems };
}
