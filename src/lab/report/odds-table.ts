import { FormulaError } from "../../formula/error.ts";
import { nameKey, sameName, unknown } from "../../formula/suggest.ts";
import type { DataMap } from "../../game/document/data.ts";
import { findTarget } from "../../game/load/sheet/targets.ts";
import type { Game } from "../../game/model/game.ts";
import type { Check } from "../../game/model/play/check.ts";
import type { SheetKind } from "../../game/model/sheet/sheet-kind.ts";
import type { Target } from "../../game/model/sheet/target.ts";
import { checkPrompts, type Roller } from "../../rules/checks/check.ts";
import { readGiven } from "../../rules/checks/input-data.ts";
import { type CheckOdds, previewCheck } from "../../rules/checks/preview.ts";
import { RuleError } from "../../rules/errors.ts";
import { blankSheet, Troupe } from "../../rules/state/company.ts";
import { Instance } from "../../rules/state/instance.ts";
import { loadActor } from "../../rules/state/load.ts";
import { peace } from "../../rules/surroundings.ts";
import { altered } from "../vary/alter.ts";
import type { Grid } from "./grid.ts";

const OPPONENT = /^opponent\./i;

/**
 * `name` is an input, a field of the entry that an input picks (`skill.rank`), or anything on the roller's sheet.
 * With `opponent.` in front it is the other side's, and the check is opposed.
 */
export interface Axis {
  readonly name: string;
  readonly values: readonly string[];
  readonly label?: string | undefined;
}

export interface OddsTableRequest {
  readonly check: string;
  readonly roller: DataMap;
  /** The first two that have several values give the rows and the columns. The others are fixed. */
  readonly axes: readonly Axis[];
}

type Setting = readonly [name: string, value: string];

/** Exact chances: a grid for success, and one for each graded outcome and flag. Over one input, all in one grid. */
export function oddsTables(game: Game, { check: key, roller, axes }: OddsTableRequest): Grid[] | string {
  const check = game.checks.find((each) => sameName(each.key, key));
  if (!check)
    return `There is ${unknown(
      "check",
      key,
      game.checks.map((each) => each.key),
    )}`;
  const twice = axes.find(({ name }, index) => axes.findIndex((other) => sameName(other.name, name)) < index);
  if (twice) return `${twice.name} is given twice.`;
  const [down = axes[0], across, extra] = axes.filter(({ values }) => values.length > 1);
  if (!down || extra) return "A table goes over one or two things that have several values, as in bonus=0..5.";
  const fixed = axes.filter((axis) => axis !== down && axis !== across).flatMap(settingsOf);
  const columns = across ? settingsOf(across).map((setting) => [setting]) : [[]];
  const cells = settingsOf(down).map((row) =>
    columns.map((rest) => solve(game, check, roller, [...fixed, row, ...rest])),
  );
  const refusal = cells.flat().find((cell) => typeof cell === "string");
  if (refusal !== undefined) return refusal;

  const chances = (cells as CheckOdds[][]).map((row) => row.map(chancesOf));
  const titles = [...new Set(chances.flat().flatMap((cell) => [...cell.keys()]))];
  const grid = (title: string, labels: readonly string[], fill: (row: Map<string, number>[]) => number[]): Grid => ({
    title,
    columns: [{ label: nameOf(down), kind: "text" }, ...labels.map((label) => ({ label, kind: "share" as const }))],
    rows: chances.map((row, index) => [down.values[index] ?? "", ...fill(row)]),
  });
  if (!across) return [grid(check.label, titles, ([cell]) => titles.map((title) => cell?.get(title) ?? 0))];
  return titles.map((title) =>
    grid(`${title}, by ${nameOf(down)} (down) and ${nameOf(across)} (across)`, across.values, (row) =>
      row.map((cell) => cell.get(title) ?? 0),
    ),
  );
}

function nameOf({ label, name }: Axis): string {
  return label ?? name;
}

