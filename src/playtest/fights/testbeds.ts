// The fights on which changes are measured. A change shows only in a fight that could go either way.

import type { DataMap } from "../../game/document/data.ts";
import { plainAbout } from "../../game/model/about.ts";
import type { Encounter, Member } from "../../game/model/encounter.ts";
import type { Game } from "../../game/model/game.ts";
import { lineup } from "../../lab/run/lineup.ts";
import { missingRole } from "../../lab/run/stalemate.ts";
import { loadActor } from "../../rules/state/load.ts";
import type { Audit } from "../audit.ts";
import type { Fought } from "./bout.ts";
import { UNFINISHED } from "./bout.ts";
import { timesWon } from "./evidence.ts";
import type { Matchup, Ring } from "./ring.ts";

const MOST_ENCOUNTERS = 4;
const MOST_TESTBEDS = 3;
/** One that is this many times as slow as the quickest would add more doubt than knowledge. */
const SLOWEST = 4;
/** Smart turns are slow, so only this many take them. One alone may win or lose before anything is spent. */
const SMART_PARTY = 2;

const MOST_MIRRORS = 3;
const MOST_COMBATANTS = 14;
/** How far from even a fight may be and be left alone, and how far and still be of use. */
const NEAR = 0.2;
const USABLE = 0.42;

/** The combatants' turns that one measurement may take, and the bounds on its fights. */
const EFFORT = {
  simple: { turns: 130_000, least: 400, most: 20_000, trial: 100, retries: 2 },
  smart: { turns: 6_000, least: 200, most: 3_000, trial: 40, retries: 0 },
};
/** A smart turn in a duel has far fewer targets to weigh. */
const SMALL_FIGHT = 2;

export type Tactics = Member["tactics"];

export interface Testbed extends Matchup {
  /** The side whose chance of winning is measured. */
  readonly side: number;
  /** What it is, in words. */
  readonly name: string;
}

/** Whether there is anything to play. */
export function hasFights(game: Game): boolean {
  return game.encounters.length > 0 || missingRole(game, false) === undefined;
}

/** How many fights a measurement can afford, from a trial of them. It goes by turns, which are the same on any machine. */
export function affordable(encounter: Encounter, trial: Fought, tactics: Tactics, part = 1): number {
  const { turns, least, most } = EFFORT[tactics];
  const { length } = lineup(encounter);
  const fights =
    (part * turns * (tactics === "smart" && length <= SMALL_FIGHT ? 3 : 1)) / (length * Math.max(1, trial.rounds.mean));
  return Math.round(Math.max(least * Math.min(1, 4 * part), Math.min(most * part, fights)) / 20) * 20;
}

/** One against one, within reach of each other. */
export function duelOf(name: string, red: DataMap, blue: DataMap, tactics: Tactics): Encounter {
  const member = (data: DataMap): Member => ({ data, count: 1, at: undefined, hidden: false, tactics, fleeBelow: 0 });
  const sides = [red, blue].map((data, index) => ({ name: index === 0 ? "Red" : "Blue", members: [member(data)] }));
  return { ...plainAbout(name, name), distance: 1, sides };
}

/** Ready-made characters and then random ones, no two alike. */
export function fightersOf(audit: Audit, count: number): DataMap[] {
  const all = [...audit.game.characters.map(({ data }) => data).slice(0, count), ...audit.characters(count)];
  const sheets = all.map((data) => JSON.stringify({ ...data, name: "" }));
  return all.filter((_, index) => sheets.indexOf(sheets[index] ?? "") === index).slice(0, count);
}

export function mirrorsOf(audit: Audit): Encounter[] {
  return fightersOf(audit, MOST_MIRRORS).map((data) => duelOf(`${data.name} against a twin`, data, data, "simple"));
}

/** The game's own encounters, brought near to even, or else mirror fights. Everyone plays `simple`. */
export async function testbedsOf(ring: Ring): Promise<Testbed[]> {
  const evenAll = async (all: readonly Encounter[]): Promise<Testbed[]> => {
    const found = (await Promise.all(all.map((it) => evened(ring, it, partyIn(it), "simple")))).flat();
    const quickest = Math.max(...found.map(({ fights }) => fights));
    return found.filter(({ fights }) => fights * SLOWEST >= quickest).slice(0, MOST_TESTBEDS);
  };
  const own = await evenAll(ring.audit.game.encounters.slice(0, MOST_ENCOUNTERS));
  return own.length > 0 ? own : evenAll(mirrorsOf(ring.audit));
}

/** The quickest testbed, cut down to the party's most versatile members, who play `smart`, and evened again. */
export async function smartTestbed(ring: Ring, testbeds: readonly Testbed[]): Promise<Testbed[]> {
  const actionsOf = ({ data }: Member): number => loadActor(ring.audit.game, "", data).offers.length;
  for (const { encounter, side } of testbeds.toSorted((a, b) => b.fights - a.fights)) {
    const sides = encounter.sides.map((each, index) =>
      index === side ? { ...each, members: each.members.toSorted((a, b) => actionsOf(b) - actionsOf(a)) } : each,
    );
    const share = Math.min(1, SMART_PARTY / sizeOf(encounter, side));
    const small = sides.reduce(
      (cut, _, index) => resized(cut, index, Math.max(1, Math.round(share * sizeOf(cut, index)))),
      {
        ...encounter,
        sides,
      } as Encounter,
    );
    const found = await evened(ring, small, side, "smart");
    if (found.length > 0) return found;
  }
  return [];
}

