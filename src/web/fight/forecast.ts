import type { Ground } from "../../rules/ground.ts";
import { type Preview, previewAction } from "../../rules/preview.ts";
import { noteText } from "../../table/log-text.ts";
import type { View } from "../../table/view.ts";
import { safely } from "../sheet/safely.ts";
import { percent, shown } from "../ui/format.ts";
import type { Plan } from "./plan.ts";

export function previewOf(ground: Ground, { intent }: Plan): Preview | undefined {
  return safely(() => previewAction(ground, intent));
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
