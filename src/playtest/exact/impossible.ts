// Rolls that many legal characters can never make, or never fail.

import { holdingFields, wares } from "../../character/gear.ts";
import { stateOf } from "../../character/points/purchase.ts";
import { isWeapon } from "../../character/random/outfit.ts";
import { seededDice } from "../../formula/dice/dice.ts";
import { renderValue } from "../../formula/explain/render.ts";
import { shown as traced } from "../../formula/explain/trace.ts";
import { either, nameKey } from "../../formula/suggest.ts";
import type { Value } from "../../formula/value.ts";
import { docOf } from "../../game/document/doc.ts";
import { extend } from "../../game/document/merge.ts";
import { buildGame } from "../../game/load/game.ts";
import { targetPath } from "../../game/load/sheet/targets.ts";
import type { Check, CheckRule } from "../../game/model/play/check.ts";
import { allSteps } from "../../game/model/play/step.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import { shareOf } from "../../lab/report/interval.ts";
import { LAB_LIMITS } from "../../lab/run/trial.ts";
import { percent, shown } from "../../rulebook/format.ts";
import { checkPrompts } from "../../rules/checks/check.ts";
import type { InputPrompt } from "../../rules/checks/inputs.ts";
import type { Preview } from "../../rules/checks/preview.ts";
import { previewAction, previewCheck } from "../../rules/checks/preview.ts";
import { labelFor } from "../../rules/notes/working.ts";
import type { Actor } from "../../rules/state/actor.ts";
import type { Instance } from "../../rules/state/instance.ts";
import { loadActor } from "../../rules/state/load.ts";
import { peace } from "../../rules/surroundings.ts";
import { Audit } from "../audit.ts";
import type { Bar, Examined, Flaw } from "../finding.ts";
import type { Dial, DialStop } from "../search/dials.ts";
import { dialsOf, sampleOf, turn, turnToLevel } from "../search/dials.ts";
import { choicesIn, formulasIn, namesSpelled, nodesOf, ownStep } from "../search/formulas.ts";
import { isModifier, scriptOf } from "../search/reckon-steps.ts";
import { orSkip, SearchLimit } from "../search/search-limit.ts";
import { allOf, shareText } from "../words.ts";

/** The share of characters from which they count as many. */
const MANY = 0.25;
/** How many rolls may be solved for one check, and for one case of it. */
const MOST_ROLLS = 6_000;
const MOST_COMBINATIONS = 700;
const LEVELS = [0, 0.5, 1];

/** A roll that the actor can be asked to make. */
interface Roll {
  readonly check: CheckRule;
  /** The entry that it is made with, if one is picked. */
  readonly entry: Instance | undefined;
  /** How it is made, in words. */
  readonly setting: string;
  /** The least and the greatest chance that the roller's own choices allow. */
  chance(): readonly [least: number, most: number] | undefined;
}

/** One roll, for those who have bought the same for its entry. */
interface Case {
  readonly roll: Roll;
  readonly bought: { readonly dial: Dial; readonly stop: DialStop } | undefined;
  /** Its share of the check's cases, counting those of like entries. */
  weight: number;
}

interface Solved extends Case {
  /** The dials that make a difference. */
  readonly dials: readonly Dial[];
  readonly cells: readonly {
    readonly stops: readonly DialStop[];
    readonly share: number;
    readonly chance: readonly [number, number];
  }[];
  /** It was tried on a sample of their combinations. */
  readonly isSampled: boolean;
}

const ENDS = [
  { verb: "succeed", holds: ([, most]: readonly number[]): boolean => most === 0 },
  { verb: "fail", holds: ([least = 0]: readonly number[]): boolean => least > 1 - 1e-12 },
];

type End = (typeof ENDS)[number];

export function findImpossible(audit: Audit): Examined {
  const { game, subject } = audit;
  const skipped: string[] = [];
  // A success that has to be paid for after the dice is not a sure thing.
  const choosy = game.checks.filter((check) => choicesIn(ownStep(check)).length > 0);
  const changes = docOf({ checks: Object.fromEntries(choosy.map(({ key }) => [key, { choices: "removed" }])) });
  const bare = choosy.length > 0 ? buildGame(extend(game.doc, changes), subject.options) : undefined;
  const flaws = orSkip("Rolls that cannot be made", skipped, () =>
    bare?.ok
      ? [...examine(audit, ENDS.slice(0, 1), skipped), ...examine(new Audit(bare.value, subject), ENDS.slice(1), [])]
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
      const kinds = casesOf(rolls, dials).map((cases) => cases.map((each) => solve(each, dials, limit)));
      const isOpen = kinds.flat().some((solved) => solved.dials.some(({ source }) => source === "open"));
      if (rolls.length === 0 || isOpen) skipped.push(`${what}: they hang on a number that is known only in play.`);
      return isOpen ? [] : ends.flatMap((end) => worstOf(audit, kinds, end));
    });
  });
}