export function withMembers(
  encounter: Encounter,
  side: number | undefined,
  change: (member: Member) => Member,
): Encounter {
  const sides = encounter.sides.map((each, index) =>
    index === (side ?? index) ? { ...each, members: each.members.map(change) } : each,
  );
  return { ...encounter, sides };
}

/** The side with the most characters, as against creatures. */
function partyIn({ sides }: Encounter): number {
  const counts = sides.map(({ members }) => members.filter(({ data }) => !data.creature).length);
  return counts.indexOf(Math.max(...counts));
}

/** A testbed for an encounter, unless it cannot be brought near to even or often has no end. */
async function evened(ring: Ring, written: Encounter, side: number, tactics: Tactics): Promise<Testbed[]> {
  const plain = withMembers(written, undefined, (member) => ({ ...member, tactics: "simple", fleeBelow: 0 }));
  const start = withMembers(plain, side, (member) => ({ ...member, tactics }));
  const foe = side === 0 ? 1 : 0;
  const shrink = Math.min(1, MOST_COMBATANTS / lineup(start).length);
  const sizes = [side, foe].map((index) => Math.max(1, Math.floor(shrink * sizeOf(start, index)))) as [number, number];
  const tried: { encounter: Encounter; fought: Fought; lead: number }[] = [];
  await seekEven(sizes, EFFORT[tactics].retries, async ([ours, theirs]) => {
    const encounter = resized(resized(start, side, ours), foe, theirs);
    const fought = await ring.play({ encounter, fights: EFFORT[tactics].trial });
    const lead = timesWon(fought, side) / fought.winners.length - 0.5;
    if (timesWon(fought, UNFINISHED) > fought.winners.length / 2) return undefined;
    tried.push({ encounter, fought, lead });
    return lead;
  });
  const [best] = tried.sort((a, b) => Math.abs(a.lead) - Math.abs(b.lead));
  if (!best || Math.abs(best.lead) > USABLE) return [];
  const { encounter, fought } = best;
  const [ours, theirs] = [side, foe].map((index) => sizeOf(encounter, index));
  const isChanged = ours !== sizeOf(start, side) || theirs !== sizeOf(start, foe);
  const name = `“${encounter.label}”${isChanged ? ` (evened to ${ours} against ${theirs})` : ""}`;
  return [{ encounter, side, name, fights: affordable(encounter, fought, tactics) }];
}

/**
 * Tries sizes of two sides until the first's `lead` over an even chance is small. The weaker side grows. If it runs out
 * of room the stronger is halved, and if one more is too many the stronger gets one more too, for finer steps.
 */
async function seekEven(
  sizes: readonly [number, number],
  retries: number,
  leadOf: (sizes: readonly [number, number]) => Promise<number | undefined>,
): Promise<void> {
  const first = await leadOf(sizes);
  if (first === undefined || Math.abs(first) <= NEAR) return;
  let [strong, few] = first > 0 ? sizes : [sizes[1], sizes[0]];
  for (let retry = 0; retry <= retries; retry++) {
    // The weaker side needs more than `few` and at most `many`.
    let many = Infinity;
    while (many - few > 1 && few + strong < MOST_COMBATANTS) {
      const weak =
        many === Infinity ? Math.min(MOST_COMBATANTS - strong, Math.ceil(1.5 * few)) : Math.floor((few + many) / 2);
      const lead = await leadOf(first > 0 ? [strong, weak] : [weak, strong]);
      if (lead === undefined || Math.abs(lead) <= NEAR) return;
      if (lead * first > 0) few = weak;
      else many = weak;
    }
    if (many === Infinity && strong === 1) return;
    [strong, few] = many === Infinity ? [Math.floor(strong / 2), Math.floor(few / 2)] : [strong + 1, few];
  }
}

function sizeOf({ sides }: Encounter, side: number): number {
  return sides[side]?.members.reduce((sum, { count }) => sum + count, 0) ?? 0;
}

/** One side with so many combatants: its own in turn, and then copies of them. */
function resized(encounter: Encounter, side: number, size: number): Encounter {
  const sides = encounter.sides.map((each, index) => {
    const all = each.members.flatMap((member) => Array.from({ length: member.count }, () => member));
    const taken = Array.from({ length: size }, (_, place) => all[place % all.length]);
    const members = each.members.map((member) => ({ ...member, count: taken.filter((it) => it === member).length }));
    return index === side ? { ...each, members: members.filter(({ count }) => count > 0) } : each;
  });
  return { ...encounter, sides };
}
