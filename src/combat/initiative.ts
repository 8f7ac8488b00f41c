import { Frame } from "../formula/run/frame.ts";
import type { GameFormula } from "../game/model/formula.ts";
import { type Initiative, TIE_BREAK } from "../game/model/roles.ts";
import type { EntityType } from "../game/model/sheet/entity-type.ts";
import { deal, shuffleIfDue } from "../rules/random/decks.ts";
import type { RunContext } from "../rules/run-context.ts";
import type { Actor } from "../rules/state/actor.ts";
import { noteRoll } from "../rules/steps/steps.ts";
import type { Combatant } from "./combatant.ts";
import { isGroupedWith } from "./combatant.ts";

/** The most roll-offs for one tie. Dice that still tie after this many are assumed to tie forever. */
const ROLL_OFFS = 50;

/** Rolls for everyone, in the order listed, and gives the order of play. */
export function rollOrder(context: RunContext, rule: Initiative, combatants: readonly Combatant[]): Combatant[] {
  if (rule.deck && combatants[0]) shuffleIfDue(context, rule.deck, combatants[0].actor);
  const isShared = rule.by === "side" || combatants.some(({ group }) => group !== undefined);
  for (const combatant of combatants) {
    if (!isPast(combatant))
      rollInitiative(context, rule, combatant, isShared ? combatants.slice(0, combatant.listed) : NOBODY);
  }
  if (!isShared) return rank(context, rule, combatants);
  return rank(context, rule, leadersOf(rule, combatants)).flatMap((leader) =>
    combatants.filter((other) => goTogether(rule, leader, other)),
  );
}

const NOBODY: readonly Combatant[] = [];

/** Whether two share one initiative, as a side or a group does. */
function goTogether(rule: Initiative, one: Combatant, other: Combatant): boolean {
  return one === other || (rule.by === "side" ? one.side === other.side : isGroupedWith(one, other));
}

/** The combatant who rolls for each of those that go together: the first who still rolls, if there is one. */
function leadersOf(rule: Initiative, combatants: readonly Combatant[]): Combatant[] {
  const leaders: Combatant[] = [];
  for (const combatant of combatants) {
    const at = leaders.findIndex((leader) => goTogether(rule, leader, combatant));
    if (at < 0) leaders.push(combatant);
    else if (isPast(leaders[at] as Combatant)) leaders[at] = combatant;
  }
  return leaders;
}

/** One whose side or group has already rolled for it among `others` shares that roll. */
export function rollInitiative(
  context: RunContext,
  rule: Initiative,
  combatant: Combatant,
  others: readonly Combatant[],
): void {
  const { actor } = combatant;
  const { initiative } = actor.game.vocabulary.builtIn;
  const ally = others.find((other) => other !== combatant && goTogether(rule, combatant, other) && !isPast(other));
  actor.set(
    initiative,
    ally ? ally.actor.base(initiative.index) : roll(context, rule.roll, actor, rule.label, rule.deck),
  );
  combatant.score = actor.number(initiative);
  combatant.rollOffs = ally?.rollOffs ?? [];
  const { notes } = context;
  if (notes && !ally && combatant.group !== undefined && rule.by !== "side")
    notes.push({ kind: "group", words: [{ actor: actor.id }, "’s group rolls initiative"], notes: notes.splice(-1) });
}

/**
 * Puts one combatant where its score belongs, leaving the others as they are, even where the GM has moved them.
 * A latecomer joins those whom it goes together with, and nobody lands in the middle of any such.
 */