/** Whether its defaults make a real roll. A target with no default, or a skill that is typed in, is known only in play. */
function isSelfContained(check: Check): boolean {
  const open = check.inputs.filter(
    ({ type, cursor, presets }) => type.kind === "number" && !cursor.get("default").present && presets.length === 0,
  );
  const needsOthers = check.inputs.some(({ relation, of, optional }) => !optional && (relation || of?.kind === "list"));
  const isPassed = check.hidden && check.inputs.length > 0;
  return (
    !check.sheet &&
    !needsOthers &&
    !isPassed &&
    open.every((input) => isModifier(input, scriptOf(check)) || input.max !== undefined)
  );
}

function rollsOf(check: Check, actor: Actor): Roll[] {
  const slot = check.inputs.findIndex(({ of }) => of?.kind === "group");
  const prompts = checkPrompts({ check, actor, inputs: [] });
  const entries = prompts.find(({ input }) => input === check.inputs[slot])?.choices ?? [undefined];
  const setting = prompts
    .filter(({ input, value }) => input.gm && typeof value === "number" && value !== 0)
    .map(({ input, value }) => `${input.label.toLowerCase()} ${shown(value as number)}`);
  return entries.map((entry) => ({
    check,
    entry,
    setting: setting.length > 0 ? ` at its usual ${allOf(setting)}` : "",
    chance() {
      const inputs = check.inputs.map((_, index) => (index === slot ? entry : undefined));
      const plain = successOf(previewCheck({ check, actor, inputs, force: true }));
      if (plain !== 0) return plain === undefined ? undefined : [plain, plain];
      const asked = checkPrompts({ check, actor, inputs });
      const keen = check.inputs.map((input, index) => utmost(asked.find((it) => it.input === input)) ?? inputs[index]);
      const isSame = keen.every((value, index) => value === inputs[index]);
      return [0, isSame ? 0 : (successOf(previewCheck({ check, actor, inputs: keen, force: true })) ?? 0)];
    },
  }));
}

/** The most that a player can put into an input, such as points to spend or a push. */
function utmost(prompt: InputPrompt | undefined): Value | undefined {
  if (!prompt || prompt.input.gm || prompt.input.cursor.get("default").present) return undefined;
  return prompt.input.type.kind === "flag" ? true : prompt.max;
}

/** For a check that gets its numbers from an attack: that attack with the first weapon, against the game's own cast. */
function attacksWith(audit: Audit, check: Check, actor: Actor): Roll[] {
  const { game } = audit;
  const action = game.roles.attacks.find(
    ({ routine }) => allSteps(routine.steps).find((step) => step.kind === "check")?.rule.key === check.key,
  );
  const offer = actor.offers.find((each) => each.action === action);
  if (!action?.target || !offer) return [];
  const cast = [...game.characters, ...game.creatures].slice(0, 3).map(({ data }) => data);
  const targets = (cast.length > 0 ? cast : audit.characters(3)).map((data) => loadActor(game, "target", data));
  const weapon = [...actor.everything, ...holdingFields(actor).flatMap((field) => wares(actor, field))].find(
    (thing) => thing.entityType.kind === "list" && isWeapon(thing),
  );
  const chance = (): [number, number] | undefined => {
    const all = targets.map((target) => {
      const inputs = action.inputs.map((input) =>
        input === action.target ? target : input.of && input.of === weapon?.entityType ? weapon : undefined,
      );
      return successOf(previewAction(peace([actor, target]), { offer, inputs, distance: 1, force: true }));
    });
    const known = all.filter((each) => each !== undefined);
    return known.length > 0 ? [Math.min(...known), Math.max(...known)] : undefined;
  };
  return [
    {
      check,
      entry: undefined,
      setting: ` in “${action.label}” against ${cast.length > 0 ? allOf(targets.map(({ name }) => name)) : "other legal characters"}`,
      chance,
    },
  ];
}

function successOf({ odds }: Preview): number | undefined {
  return typeof odds === "object" ? odds.success : undefined;
}

