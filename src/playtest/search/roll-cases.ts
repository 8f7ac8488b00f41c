// Solves a roll for every new character that it can tell apart.

import { stateOf } from "../../character/points/purchase.ts";
import { seededDice } from "../../formula/dice/dice.ts";
import { nameKey } from "../../formula/suggest.ts";
import type { Check } from "../../game/model/play/check.ts";
import type { Dial, DialStop } from "./dials.ts";
import { turn, turnToLevel } from "./dials.ts";
import { formulasIn, namesSpelled, nodesOf } from "./formulas.ts";
import type { Roll } from "./rolls.ts";
import type { SearchLimit } from "./search-limit.ts";

/** With more combinations of dials than this, a sample of them is tried. */
export const MOST_COMBINATIONS = 700;
const LEVELS = [0, 0.5, 1];

/** One roll, for those who have bought the same for its entry. */
interface Case {
  readonly roll: Roll;
  readonly bought: { readonly dial: Dial; readonly stop: DialStop } | undefined;
  /** Its share of the check's cases, counting those of like entries. */
  weight: number;
}

export interface Solved extends Case {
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

export const ENDS = [
  { verb: "succeed", holds: ([, most]: readonly number[]): boolean => most === 0 },
  { verb: "fail", holds: ([least = 0]: readonly number[]): boolean => least > 1 - 1e-12 },
];

export type End = (typeof ENDS)[number];

/** The cases of each kind of entry. Entries that differ only in name are solved once. */
export function casesOf(rolls: readonly Roll[], dials: readonly Dial[]): Case[][] {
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

export function solveCase(each: Case, all: readonly Dial[], limit: SearchLimit): Solved {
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
