// The fights on which changes are measured. A change shows only in a fight that could go either way.

import type { DataMap } from "../../game/document/data.ts";
import { plainAbout } from "../../game/model/about.ts";
import type { Encounter, Member } from "../../game/model/encounter.ts";
import type { Game } from "../../game/model/game.ts";
import { lineup } from "../../lab/run/lineup.ts";
import { missingRole } from "../../lab/run/stalemate.ts";
import type { Audit } from "../audit.ts";
import { allOf } from "../words.ts";
import type { Fought } from "./bout.ts";
import { UNFINISHED } from "./bout.ts";
import { timesWon } from "./evidence.ts";
import type { Matchup, Ring } from "./ring.ts";

/** Two encounters are used, and up to this many while their combatants together are no more than one may have. */
const MOST_ENCOUNTERS = 4;
const MOST_MIRRORS = 4;
const MOST_COMBATANTS = 24;
/** How far from even a fight may be and be left alone, and how far and still be of use. */
const NEAR = 0.2;
const USABLE = 0.42;

/** The combatants' turns that one measurement may take, and the bounds on its fights. */
const EFFORT = {
  simple: { turns: 160_000, least: 400, most: 20_000, trial: 100, retries: 2 },
  smart: { turns: 8_000, least: 200, most: 4_000, trial: 40, retries: 0 },
};
/** A smart turn in a small fight has far fewer targets to weigh. */
const SMALL_FIGHT = 4;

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
  const { encounters } = ring.audit.game;
  const sizeOf = (some: readonly Encounter[]): number => some.flatMap(lineup).length;
  const small = encounters
    .filter((encounter) => sizeOf([encounter]) <= MOST_COMBATANTS)
    .slice(0, MOST_ENCOUNTERS)
    .filter((_, index, all) => index < 2 || sizeOf(all.slice(0, index + 1)) <= MOST_COMBATANTS);
  const evenAll = async (all: readonly Encounter[]): Promise<Testbed[]> => {
    const testbeds = await Promise.all(
      all.map((it) => evened(ring, it, partyIn(it), "simple", Math.min(1, 3 / all.length))),
    );
    return testbeds.flat();
  };
  const own = await evenAll(small);
  return own.length > 0 ? own : evenAll(mirrorsOf(ring.audit));
}

/** The quickest of the testbeds, with the measured side playing `smart`, and evened again. */
export async function smartTestbed(ring: Ring, testbeds: readonly Testbed[]): Promise<Testbed[]> {
  for (const { encounter, side } of testbeds.toSorted((a, b) => b.fights - a.fights)) {
    const found = await evened(ring, encounter, side, "smart", 1);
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

/** Adds copies of its own members to the weaker side. If that overshoots, the other side gets some too. */
async function evened(
  ring: Ring,
  written: Encounter,
  side: number,
  tactics: Tactics,
  part: number,
): Promise<Testbed[]> {
  const plain = withMembers(written, undefined, (member) => ({ ...member, tactics: "simple", fleeBelow: 0 }));
  const start = withMembers(plain, side, (member) => ({ ...member, tactics }));
  const foe = side === 0 ? 1 : 0;
  const tried: { encounter: Encounter; fought: Fought; lead: number; added: readonly [number, number] }[] = [];
  const attempt = async (added: readonly [number, number]): Promise<number> => {
    const encounter = reinforced(reinforced(start, side, added[0]), foe, added[1]);
    const fought = await ring.play({ encounter, fights: EFFORT[tactics].trial });
    const lead = timesWon(fought, side) / fought.winners.length - 0.5;
    tried.push({ encounter, fought, lead, added });
    return timesWon(fought, UNFINISHED) > fought.winners.length / 2 ? Number.NaN : lead;
  };
  const room = MOST_COMBATANTS - lineup(start).length;
  const first = await attempt([0, 0]);
  const isDone = (lead: number): boolean => !(Math.abs(lead) > NEAR);
  let lead = first;
  for (let extra = 0; extra <= EFFORT[tactics].retries && !isDone(lead); extra++) {
    // The weaker side needs more than `few` and at most `many` more.
    let [few, many] = [extra, Infinity];
    while (!isDone(lead) && many - few > 1 && few + extra < room) {
      const more = many === Infinity ? Math.min(room - extra, 2 * few + 1) : Math.floor((few + many) / 2);
      lead = await attempt(first > 0 ? [extra, more] : [more, extra]);
      if (lead * first > 0) few = more;
      else many = more;
    }
    if (many === Infinity) break;
  }
  const [best] = tried.sort((a, b) => Math.abs(a.lead) - Math.abs(b.lead));
  if (!best || Number.isNaN(first) || Math.abs(best.lead) > USABLE) return [];
  const { encounter, fought, added } = best;
  const changes = [side, foe].flatMap((index, at) =>
    added[at] ? `${added[at]} more in “${encounter.sides[index]?.name}”` : [],
  );
  const name = `“${encounter.label}”${changes.length > 0 ? ` (with ${allOf(changes)})` : ""}`;
  return [{ encounter, side, name, fights: affordable(encounter, fought, tactics, part) }];
}

/** Copies go round a side's combatants in turn. */
function reinforced(encounter: Encounter, side: number, more: number): Encounter {
  const members = encounter.sides[side]?.members ?? [];
  const each = members.flatMap((member) => Array.from({ length: member.count }, () => member));
  const copies = Array.from({ length: more }, (_, index) => each[index % each.length]);
  return withMembers(encounter, side, (member) => ({
    ...member,
    count: member.count + copies.filter((it) => it === member).length,
  }));
}