function settingsOf({ name, values }: Axis): Setting[] {
  return values.map((value) => [name, value]);
}

function chancesOf({ success, outcomes, flags }: CheckOdds): Map<string, number> {
  const chances = new Map([["Success", success]]);
  for (const { name, chance } of outcomes) chances.set(`Outcome: ${name}`, chance);
  for (const { flag, chance } of flags) chances.set(flag.opponent ? `${flag.label} (opponent)` : flag.label, chance);
  return chances;
}

function solve(game: Game, check: Check, data: DataMap, settings: readonly Setting[]): CheckOdds | string {
  const theirs = settings.flatMap(([name, value]): Setting[] =>
    OPPONENT.test(name) ? [[name.replace(OPPONENT, ""), value]] : [],
  );
  const where = settings.map((setting) => setting.join("=")).join(", ");
  try {
    const roller = rollerOf(
      game,
      check,
      data,
      settings.filter(([name]) => !OPPONENT.test(name)),
    );
    const opponent = theirs.length > 0 ? rollerOf(game, check, {}, theirs) : undefined;
    if (typeof roller === "string") return roller;
    if (typeof opponent === "string") return opponent;
    const { refusal, odds } = previewCheck({ check, ...roller, opponent });
    return typeof odds === "object" ? odds : `With ${where}: ${refusal ?? "this check has no exact odds."}`;
  } catch (error) {
    if (error instanceof RuleError || error instanceof FormulaError) return `With ${where}: ${error.message}`;
    throw error;
  }
}

function rollerOf(game: Game, check: Check, base: DataMap, settings: readonly Setting[]): Roller | string {
  // A name that matches both an input and an entry means the input only if it is spelled exactly the same.
  const isInput = (name: string): boolean =>
    check.inputs.some(
      ({ key }) => key === name || (sameName(key, name) && typeof findTarget(name, game.vocabulary) === "string"),
    );
  const shared = new Map<SheetKind, DataMap>();
  const load = (data: DataMap): Roller | string => {
    const actor = loadActor(game, "", { name: "The roller", ...data });
    new Troupe([actor, ...[...shared].map(([kind, sheet]) => loadActor(game, kind.key, sheet, actor.meter))]);
    const given = Object.fromEntries(settings.filter(([name]) => isInput(name)));
    const inputs = readGiven(check.inputs, given, actor, peace([actor]));
    return typeof inputs === "string" ? inputs : { actor, inputs };
  };
  const plain = load(base);
  if (typeof plain === "string") return plain;
  let data = base;
  for (const [name, value] of settings.filter(([name]) => !isInput(name))) {
    const [head = "", rest] = name.split(/\.(.*)/);
    const path = rest && game.vocabulary.sheet(head) ? rest : name;
    const target = pickedTarget(check, plain, name) ?? findTarget(path, game.vocabulary);
    if (typeof target === "string") return noSuch(game, check, name);
    const kind = target.field.sheet?.shared ? target.field.sheet : undefined;
    const result = altered(game, kind ? (shared.get(kind) ?? blankSheet(kind)) : data, target, value);
    if (typeof result === "string") return result;
    if (kind) shared.set(kind, result);
    else data = result;
  }
  return data === base && shared.size === 0 ? plain : load(data);
}

function pickedTarget(check: Check, roller: Roller, name: string): Target | undefined {
  const [head = "", member = ""] = name.split(".");
  const picked = checkPrompts({ check, ...roller }).find(({ input }) => nameKey(input.key) === nameKey(head))?.value;
  const field = picked instanceof Instance ? picked.entityType.member(member) : undefined;
  return field && { field, entry: (picked as Instance).name };
}

function noSuch(game: Game, check: Check, name: string): string {
  const fields = check.inputs.flatMap(({ key, of }) => [
    key,
    ...(of?.memberNames() ?? []).map((each) => `${key}.${each}`),
  ]);
  return `There is ${unknown("input or value", name, [...fields, ...game.vocabulary.character.memberNames()])}`;
}
