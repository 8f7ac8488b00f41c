// Who goes before whom. The dice and the sheets are behind `Rolls`, so that the lab's compiled fights order by this too.

import type { Initiative } from "../game/model/roles.ts";
import type { Combatant } from "./combatant.ts";
import { isGroupedWith } from "./combatant.ts";

export type Tie = Initiative["ties"][number];

/** A combatant, as far as its place in the order goes. */
export type Ranked = Pick<Combatant, "score" | "rollOffs" | "group" | "listed"> & { readonly side: unknown };

export interface Rolls<C> {
  readonly rule: Initiative;
  /** Whether a combatant no longer rolls, because it has left or is out for good. It keeps its old score. */
  isPast(combatant: C): boolean;
  /** Readies the deck for a round, if initiative is dealt. */
  shuffle(): void;
  /** Rolls a combatant's initiative, or copies an ally's, and gives its score. */
  score(combatant: C, ally: C | undefined): number;
  tieBreak(combatant: C, tie: Tie): number;
}

/** The most roll-offs for one tie. Dice that still tie after this many are assumed to tie forever. */
const ROLL_OFFS = 50;

/** Those who share one initiative, each in the order listed. */
export interface Parties<C> {
  readonly all: readonly (readonly C[])[];
  /** The party of each combatant, by its place among them. */
  readonly of: readonly (readonly C[])[];
}

export function partiesOf<C extends Ranked>(rule: Initiative, combatants: readonly C[]): Parties<C> {
  const all: C[][] = [];
  const canShare = (combatant: C): boolean => rule.by === "side" || combatant.group !== undefined;
  const of = combatants.map((combatant) => {
    const party = (canShare(combatant) && all.find(([first]) => goTogether(rule, first as C, combatant))) || [];
    if (party.push(combatant) === 1) all.push(party);
    return party;
  });
  return { all, of };
}

/** Rolls for everyone, in the order listed, and gives the order of play. */
export function rollOrder<C extends Ranked>(
  rolls: Rolls<C>,
  combatants: readonly C[],
  { all, of }: Parties<C> = partiesOf(rolls.rule, combatants),
): C[] {
  rolls.shuffle();
  for (let at = 0; at < combatants.length; at++) {
    const combatant = combatants[at] as C;
    const party = of[at] as readonly C[];
    if (!rolls.isPast(combatant)) roll(rolls, combatant, firstToRoll(rolls, party, combatant));
  }
  if (all.length === combatants.length) return rank(rolls, combatants);
  const leaders = all.map((party) => leaderOf(rolls, party));
  const order: C[] = [];
  for (const leader of rank(rolls, leaders)) {
    for (const member of all[leaders.indexOf(leader)] as readonly C[]) order.push(member);
  }
  return order;
}

const NONE: readonly never[] = [];

/** Whether two share one initiative, as a side or a group does. */
function goTogether(rule: Initiative, one: Ranked, other: Ranked): boolean {
  return one === other || (rule.by === "side" ? one.side === other.side : isGroupedWith(one, other));
}

/** The first of a party who still rolls, of those ahead of `before`. */
function firstToRoll<C>(rolls: Rolls<C>, party: readonly C[], before: C): C | undefined {
  for (let at = 0; party[at] !== before; at++) if (!rolls.isPast(party[at] as C)) return party[at];
  return undefined;
}

/** The combatant whose score stands for a party. */
function leaderOf<C>(rolls: Rolls<C>, party: readonly C[]): C {
  const last = party[party.length - 1] as C;
  return firstToRoll(rolls, party, last) ?? last;
}

/** For a latecomer. One whose side or group has already rolled for it shares that roll. */
export function rollInitiative<C extends Ranked>(rolls: Rolls<C>, combatant: C, others: readonly C[]): void {
  const isAlly = (other: C): boolean =>
    other !== combatant && goTogether(rolls.rule, combatant, other) && !rolls.isPast(other);
  roll(rolls, combatant, others.find(isAlly));
}

function roll<C extends Ranked>(rolls: Rolls<C>, combatant: C, ally: C | undefined): void {
  combatant.score = rolls.score(combatant, ally);
  combatant.rollOffs = ally?.rollOffs ?? NONE;
}

/**
 * Puts one combatant where its score belongs, leaving the others as they are, even where the GM has moved them.
 * A latecomer joins those whom it goes together with, and nobody lands in the middle of any such.
 */
