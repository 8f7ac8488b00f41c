import { review } from "../character/review.ts";
import { renderValue } from "../formula/render.ts";
import { shown } from "../formula/trace.ts";
import { labelOf } from "../game/about.ts";
import { type DataMap, isMap } from "../game/data.ts";
import type { Doc } from "../game/doc.ts";
import type { Game, OptionValues } from "../game/game.ts";
import { Part } from "../game/part.ts";
import { type Checked, Problems } from "../game/problem.ts";
import type { Actor } from "../rules/actor.ts";
import type { Attempt } from "../rules/check.ts";
import { loadActor } from "../rules/load.ts";
import { previewCheck } from "../rules/preview.ts";
import { labelFor } from "../rules/working.ts";
import { gameOf, isRuleFault, readRules } from "./rules.ts";
import type { Rules } from "./state.ts";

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
export function changedRules(rules: Rules, doc: Doc = gameOf(rules).doc, options?: OptionValues): Checked<Rules> {
  const offered = new Part(doc, new Problems()).get("options");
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
    everything.flatMap((thing) =>
      thing.shape.fields
        .filter(({ hidden, kind, holds }) => !hidden && !holds && kind !== "inner")
        .map((field) => {
          const value = renderValue(shown(thing.get(field)));
          return [`${thing.path}/${field.key}`, { label: labelFor(thing, field), value }] as const;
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
    for (const thing of things) {
      const chance = chanceOf({ check, actor, inputs: [thing] });
      const name = thing && check !== roles.check ? `${thing.name} (${check.label})` : (thing?.name ?? check.label);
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
  return actor.everything.flatMap((thing) => {
    const stray = Object.entries(thing.extra).flatMap(([key, data]) => {
      if (thing === actor) return vocabulary.shape(key) && isMap(data) ? Object.keys(data) : labelOf(key);
      return `${thing.name} ${key.replaceAll("_", " ")}`;
    });
    return thing === actor || thing.entry ? stray : [thing.name, ...stray];
  });
}

function problemsOf(actor: Actor): string[] {
  return review(actor).problems.map(({ message }) => message);
}

function gained(before: readonly string[], after: readonly string[]): string[] {
  return after.filter((each) => !before.includes(each));
}
