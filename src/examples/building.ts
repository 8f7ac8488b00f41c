import { rollMethod } from "../character/methods.ts";
import { Ledger } from "../character/points/ledger.ts";
import { review } from "../character/review.ts";
import type { DocCursor } from "../game/document/doc-cursor.ts";
import type { Actor } from "../rules/state/actor.ts";
import { differs, expectValue, expectWords } from "./compare.ts";
import type { Play } from "./play.ts";

export const playCreate: Play = (step, actor, { game, context }) => {
  const method = step.need("create").pick(game.methods, "method");
  if (method) rollMethod(context, actor, method);
  return method && {};
};

export const playBuy: Play = (step, actor, run) => {
  if (run.fight) return step.fail("nothing is bought during a fight; put 'end: fight' before this");
  const purchase = step.need("buy").pick(run.game.purchases, "purchase");
  if (!purchase) return undefined;
  const ledger = new Ledger(actor);
  const entries = ledger.actor.all(purchase.for).map((instance) => ({ key: instance.name, instance }));
  const instance =
    purchase.for === actor.entityType ? ledger.actor : step.need("for").pick(entries, purchase.for.one)?.instance;
  if (!instance) return undefined;
  const refusal = ledger.buy(purchase, instance);
  if (refusal === undefined) run.replace(actor, ledger.save());
  return { refusal };
};

export function expectLegal(cursor: DocCursor, actor: Actor): void {
  const [first] = review(actor).problems;
  if (first && cursor.flag()) differs(cursor, "yes", `no: ${first.message}`);
  else expectValue(cursor, first === undefined);
}

export function expectFindings(cursor: DocCursor, actor: Actor, kind: "problems" | "warnings"): void {
  expectWords(
    cursor,
    review(actor)[kind].map(({ message }) => message),
  );
}

export function expectSpent(section: DocCursor, actor: Actor): void {
  const budgets = review(actor).balances.map(({ budget, spent }) => ({ key: budget.key, spent }));
  for (const cursor of section.pairs()) {
    const budget = cursor.keyPart().pick(budgets, "budget");
    if (budget) expectValue(cursor, budget.spent);
  }
}
