import { choiceNamed } from "../../formula/check/types.ts";
import { nameKey, sameName, unknown } from "../../formula/suggest.ts";
import { parseNumber } from "../../game/document/doc-cursor.ts";
import { LIMITS } from "../../game/limits.ts";
import { buildGame } from "../../game/load/game.ts";
import { findTarget } from "../../game/load/sheet/targets.ts";
import { type Encounter, type Member, TACTICS } from "../../game/model/encounter.ts";
import type { Game } from "../../game/model/game.ts";
import { problemsText } from "../../table/rules/rules.ts";
import { memberName } from "../run/lineup.ts";
import type { Staged, Trial } from "../run/trial.ts";
import { altered } from "./alter.ts";

/** Settings that apply to every combatant unless a side or a combatant is named. */
const HABITS = ["tactics", "flee_below"];

/**
 * A trial with one thing changed, or why it cannot be. `name` is an option, `distance`, `tactics` or `flee_below`; a
 * combatant, for how many there are; or a side or combatant, a dot, and one of those habits or anything on its sheet.
 */
export function withSetting(game: Game, trial: Trial, name: string, value: string): Trial | string {
  const option = game.options.find(({ key }) => sameName(key, name));
  if (option) return withOption(trial, option.key, value);
  const encounter = changed(game, trial.encounter, name, value);
  return typeof encounter === "string" ? encounter : { ...trial, encounter };
}

export function withSettings(game: Game, trial: Trial, settings: Iterable<readonly [string, string]>): Trial | string {
  let result: Trial | string = trial;
  for (const [name, value] of settings) if (typeof result !== "string") result = withSetting(game, result, name, value);
  return result;
}

function withOption(trial: Trial, key: string, value: string): Trial | string {
  const others = Object.entries(trial.options).filter(([name]) => !sameName(name, key));
  const options = Object.fromEntries([...others, [key, value]]);
  const built = buildGame(trial.doc, options);
  return built.ok ? { ...trial, options } : problemsText(built.problems);
}

function changed(game: Game, encounter: Encounter, name: string, value: string): Encounter | string {
  const { sides } = encounter;
  if (sameName(name, "distance")) return apart(encounter, parseNumber(value));
  const names = [...new Set(sides.flatMap((side) => [side.name, ...side.members.map(memberName)]))];
  const parts = name.split(".");
  const cut = parts.findLastIndex((_, at) => choiceNamed(names, parts.slice(0, at + 1).join("."))) + 1;
  if (cut === 0 && !choiceNamed(HABITS, name)) {
    const others = ["distance", ...HABITS, ...game.options.map(({ key }) => key)];
    return `There is ${unknown("side, combatant or option", parts[0] ?? "", [...names, ...others])}`;
  }
  const [who, what] = [parts.slice(0, cut).join("."), parts.slice(cut).join(".") || "count"];
  const revised: Encounter["sides"][number][] = [];
  for (const side of sides) {
    const members: Member[] = [];
    for (const member of side.members) {
      const meant = cut === 0 || sameName(side.name, who) || sameName(memberName(member), who);
      const result = meant ? revise(game, member, what, value) : member;
      if (typeof result === "string") return result;
      members.push(result);
    }
    revised.push({ ...side, members });
  }
  return refuseSides(revised) ?? { ...encounter, sides: revised };
}

/** Sets the starting distance and clears everyone's place on the map, or returns why the distance is invalid. */
function apart(encounter: Staged, distance: number | undefined): Staged | string {
  if (distance === undefined || distance < 0) return "A distance is a number, 0 or more.";
  const sides = encounter.sides.map((side) => ({
    ...side,
    members: side.members.map((member) => ({ ...member, at: undefined })),
  }));
  return { ...encounter, distance, sides, layout: undefined };
}

function revise(game: Game, member: Member, what: string, value: string): Member | string {
  const number = parseNumber(value) ?? Number.NaN;
  switch (nameKey(what)) {
    case "count":
      return Number.isInteger(number) && number >= 0 ? { ...member, count: number } : "A count is a whole number.";
    case "flee_below":
      return number >= 0 && number <= 1 ? { ...member, fleeBelow: number } : "flee_below is a share, from 0 to 1.";
    case "tactics": {
      const tactics = TACTICS.find((each) => sameName(each, value));
      return tactics ? { ...member, tactics } : `There is ${unknown("tactic", value, TACTICS)}`;
    }
    default: {
      const target = findTarget(what, game.vocabulary);
      const data = typeof target === "string" ? `${what}: ${target}` : altered(game, member.data, target, value);
      return typeof data === "string" ? data : { ...member, data };
    }
  }
}

/** Why these sides cannot fight, if they cannot. */
export function refuseSides(sides: Encounter["sides"]): string | undefined {
  const sizes = sides.map(({ members }) => members.reduce((sum, { count }) => sum + count, 0));
  const empty = sides[sizes.indexOf(0)];
  if (sides.length < 2) return "An encounter needs at least two sides.";
  if (empty) return `There is nobody on the side called ${empty.name}.`;
  const tooMany = sizes.reduce((sum, size) => sum + size, 0) > LIMITS.combatants;
  return tooMany ? `A fight is limited to ${LIMITS.combatants} combatants.` : undefined;
}
