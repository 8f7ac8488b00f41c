import type { Destination } from "../../../authoring/import/destinations.ts";
import { importList, type NewEntry } from "../../../authoring/import/import-list.ts";
import { sameName } from "../../../formula/suggest.ts";
import { own } from "../../../game/document/data.ts";
import type { Problem } from "../../../game/document/problem.ts";
import { labelOf } from "../../../game/model/about.ts";
import type { Game } from "../../../game/model/game.ts";

/** One entry as it has been typed. */
export interface Form {
  /** By the key of a column. Several names are joined by semicolons, as in a spreadsheet's cell. */
  readonly cells: Readonly<Record<string, string>>;
  /** What each modifier adds, by what it changes. */
  readonly changes: ReadonlyMap<string, string>;
}

export const BLANK_FORM: Form = { cells: {}, changes: new Map() };

export function cellOf({ cells }: Form, key: string): string {
  return String(own(cells, key) ?? "");
}

/** A form is read as a spreadsheet of one row, so both take the same spellings and give the same errors. */
export function readForm(
  game: Game,
  to: Destination,
  form: Form,
): { entries: NewEntry[]; errors: Map<string, string>; notes: Map<string, string> } {
  const name = cellOf(form, "name").trim();
  const rows = [to.columns.map(({ label }) => label), to.columns.map(({ key }) => cellOf(form, key).trim())];
  const { entries, problems, notes } = importList(game, to, rows, { chosen: to.columns.map(({ key }) => key) });
  const byColumn = (found: readonly Problem[]): Map<string, string> =>
    new Map(
      found.map(({ message, at }) => [
        to.columns[(at?.column ?? 1) - 1]?.key ?? "name",
        message.charAt(0).toUpperCase() + message.slice(1),
      ]),
    );
  const errors = byColumn(problems);
  if (name === "") errors.set("name", `Give the ${to.one} a name.`);
  else if (to.names.some((known) => sameName(known, name)))
    errors.set("name", `${labelOf(to.one)} “${name}” is already in the game.`);
  const modifiers = [...form.changes].map(([change, add]) => ({ change, add: add.trim() || "0" }));
  const whole = entries.map(({ name, data }) => ({
    name,
    data: { ...data, ...(modifiers.length > 0 && { modifiers }) },
  }));
  return { entries: errors.size > 0 ? [] : whole, errors, notes: byColumn(notes) };
}
