// What a random character needs besides methods, purchases and gear: whatever the rules demand or the budgets count.
import type { Rule } from "../../game/model/building.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import type { Instance } from "../../rules/state/instance.ts";
import type { Ledger } from "../points/ledger.ts";
import { feeds, isCounted } from "../points/sources.ts";
import { breach, brokenRules } from "../review.ts";
import type { Chance } from "./chance.ts";
import { fieldMoves, type Move, purchaseMoves } from "./moves.ts";

/** The most steps that one rule may need, as in "take three feats". */
const LONGEST_MEND = 12;
/** The most that are tried for each of those steps. */
const MOST_TRIED = 200;

/** Makes the fewest choices that it can find for each broken rule. Gives the fields that those rules are about. */
export function mendRules(ledger: Ledger, chance: Chance): (field: Field) => boolean {
  const { actor } = ledger;
  const mended: Rule[] = [];
  for (const rule of actor.game.rules.filter(({ warn }) => !warn)) {
    for (const instance of actor.all(rule.for)) {
      if (breach(rule, instance).length > 0 && mend(ledger, rule, instance, chance)) mended.push(rule);
    }
  }
  return (field) => mended.some(({ test }) => feeds(test)(field));
}

function mend(ledger: Ledger, rule: Rule, instance: Instance, chance: Chance): boolean {
  const { actor } = ledger;
  const isRead = feeds(rule.test);
  const things = instance === actor ? actor.everything : [instance];
  const moves = [...fieldMoves(ledger, isRead).flat(), ...purchaseMoves(ledger, isRead, things)];
  const [broken, owed] = [brokenRules(actor, false).length, overspent(ledger)];
  const isHarmless = (): boolean => overspent(ledger) <= owed && brokenRules(actor, false).length <= broken;
  const isMended = (): boolean => breach(rule, instance).length === 0;
  const undos: (() => void)[] = [];
  while (undos.length < LONGEST_MEND) {
    const tried = chance.shuffled(moves).slice(0, MOST_TRIED);
    if (firstThat(tried, () => isMended() && isHarmless())) return true;
    const undo = firstThat(tried, isHarmless);
    if (!undo) break;
    undos.push(undo);
  }
  for (const undo of undos.reverse()) undo();
  return false;
}

/** Spends on what the budgets count directly, such as a number that is typed in or a list with point costs. */
export function spendCounted(ledger: Ledger, chance: Chance, most: number): void {
  const { actor } = ledger;
  const hasPoints = (): boolean => ledger.balances.some(({ budget, left }) => budget.spent && left > 0);
  const faults = (): number => brokenRules(actor, false).length + brokenRules(actor, true).length;
  // A field is picked first, so that a long list does not crowd out a few numbers.
  let fields = fieldMoves(ledger, (field) => isCounted(actor.game, field));
  for (let made = 0; made < most && hasPoints(); ) {
    const moves = chance.pick(fields);
    const move = moves && chance.pick(moves);
    if (!move) return;
    const [before, broken, owed] = [ledger.balances, faults(), overspent(ledger)];
    const spends = (): boolean => {
      const costs = ledger.balances.map(({ spent }, i) => spent - (before[i]?.spent ?? 0));
      return costs.some((cost) => cost > 0) && costs.every((cost) => cost >= 0);
    };
    if (firstThat([move], () => spends() && overspent(ledger) <= owed && faults() <= broken)) made++;
    else moves.splice(moves.indexOf(move), 1);
    fields = fields.filter(({ length }) => length > 0);
  }
}

/** Keeps the first move that passes a test, and gives the way to undo it. */
function firstThat(moves: readonly Move[], passes: () => boolean): ReturnType<Move> {
  for (const move of moves) {
    const undo = move();
    if (undo && passes()) return undo;
    undo?.();
  }
  return undefined;
}

function overspent({ balances }: Ledger): number {
  return balances.reduce((sum, { left }) => sum + Math.max(0, -left), 0);
}
