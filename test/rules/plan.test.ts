import { expect, test } from "vitest";
import { seededDice } from "../../src/formula/dice.ts";
import { offersOn } from "../../src/rules/action.ts";
import { choicesOf } from "../../src/rules/inputs.ts";
import { Plan } from "../../src/rules/plan.ts";
import { saveActor } from "../../src/rules/save.ts";
import { bundledGames } from "../../src/server/files.ts";
import { brawl } from "../support/brawl.ts";
import { bundled } from "../support/games.ts";

/** Random actions at random targets. Each plan is tried often enough to be folded, and is kept for later turns. */
function play(game, seed, planned, notes, quickly = { count: 0 }) {
  const choice = seededDice(seed, 1);
  const pick = (list) => list[choice.draw(Math.max(list.length, 1)) - 1];
  const { fight } = brawl(game, [seed, seed + 1, seed + 2, 3 * seed + 4], seed, notes);
  const plans = new Map();
  const record = [];
  fight.start();
  for (let turn = 0; turn < 24 && fight.active; turn++, fight.endTurn()) {
    const { actor } = fight.active;
    const offer = pick([
      ...offersOn(fight, actor),
      ...actor.offers.filter(({ action }) => game.roles.attacks.includes(action)),
    ]);
    const target = offer.action.target && pick(choicesOf(offer.action.target, actor, actor.newFrame(), fight));
    const weapon = offer.action.inputs.find(({ of }) => of?.kind === "list");
    const held = weapon && pick(actor.all(weapon.of));
    const inputs = offer.action.inputs.map((input) =>
      input === offer.action.target ? target : input === weapon ? held : undefined,
    );
    const key = [actor.id, offer.id, target?.id, held?.path].join();
    if (!plans.has(key)) plans.set(key, new Plan(fight.scene, { offer, inputs }));
    const open = offer.action.during !== "peace" && (target || !offer.action.target);
    const attempts = Array.from({ length: planned && open ? 40 : 0 });
    const quick = attempts.some(() => plans.get(key).attempt(0));
    quickly.count += Number(quick);
    const refusal = quick ? undefined : fight.act({ offer, inputs });
    record.push([refusal, fight.combatants.map((each) => saveActor(each.actor))]);
  }
  return record;
}

test.each(bundledGames())("in %s, a folded action does just what the logged one does", (id) => {
  const game = bundled(id);
  const quickly = { count: 0 };
  for (let seed = 1; seed <= 12; seed++)
    expect(play(game, seed, true, undefined, quickly)).toEqual(play(game, seed, false, []));
  expect(quickly.count).toBeGreaterThan(30);
});

test.each(bundledGames())("in %s, a folded action that is logged leaves nothing out of the log", (id) => {
  const game = bundled(id);
  const [planned, plain] = [[], []];
  for (let seed = 1; seed <= 3; seed++) {
    play(game, seed, true, planned);
    play(game, seed, false, plain);
  }
  expect(plain.some(({ kind }) => kind === "action")).toBe(true);
  expect(planned).toEqual(plain);
});
