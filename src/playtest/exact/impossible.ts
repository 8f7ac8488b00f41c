// Rolls that many legal characters can never make, or never fail.

import { renderValue } from "../../formula/explain/render.ts";
import { shown as traced } from "../../formula/explain/trace.ts";
import { either } from "../../formula/suggest.ts";
import { docOf } from "../../game/document/doc.ts";
import { extend } from "../../game/document/merge.ts";
import { buildGame } from "../../game/load/game.ts";
import { targetPath } from "../../game/load/sheet/targets.ts";
import type { Check } from "../../game/model/play/check.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import { shareOf } from "../../lab/report/interval.ts";
import { LAB_LIMITS } from "../../lab/run/trial.ts";
import { percent, shown } from "../../rulebook/format.ts";
import { labelFor } from "../../rules/notes/working.ts";
import { loadActor } from "../../rules/state/load.ts";
import { Audit } from "../audit.ts";
import type { Bar, Examined, Flaw } from "../finding.ts";
import type { Dial } from "../search/dials.ts";
import { dialsOf, sampleOf } from "../search/dials.ts";
import { choicesIn, ownStep } from "../search/formulas.ts";
import { casesOf, ENDS, type End, MOST_COMBINATIONS, type Solved, solveCase } from "../search/roll-cases.ts";
import { attacksWith, isSelfContained, type Roll, rollsOf } from "../search/rolls.ts";
import { orSkip, SearchLimit } from "../search/search-limit.ts";
import { allOf, shareText } from "../words.ts";

/** The share of characters from which they count as many. */
const MANY = 0.25;
/** How many rolls may be solved for one check. */
const MOST_ROLLS = 6_000;
export function findImpossible(audit: Audit): Examined {
  const { game, subject } = audit;
  const skipped: string[] = [];
  // A success that has to be paid for after the dice is not a sure thing.
  const choosy = game.checks.filter((check) => choicesIn(ownStep(check)).length > 0);
  const changes = docOf({ checks: Object.fromEntries(choosy.map(({ key }) => [key, { choices: "removed" }])) });
  const bare = choosy.length > 0 ? buildGame(extend(game.doc, changes), subject.options) : undefined;
  const flaws = orSkip("Rolls that cannot be made", skipped, () =>
    bare?.ok
      ? [
          ...examine(audit, ENDS.slice(0, 1), skipped),
          ...examine(new Audit(bare.value, subject, audit.made), ENDS.slice(1), []),
        ]
      : examine(audit, ENDS, skipped),
  );
  return { flaws, skipped };
}

function examine(audit: Audit, ends: readonly End[], skipped: string[]): Flaw[] {
  const { game } = audit;
  const actor = loadActor(game, "", {});
  const whole = new SearchLimit(Infinity);
  const dials = game.checks.length > 0 ? dialsOf(audit, actor) : [];
  return game.checks.flatMap((check) => {
    const what = `The odds of the check “${check.label}”`;
    return orSkip(what, skipped, () => {
      const limit = whole.part(MOST_ROLLS);
      const rolls = isSelfContained(check) ? rollsOf(check, actor) : attacksWith(audit, check, actor);
      const kinds = casesOf(rolls, dials).map((cases) => cases.map((each) => solveCase(each, dials, limit)));
      const open = kinds
        .flatMap((cases) => cases.flatMap((solved) => solved.dials))
        .find(({ source }) => source === "open");
      if (rolls.length === 0) skipped.push(`${what}: they hang on a number that is known only in play.`);
      if (!open) return ends.flatMap((end) => worstOf(audit, kinds, end));
      const name = labelFor(open.instance, open.fields[0] as Field);
      skipped.push(`${what}: nothing says how low or high “${name}” can be. Give it a min and a max.`);
      return [];
    });
  });
}

