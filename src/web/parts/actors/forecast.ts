import { percent, shown } from "../../../rulebook/format.ts";
import { type Preview, previewAction } from "../../../rules/checks/preview.ts";
import type { Surroundings } from "../../../rules/surroundings.ts";
import { noteText } from "../../../table/log/log-text.ts";
import type { View } from "../../../table/visibility/view.ts";
import { safely } from "../context/safely.ts";
import type { FilledAction } from "./filled-action.ts";

export function previewOf(surroundings: Surroundings, { intent }: FilledAction): Preview | undefined {
  return safely(() => previewAction(surroundings, intent));
}

/** What the rules say before any die falls, such as the range band. */
export function remarksOf(preview: Preview | undefined, { actors }: View): string {
  const said = preview?.notes.filter(({ kind }) => kind === "say") ?? [];
  if (said.length === 0) return "";
  const names = Object.fromEntries(Object.entries(actors).map(([id, { name }]) => [id, name]));
  return said.map((note) => noteText(note, names)).join(" ");
}

/** The odds in a few words. */
export function oddsText(preview: Preview | undefined): string {
  const odds = preview?.odds;
  if (!odds) return "";
  if (odds === "unknown") return "chance unknown";
  return `${percent(odds.success)}${odds.goal === undefined ? "" : ` against ${shown(odds.goal)}`}`;
}
