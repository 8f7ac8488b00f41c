import { review } from "../../character/review.ts";
import { renderValue } from "../../formula/explain/render.ts";
import { shown } from "../../formula/explain/trace.ts";
import { type DataMap, isMap } from "../../game/document/data.ts";
import type { Doc } from "../../game/document/doc.ts";
import { DocCursor } from "../../game/document/doc-cursor.ts";
import { type Checked, Problems } from "../../game/document/problem.ts";
import type { OptionValues } from "../../game/load/game.ts";
import type { InSteps } from "../../game/load/in-steps.ts";
import { labelOf } from "../../game/model/about.ts";
import type { Game } from "../../game/model/game.ts";
import type { Attempt } from "../../rules/checks/check.ts";
import { previewCheck } from "../../rules/checks/preview.ts";
import { labelFor } from "../../rules/notes/working.ts";
import type { Actor } from "../../rules/state/actor.ts";
import { loadActor } from "../../rules/state/load.ts";
import type { Rules } from "../state/state.ts";
import { gameOf, isRuleFault, readRules } from "./rules.ts";

/** What a change of rules does to one character. */
export interface Impact {
  readonly values: readonly { readonly label: string; readonly from: string; readonly to: string }[];
  /** Chances of success with everything left at its default. Rolls that change alike are listed together. */
  readonly chances: readonly { readonly rolls: readonly string[]; readonly from: number; readonly to: number }[];
  /** Stored data that the new rules have no place for. It is kept, and counts again if they change back. */
  readonly setAside: readonly string[];
  /** What would newly be wrong with the sheet. */
  readonly problems: readonly string[];
}

/** Without new options, those chosen so far carry over, as far as the new version still has them. */
export function changedRules(
  rules: Rules,
  doc: Doc = gameOf(rules).doc,
  options?: OptionValues,
): InSteps<Checked<Rules>> {
  const offered = new DocCursor(doc, new Problems()).get("options");
  const kept = Object.entries(rules.options).filter(([name]) => offered.get(name).present);
  return readRules(doc, options ?? Object.fromEntries(kept));
}

export function optionChanges(before: Game, after: Game): string[] {
  return after.options.flatMap(({ key, label, value, choices }) => {
    const old = before.options.find((option) => option.key === key);
    if (!old || old.value === value) return [];
    return `${label}: ${choices.find((choice) => choice.key === value)?.text ?? renderValue(value)}`;
  });
}

export function impactOn(data: DataMap, before: Game, after: Game): Impact {
  try {
    const [old, next] = [loadActor(before, "", data), loadActor(after, "", data)];
    const [was, now] = [valuesOf(old), valuesOf(next)];
    const values = [...now].flatMap(([key, { label, value: to }]) => {
      const from = was.get(key)?.value;
      return from === undefined || from === to ? [] : { label, from, to };
    });
    return {
      values,
      chances: changedChances(chancesOf(old), chancesOf(next)),
      setAside: gained(unfit(old), unfit(next)),
      problems: gained(problemsOf(old), problemsOf(next)),
    };
  } catch (error) {
    if (isRuleFault(error)) return { values: [], chances: [], setAside: [], problems: [error.message] };
    throw error;
  }
}

function valuesOf({ everything }: Actor): Map<string, { label: string; value: string }> {
  return new Map(
    everything.flatMap((instance) =>
      instance.entityType.fields
        .filter(({ hidden, kind, holds }) => !hidden && !holds && kind !== "inner")
        .map((field) => {
          const value = renderValue(shown(instance.get(field)));
          return [`${instance.path}/${field.key}`, { label: labelFor(instance, field), value }] as const;
        }),
    ),
  );
}

/** Each check by its label, or once for each entry of the group that it asks for first. */
function chancesOf(actor: Actor): Map<string, number> {
  const { checks, roles } = actor.game;
  const chances = new Map<string, number>();
  for (const check of checks.filter(({ hidden }) => !hidden)) {
    const group = check.inputs[0]?.of;
    const things = group?.kind === "group" ? actor.all(group).filter(({ entry }) => !entry?.hidden) : [undefined];
    for (const instance of things) {
      const chance = chanceOf({ check, actor, inputs: [instance] });
      const name =
        instance && check !== roles.check ? `${instance.name} (${check.label})` : (instance?.name ?? check.label);
      if (chance !== undefined) chances.set(name, chance);
    }
  }
  return chances;
}

function chanceOf(attempt: Attempt): number | undefined {
  try {
    const { odds } = previewCheck(attempt);
    return odds === "unknown" ? undefined : odds?.success;
  } catch (error) {
    // A check that is too costly to solve should not hide the rest of the preview.
    if (isRuleFault(error)) return undefined;
    throw error;
  }
}

/** The fewest rolls first, since a change to one skill says more than one to all of them. */
function changedChances(was: ReadonlyMap<string, number>, now: ReadonlyMap<string, number>): Impact["chances"] {
  const alike = new Map<string, { rolls: string[]; from: number; to: number }>();
  for (const [roll, to] of now) {
    const from = was.get(roll) ?? to;
    if (Math.abs(from - to) < 1e-9) continue;
    const key = `${from.toFixed(9)} ${to.toFixed(9)}`;
    const change = alike.get(key) ?? { rolls: [], from, to };
    change.rolls.push(roll);
    alike.set(key, change);
  }
  return [...alike.values()].sort((a, b) => a.rolls.length - b.rolls.length);
}

/** Stored data with no field, and held things whose entry the game does not list. */
function unfit(actor: Actor): string[] {
  const { vocabulary } = actor.game;
  return actor.everything.flatMap((instance) => {
    const stray = Object.entries(instance.extra).flatMap(([key, data]) => {
      if (instance === actor) return vocabulary.entityType(key) && isMap(data) ? Object.keys(data) : labelOf(key);
      return `${instance.name} ${key.replaceAll("_", " ")}`;
    });
    return instance === actor || instance.entry ? stray : [instance.name, ...stray];
  });
}

function problemsOf(actor: Actor): string[] {
  return review(actor).problems.map(({ message }) => message);
}

function gained(before: readonly string[], after: readonly string[]): string[] {
  return after.filter((each) => !before.includes(each));
}