export function insert(
  context: RunContext,
  rule: Initiative,
  order: readonly Combatant[],
  one: Combatant,
): Combatant[] {
  const others = order.filter((other) => other !== one);
  const isShared = rule.by === "side" || others.some(({ group }) => group !== undefined);
  const isLate = others.length === order.length;
  const isAlly = (other: Combatant): boolean =>
    goTogether(rule, one, other) && !isPast(other) && (isLate || other.score === one.score);
  const ally = isShared ? others.findLastIndex(isAlly) : -1;
  if (ally >= 0) return others.toSpliced(ally + 1, 0, one);
  const rivals = isShared ? leadersOf(rule, others) : others;
  const tied = [one, ...rivals.filter(({ score }) => score === one.score)].sort((a, b) => a.listed - b.listed);
  const ranked = rank(context, rule, tied);
  const beaten = ranked.slice(ranked.indexOf(one) + 1);
  const next = rivals[placeAmong(rivals, (other) => other.score < one.score || beaten.includes(other))];
  const at = others.findIndex((other) => next && goTogether(rule, next, other));
  return others.toSpliced(at < 0 ? others.length : at, 0, one);
}

/**
 * The index at which a newcomer makes the longest chain of falling scores, so that those whom the GM has dragged out
 * of line do not decide it. Of equally good places it takes the last, where a latecomer is likeliest still to act.
 */
function placeAmong(order: readonly Combatant[], isBeaten: (other: Combatant) => boolean): number {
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

function rank(context: RunContext, rule: Initiative, combatants: readonly Combatant[]): Combatant[] {
  const order = combatants.slice();
  const keys = combatants.map(({ score }) => score);
  const { ties } = rule;

  /** Sorts a stretch by its keys, highest first, then gives each run that still ties the keys of the next tie-break. */
  const settle = (from: number, to: number, depth: number, rollOffs: number): void => {
    sortStretch(order, keys, from, to);
    const tie = ties[Math.min(depth, ties.length - 1)];
    if (!tie || (depth >= ties.length && !tie.rolled) || rollOffs >= ROLL_OFFS) return;
    for (let start = from, end = from + 1; start < to; start = end++) {
      while (end < to && keys[end] === keys[start]) end++;
      if (end - start === 1) continue;
      for (let i = start; i < end; i++) keys[i] = tieBreak(context, tie, order[i] as Combatant, rollOffs);
      settle(start, end, depth + 1, rollOffs + Number(tie.rolled));
    }
  };
  settle(0, order.length, 0, 0);
  return order;
}

/** An insertion sort, which keeps equals in the order listed and is the quickest for so few. */
function sortStretch(order: Combatant[], keys: number[], from: number, to: number): void {
  for (let i = from + 1; i < to; i++) {
    const combatant = order[i] as Combatant;
    const key = keys[i] as number;
    let at = i;
    for (; at > from && (keys[at - 1] as number) < key; at--) {
      order[at] = order[at - 1] as Combatant;
      keys[at] = keys[at - 1] as number;
    }
    order[at] = combatant;
    keys[at] = key;
  }
}

/** A roll-off is kept, so that it holds against a latecomer too. One who rolls nothing comes last. */
function tieBreak(
  context: RunContext,
  { formula, rolled }: Initiative["ties"][number],
  combatant: Combatant,
  nth: number,
): number {
  const { actor, rollOffs } = combatant;
  if (isPast(combatant)) return -Infinity;
  if (!rolled) return actor.workOut(formula) as number;
  if (nth < rollOffs.length) return rollOffs[nth] as number;
  const result = roll(context, formula, actor, TIE_BREAK);
  combatant.rollOffs = [...rollOffs, result];
  return result;
}

function roll(
  context: RunContext,
  formula: GameFormula<number>,
  actor: Actor,
  label: string,
  deck?: EntityType,
): number {
  context.begin();
  const frame = new Frame(context, actor, deck ? [actor, deal(context, deck, actor, 1)[0] ?? null] : [actor]);
  if (actor.game.initiative.isTurnless) return 0;
  return context.notes ? (noteRoll(formula, frame, label, actor).value as number) : formula.run(frame);
}

/** Whether a combatant no longer rolls initiative, because it has left or is out for good. It keeps its old score. */
function isPast({ gone, actor }: Combatant): boolean {
  const { roles, vocabulary } = actor.game;
  return (
    gone ||
    (actor.isOut && !actor.get(roles.lingering) && actor.stored[vocabulary.builtIn.initiative.index] !== undefined)
  );
}
