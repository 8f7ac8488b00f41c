import { Ledger } from "../character/ledger.ts";
import { rollMethod } from "../character/methods.ts";
import { review } from "../character/review.ts";
import type { Part } from "../game/part.ts";
import type { Actor } from "../rules/actor.ts";
import { differs, expectValue, expectWords } from "./compare.ts";
import type { Play } from "./play.ts";

export const playCreate: Play = (step, actor, { game, scene }) => {
  const method = step.need("create").pick(game.methods, "method");
  if (method) rollMethod(scene, actor, method);
  return method && {};
};

export const playBuy: Play = (step, actor, stage) => {
  if (stage.fight) return step.fail("nothing is bought during a fight; put 'end: fight' before this");
  const purchase = step.need("buy").pick(stage.game.purchases, "purchase");
  if (!purchase) return undefined;
  const ledger = new Ledger(actor);
  const entries = ledger.actor.all(purchase.for).map((thing) => ({ key: thing.name, thing }));
  const thing = purchase.for === actor.shape ? ledger.actor : step.need("for").pick(entries, purchase.for.one)?.thing;
  if (!thing) return undefined;
  const refusal = ledger.buy(purchase, thing);
  if (refusal === undefined) stage.replace(actor, ledger.save());
  return { refusal };
};

export function expectLegal(part: Part, actor: Actor): void {
  const [first] = review(actor).problems;
  if (first && part.flag()) differs(part, "yes", `no: ${first.message}`);
  else expectValue(part, first === undefined);
}

export function expectFindings(part: Part, actor: Actor, kind: "problems" | "warnings"): void {
  expectWords(
    part,
    review(actor)[kind].map(({ message }) => message),
  );
}

export function expectSpent(section: Part, actor: Actor): void {
  const budgets = review(actor).balances.map(({ budget, spent }) => ({ key: budget.key, spent }));
  for (const part of section.pairs()) {
    const budget = part.keyPart().pick(budgets, "budget");
    if (budget) expectValue(part, budget.spent);
  }
}
