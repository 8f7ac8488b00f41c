import { expect, test } from "vitest";
import { Board } from "../../src/board/board.ts";
import { Fight } from "../../src/combat/fight.ts";
import { bundledGames } from "../../src/files/disk.ts";
import { seededDice } from "../../src/formula/dice/dice.ts";
import { bookmark } from "../../src/lab/run/bookmark.ts";
import { Rote } from "../../src/lab/run/rote.ts";
import { choicesOf } from "../../src/rules/checks/inputs.ts";
import { RunContext } from "../../src/rules/run-context.ts";
import { loadActor } from "../../src/rules/state/load.ts";
import { saveActor } from "../../src/rules/state/save.ts";
import { offersOn } from "../../src/rules/steps/action.ts";
import { brawl } from "../support/brawl.ts";
import { bundled, gameFrom } from "../support/games.ts";

/** Every action that the active combatant has, at the first target and with each of its first two weapons. */
function intentsOf(fight) {
  const { actor } = fight.active;
  return offersOn(fight, actor).flatMap((offer) => {
    const { inputs, target: aim } = offer.action;
    const target = aim ? choicesOf(aim, actor, actor.newFrame(), fight).at(-1) : actor;
    const weapon = inputs.find(({ of }) => of?.kind === "list");
    const held = weapon ? actor.all(weapon.of).slice(0, 2) : [undefined];
    const given = (thing) => inputs.map((input) => (input === aim ? target : input === weapon ? thing : undefined));
    return target ? held.map((thing) => ({ intent: { offer, inputs: given(thing) }, target })) : [];
  });
}

/**
 * Takes each action in runs of four turns, so that it meets tracks at many levels, and records all that shows: refusals,
 * sheets, flags, changes and the dice drawn. Gives that, and how many actions did not go through the fight's own `act`.
 */
function play(fight, byRote, runs) {
  const record = [];
  const dice = seededDice(1);
  fight.context.dice = {
    draw(sides, roller, purpose) {
      record.push(`d${sides} ${roller?.id} ${purpose}`);
      return dice.draw(sides);
    },
  };
  const seen = [];
  fight.context.watcher = {
    flag: (flag, roller) => seen.push(`${flag.name} ${roller.id}`),
    change: (thing, field, from, to, cause) => seen.push(`${thing.owner.id} ${field.key} ${from} ${to} ${cause.id}`),
    effect: (actor) => seen.push(`effect ${actor.id}`),
  };
  let repeated = 0;
  const act = fight.act.bind(fight);
  fight.act = (intent) => {
    repeated--;
    return act(intent);
  };
  fight.start();
  const { active } = fight;
  const goBack = bookmark(fight);
  for (const { intent, target } of intentsOf(fight)) {
    const rote = new Rote(fight, intent, target);
    for (let run = 0; run < runs; run++, goBack()) {
      for (let turn = 0; turn < 4 && fight.active === active; turn++) {
        repeated++;
        record.push(byRote ? rote.act(0) : fight.act(intent) === undefined, seen.splice(0).sort().join());
        if (turn === 1) continue;
        do fight.endTurn();
        while (fight.active !== active && active.standing);
      }
      record.push(JSON.stringify(fight.combatants.map(({ actor }) => saveActor(actor))));
    }
  }
  return { record, repeated };
}

test.each(bundledGames())("in %s, an action by rote does just what the rules do", (id) => {
  let repeated = 0;
  for (let seed = 1; seed <= 4; seed++) {
    const fight = () => brawl(bundled(id), [seed, seed + 1, 3 * seed + 4], seed, undefined).fight;
    const byRote = play(fight(), true, 15);
    expect(byRote.record).toEqual(play(fight(), false, 15).record);
    repeated += byRote.repeated;
  }
  expect(repeated).toBeGreaterThan(20);
});

const gameWith = (steps: string) =>
  gameFrom(`
name: Small
roles: { health: hp, out: hp <= 0 }
fields:
  might: { type: number, default: 1 }
values:
  cap: 2 + heat
  weak: hp < 5
tracks:
  hp: { max: 9 }
  heat: { goes: up }
  guard: { max: cap, start: 1, resets: jolt }
  fury: { start: 9 - hp }
events:
  jolt: {}
effects:
  Dazed: { modifiers: [{ change: might, add: 1 }] }
actions:
  poke:
    inputs: { target: enemy }
    steps: ${steps}
`);

test.each([
  [
    "reads what it has just changed",
    "[{ change: target.hp, by: -d2 }, { if: target.weak, then: [{ change: hp, by: -1 }] }]",
  ],
  ["reads a value worked out from a track", "[{ change: heat, by: d2 }, { change: target.hp, by: -cap }]"],
  [
    "meets a bound that moves",
    "[{ change: heat, by: d2 - 1 }, { change: guard, by: 2 }, { change: target.hp, by: -guard }]",
  ],
  [
    "leaves fractions and debts",
    "[{ change: heat, by: d3 / 2 }, { change: target.hp, by: -heat }, { set: guard, to: target.hp }]",
  ],
  [
    "reads a track that started from another",
    "[{ if: d2 = 1, then: [{ change: hp, by: -1 }], else: [{ change: fury, by: 1 }, { change: target.hp, by: -fury }] }]",
  ],
  ["resets a track by an event", "[{ if: d2 = 1, then: [{ raise: jolt }], else: [{ change: guard, by: 1 }] }]"],
  ["starts an effect", "[{ if: d4 = 1, then: [{ start: Dazed }] }, { change: target.hp, by: -might }]"],
  ["changes a plain field", "[{ if: d4 = 1, then: [{ change: might, by: 1 }] }, { change: target.hp, by: -might }]"],
  [
    "reaches a bystander",
    "[{ if: d2 = 1, then: [{ area: 1, around: target, steps: [{ change: victim.hp, by: -1 }] }] }]",
  ],
])("an action by rote that %s does just what the rules do", (_, steps) => {
  const game = gameWith(steps);
  const fight = () => {
    const fight = new Fight(game, new RunContext(seededDice(1)), new Board());
    for (const id of ["a", "b", "c"]) fight.join(loadActor(game, id, { name: id }), id);
    return fight;
  };
  const byRote = play(fight(), true, 60);
  expect(byRote.record).toEqual(play(fight(), false, 60).record);
  expect(byRote.repeated).toBeGreaterThan(10);
});