function worstOf(audit: Audit, kinds: readonly Solved[][], end: End): Flaw[] {
  const shareIn = ({ cells }: Solved): number =>
    cells.reduce((sum, cell) => sum + (end.holds(cell.chance) ? cell.share : 0), 0);
  const total = (cases: readonly Solved[], of: (each: Solved) => number): number =>
    cases.reduce((sum, each) => sum + of(each), 0);
  const harm = (each: Solved): number => each.weight * shareIn(each);
  const common = kinds.filter((cases) => total(cases, harm) / total(cases, ({ weight }) => weight) >= MANY - 1e-9);
  const [worst] = common.flat().sort((a, b) => harm(b) - harm(a));
  if (!worst) return [];

  const { roll, bought, dials, cells } = worst;
  const share = Math.min(1, shareIn(worst));
  const state =
    bought?.dial.fields.map((field, index) => [field, traced(bought.stop.values[index] ?? null)] as const) ?? [];
  const parts = [
    ...(kinds.length > 1 && common.length === 1 && roll.entry ? [roll.entry.name] : []),
    ...state.map(([field, value]) => `${field.label.toLowerCase()} ${shown(value)}`),
  ];
  const subject = `The check “${roll.check.label}”${parts.length > 0 ? `, with ${allOf(parts)},` : ""}`;
  const [dial, second] = dials;
  const isScale =
    dial && !second && dial.fields.length === 1 && dial.fields[0]?.type.kind === "number" && !worst.isSampled;
  const scores = isScale ? cells.map(({ stops, chance }) => ({ score: stops[0]?.values[0] as number, chance })) : [];
  const which = isScale && share < 1 - 1e-9 ? `: ${scoresText(dial, roll, scores, end.holds)}` : "";
  const text = `${subject} can never ${end.verb}${roll.setting} for ${whoText(audit, worst, share)}${which}.`;

  const axis = isScale
    ? [
        `${targetPath({ field: dial.fields[0] as Field, entry: dial.instance.name })}=${valuesText(scores.map(({ score }) => score))}`,
      ]
    : [];
  const input = roll.check.inputs.find(({ of }) => of && of === roll.entry?.entityType);
  const fixed = input
    ? [
        `${input.key}=${roll.entry?.name}`,
        ...state.map(([field, value]) => `${input.key}.${field.key}=${renderValue(value)}`),
      ]
    : [];
  const isTabled = isScale && scores.length > 1 && isSelfContained(roll.check as Check);
  return [
    {
      kind: "impossible",
      subjects: [roll.check.key],
      text,
      size: end.verb === "succeed" ? share : share * 0.8,
      place: audit.place("checks", roll.check.key, "success"),
      chart: isScale
        ? { title: `The chance of success, by ${dialName(dial, roll)}`, bars: barsOf(scores, end.holds) }
        : undefined,
      command: isTabled
        ? audit.command("odds-table", audit.subject.name, roll.check.key, ...fixed, ...axis)
        : audit.again("impossible"),
    },
  ];
}

/** As an odds table takes them. */
function valuesText(all: readonly number[]): string {
  const values = [...new Set(all)].slice(0, LAB_LIMITS.steps);
  const [first = 0] = values;
  return values.every((value, index) => value === first + index) ? `${first}..${values.at(-1)}` : values.join();
}

function whoText(audit: Audit, { dials, isSampled }: Solved, share: number): string {
  if (share > 1 - 1e-9 && !isSampled && dials.every(({ source }) => source !== "sampled"))
    return "100% of new characters";
  const tried = dials.some(({ source }) => source === "sampled")
    ? sampleOf(audit).length
    : isSampled
      ? MOST_COMBINATIONS
      : 0;
  if (tried > 0) return `${shareText(shareOf(share * tried, tried))} of legal characters`;
  return `${percent(share)} of ${dials.every(({ source }) => source === "rolled") ? "rolled" : "legal"} scores`;
}

/** An entry that the roll's own entry led to stands for any of its group. */
function dialName({ instance, fields }: Dial, { entry }: Roll): string {
  const field = fields[0] as Field;
  return entry && instance !== instance.owner
    ? `${instance.entityType.one} ${field.label.toLowerCase()}`
    : labelFor(instance, field);
}

type Scored = { readonly score: number; readonly chance: readonly [number, number] };

function scoresText(
  dial: Dial,
  roll: Roll,
  all: readonly Scored[],
  holds: (chance: readonly number[]) => boolean,
): string {
  const scores = all.filter(({ chance }) => holds(chance)).map(({ score }) => score);
  const [low = 0, high = 0] = [scores[0], scores.at(-1)];
  const isRun = all.filter(({ score }) => score >= low && score <= high).length === scores.length && scores.length > 1;
  const run =
    low === all[0]?.score
      ? `${shown(high)} or less`
      : high === all.at(-1)?.score
        ? `${shown(low)} or more`
        : `${shown(low)} to ${shown(high)}`;
  return `${dialName(dial, roll)} ${isRun ? run : either([...new Set(scores)].slice(0, 8).map(shown))}`;
}

/** Neighbors with the same chance share a bar. */
function barsOf(scores: readonly Scored[], holds: (chance: readonly number[]) => boolean): Bar[] {
  const starts = scores.filter(({ chance }, index) => chance[0] !== scores[index - 1]?.chance[0]);
  const every = Math.ceil(starts.length / 16);
  return starts
    .map(({ score, chance }, index) => {
      const last =
        scores[(starts[index + 1] ? scores.indexOf(starts[index + 1] as Scored) : scores.length) - 1]?.score ?? score;
      const label = last === score ? shown(score) : `${shown(score)} to ${shown(last)}`;
      return { label, value: chance[0], text: percent(chance[0]), isMarked: holds(chance) };
    })
    .filter((_, index) => index % every === 0);
}
