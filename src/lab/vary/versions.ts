import { nameKey } from "../../formula/suggest.ts";
import type { DataMap } from "../../game/document/data.ts";
import { docOf } from "../../game/document/doc.ts";
import { readActor } from "../../game/load/sheet/actor-data.ts";
import type { Encounter, Member } from "../../game/model/encounter.ts";
import type { Game } from "../../game/model/game.ts";
import { isSame } from "../../table/state/patch.ts";
import { memberName } from "../run/lineup.ts";

/** Why two games cannot be compared as versions of one. A copy records no parent, so their rules' names decide. */
export function refuseVersions(one: Game, other: Game): string | undefined {
  const [ours, theirs] = [ruleNames(one), ruleNames(other)];
  const shared = [...ours].filter((name) => theirs.has(name)).length;
  if (2 * shared >= Math.max(ours.size, theirs.size)) return undefined;
  if (3 * shared >= 2 * Math.min(ours.size, theirs.size)) return undefined;
  return `${other.name} is not a version of ${one.name}: they have few rules in common, so the same combatants cannot fight in both.`;
}

function ruleNames({ vocabulary: { character, groups, checks, builtIn } }: Game): Set<string> {
  const universal = [character.name, ...Object.values(builtIn)];
  const own = character.fields.filter((field) => field.kind !== "inner" && !universal.includes(field));
  const keys = [...own, ...checks, ...character.traits.actions].map(({ key }) => key);
  return new Set([...keys, ...groups.flatMap((group) => group.entryNames())].map(nameKey));
}

/** The name of the game's own character or creature that a sheet is, whatever an encounter calls it. */
export function stockName({ creatures, characters }: Game, data: DataMap): string | undefined {
  const stock = [...creatures, ...characters];
  const exact = stock.find((each) => isSame(each.data, data));
  return (exact ?? stock.find((each) => isSame({ ...each.data, name: data.name }, data)))?.key;
}

export function stockData({ creatures, characters }: Game, name: string): DataMap | undefined {
  return [...creatures, ...characters].find(({ key }) => nameKey(key) === nameKey(name))?.data;
}

/**
 * The same encounter in another version of its game, whose own characters and creatures stand in for their namesakes,
 * or why it cannot be fought there.
 */
export function recast(encounter: Encounter, from: Game, to: Game): Encounter | string {
  const standIn = (member: Member): Member => {
    const name = stockName(from, member.data);
    const data = name === undefined ? undefined : stockData(to, name);
    return data ? { ...member, data: { ...data, name: member.data.name } } : member;
  };
  const sides = encounter.sides.map((side) => ({ ...side, members: side.members.map(standIn) }));
  const misfits = sides.flatMap(({ members }) => members.flatMap((member) => misfit(member, from, to) ?? []));
  return misfits[0] ?? { ...encounter, sides };
}

/** Why a sheet does not fit the other game. Loading it anyway would silently use defaults and skew the results. */
function misfit(member: Member, from: Game, to: Game): string | undefined {
  const [before, after] = [from, to].map((game) => {
    const read = readActor(game, docOf(member.data));
    return read.ok ? [] : read.problems.map(({ message }) => message);
  });
  const fault = after?.find((message) => !before?.includes(message));
  return fault && `The sheet of ${memberName(member)} does not fit ${to.name}: ${fault}.`;
}