/** The cases of each kind of entry. Entries that differ only in name are solved once. */
function casesOf(rolls: readonly Roll[], dials: readonly Dial[]): Case[][] {
  const kinds = new Map<string, Map<string, Case>>();
  const named = namesSpelled(nodesOf(formulasIn((rolls[0]?.check as Check | undefined)?.plain)));
  for (const roll of rolls) {
    const { entry } = roll;
    const dial = dials.find(({ instance, source }) => instance === entry && source === "sampled");
    const own =
      entry?.entityType.fields.filter(
        ({ kind, of, index }) => kind === "field" && !of && index > 0 && !dial?.fields.some((it) => it.index === index),
      ) ?? [];
    const kind = entry ? `${named.has(nameKey(entry.name)) ? entry.name : ""} ${stateOf(entry, own)}` : "";
    const cases = kinds.get(kind) ?? new Map<string, Case>();
    kinds.set(kind, cases);
    for (const stop of dial?.stops ?? [undefined]) {
      const key = String(stop?.values);
      const known = cases.get(key) ?? { roll, bought: dial && stop && { dial, stop }, weight: 0 };
      known.weight += stop?.share ?? 1;
      cases.set(key, known);
    }
  }
  return [...kinds.values()].map((cases) => [...cases.values()]);
}

function solve(each: Case, all: readonly Dial[], limit: SearchLimit): Solved {
  const { roll, bought } = each;
  const others = all.filter((dial) => dial !== bought?.dial);
  const chance = (): readonly [number, number] => {
    limit.spend();
    return roll.chance() ?? [0.5, 0.5];
  };
  const setAll = (level: number): readonly [number, number] => {
    for (const dial of others) turnToLevel(dial, level);
    if (bought) turn(bought.dial, bought.stop);
    return chance();
  };
  const plain = LEVELS.map(setAll);
  const hasChoices = others.some(({ stops }) => typeof stops[0]?.values[0] !== "number" && stops.length > 1);
  if (!plain.some((pair) => ENDS.some(({ holds }) => holds(pair))) && (!hasChoices || others.length > 20))
    return { ...each, dials: [], cells: [], isSampled: false };

  const found = new Set<Dial>();
  for (const level of LEVELS) {
    const before = setAll(level).join();
    for (const dial of changersAmong(others, level, () => chance().join() !== before)) found.add(dial);
  }
  const dials = others.filter((dial) => found.has(dial));
  const isSampled = dials.reduce((ways, { stops }) => ways * stops.length, 1) > MOST_COMBINATIONS;
  setAll(0.5);
  const cells = (isSampled ? someCombinations(dials) : allCombinations(dials)).map(({ stops, share }) => {
    for (const [index, dial] of dials.entries()) turn(dial, stops[index] as DialStop);
    return { stops, share, chance: chance() };
  });
  return { ...each, dials, cells, isSampled };
}

/** The dials that change something when turned from `level`. They are tried by halves, as most change nothing. */
function changersAmong(dials: readonly Dial[], level: number, hasChanged: () => boolean): Dial[] {
  const matters = [0, 1, 0.25, 0.75].slice(0, dials.length > 1 ? 4 : 2).some((other) => {
    // Turning every second dial the other way keeps two that cancel out from hiding each other.
    const isMixed = other !== 0 && other !== 1;
    if (other === level) return false;
    for (const [index, dial] of dials.entries()) turnToLevel(dial, isMixed ? (index + Math.round(other)) % 2 : other);
    const isChanged = hasChanged();
    for (const dial of dials) turnToLevel(dial, level);
    return isChanged;
  });
  if (!matters || dials.length < 2) return matters ? [...dials] : [];
  const half = Math.ceil(dials.length / 2);
  return [dials.slice(0, half), dials.slice(half)].flatMap((part) => changersAmong(part, level, hasChanged));
}

type Combination = { readonly stops: readonly DialStop[]; readonly share: number };

function allCombinations(dials: readonly Dial[]): Combination[] {
  return dials.reduce(
    (all: Combination[], dial) =>
      all.flatMap(({ stops, share }) =>
        dial.stops.map((stop) => ({ stops: [...stops, stop], share: share * stop.share })),
      ),
    [{ stops: [], share: 1 }],
  );
}

function someCombinations(dials: readonly Dial[]): Combination[] {
  const dice = seededDice(1);
  const draw = ({ stops }: Dial): DialStop => {
    let left = dice.draw(1e6) / 1e6;
    for (const stop of stops) {
      left -= stop.share;
      if (left <= 0) return stop;
    }
    return stops[0] as DialStop;
  };
  return Array.from({ length: MOST_COMBINATIONS }, () => ({ stops: dials.map(draw), share: 1 / MOST_COMBINATIONS }));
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