export function insert<C extends Ranked>(rolls: Rolls<C>, order: readonly C[], one: C): C[] {
  const { rule } = rolls;
  const others = order.filter((other) => other !== one);
  const isShared = rule.by === "side" || others.some(({ group }) => group !== undefined);
  const isLate = others.length === order.length;
  const isAlly = (other: C): boolean =>
    goTogether(rule, one, other) && !rolls.isPast(other) && (isLate || other.score === one.score);
  const ally = isShared ? others.findLastIndex(isAlly) : -1;
  if (ally >= 0) return others.toSpliced(ally + 1, 0, one);
  const rivals = isShared ? partiesOf(rule, others).all.map((party) => leaderOf(rolls, party)) : others;
  const tied = [one, ...rivals.filter(({ score }) => score === one.score)].sort((a, b) => a.listed - b.listed);
  const ranked = rank(rolls, tied);
  const beaten = ranked.slice(ranked.indexOf(one) + 1);
  const next = rivals[placeAmong(rivals, (other) => other.score < one.score || beaten.includes(other))];
  const at = others.findIndex((other) => next && goTogether(rule, next, other));
  return others.toSpliced(at < 0 ? others.length : at, 0, one);
}

/**
 * The index at which a newcomer makes the longest chain of falling scores, so that those whom the GM has dragged out
 * of line do not decide it. Of equally good places it takes the last, where a latecomer is likeliest still to act.
 */
function placeAmong<C extends Ranked>(order: readonly C[], isBeaten: (other: C) => boolean): number {
  const ahead = chainLengths(order.map((other) => (isBeaten(other) ? undefined : other.score)));
  const behind = chainLengths(order.map((other) => (isBeaten(other) ? -other.score : undefined)).reverse()).reverse();
  const lengths = ahead.map((length, at) => length + (behind[at] ?? 0));
  return lengths.lastIndexOf(Math.max(...lengths));
}

/** For the first 0, 1, 2… of some scores, the most that can be picked in turn without any rising. Gaps are skipped. */
function chainLengths(scores: readonly (number | undefined)[]): number[] {
  // By a chain's length, the highest score that such a chain ends in.
  const ends: number[] = [];
  const lengths = [0];
  for (const score of scores) {
    if (score !== undefined) {
      const lower = ends.findIndex((end) => end < score);
      ends[lower < 0 ? ends.length : lower] = score;
    }
    lengths.push(ends.length);
  }
  return lengths;
}

function rank<C extends Ranked>(rolls: Rolls<C>, combatants: readonly C[]): C[] {
  const ranking = { rolls, order: combatants.slice(), keys: combatants.map(({ score }) => score) };
  settle(ranking, 0, combatants.length, 0, 0);
  return ranking.order;
}

interface Ranking<C> {
  readonly rolls: Rolls<C>;
  readonly order: C[];
  readonly keys: number[];
}

/** Sorts a stretch by its keys, highest first, then gives each run that still ties the keys of the next tie-break. */
function settle<C extends Ranked>(
  ranking: Ranking<C>,
  from: number,
  to: number,
  depth: number,
  rollOffs: number,
): void {
  const { rolls, order, keys } = ranking;
  const { ties } = rolls.rule;
  sortStretch(order, keys, from, to);
  const tie = ties.length > 0 ? ties[Math.min(depth, ties.length - 1)] : undefined;
  if (!tie || (depth >= ties.length && !tie.rolled) || rollOffs >= ROLL_OFFS) return;
  for (let start = from, end = from + 1; start < to; start = end++) {
    while (end < to && keys[end] === keys[start]) end++;
    // Those who no longer roll would tie forever.
    if (end - start === 1 || keys[start] === -Infinity) continue;
    for (let i = start; i < end; i++) keys[i] = tieBreak(rolls, tie, order[i] as C, rollOffs);
    settle(ranking, start, end, depth + 1, tie.rolled ? rollOffs + 1 : rollOffs);
  }
}

/** An insertion sort, which keeps equals in the order listed and is the quickest for so few. */
function sortStretch<C>(order: C[], keys: number[], from: number, to: number): void {
  for (let i = from + 1; i < to; i++) {
    const combatant = order[i] as C;
    const key = keys[i] as number;
    let at = i;
    for (; at > from && (keys[at - 1] as number) < key; at--) {
      order[at] = order[at - 1] as C;
      keys[at] = keys[at - 1] as number;
    }
    order[at] = combatant;
    keys[at] = key;
  }
}

/** A roll-off is kept, so that it holds against a latecomer too. One who rolls nothing comes last. */
function tieBreak<C extends Ranked>(rolls: Rolls<C>, tie: Tie, combatant: C, nth: number): number {
  const { rollOffs } = combatant;
  if (rolls.isPast(combatant)) return -Infinity;
  if (tie.rolled && nth < rollOffs.length) return rollOffs[nth] as number;
  const result = rolls.tieBreak(combatant, tie);
  if (tie.rolled) combatant.rollOffs = rollOffs.length === 0 ? [result] : [...rollOffs, result];
  return result;
}
