import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadFight, saveFight } from "../../src/combat/store.ts";
import { startEffect } from "../../src/rules/state/effects.ts";
import { loadActor } from "../../src/rules/state/load.ts";
import { saveActor } from "../../src/rules/state/save.ts";
import { brawl } from "../support/brawl.ts";
import { bundled } from "../support/games.ts";

const MOVES = [
  "end",
  "end",
  "end",
  "end",
  "attack",
  "attack",
  "join",
  "leave",
  "return",
  "wait",
  "drag",
  "score",
  "effect",
];
const script = fc.array(fc.tuple(fc.constantFrom(...MOVES), fc.nat(50), fc.nat(50)), { minLength: 30, maxLength: 60 });
const picks = fc.array(fc.nat(50), { minLength: 2, maxLength: 6 });
const settings = { seed: 3, numRuns: 25 };

function apply(fight, recruit, [move, a, b]) {
  const { combatants, game, context, active } = fight;
  const [one, other] = [combatants[a % combatants.length], combatants[b % combatants.length]];
  if (move === "end") fight.endTurn();
  if (move === "join") fight.join(recruit(a), `side ${b % 3}`);
  if (move === "leave") fight.leave(one, "leave");
  if (move === "return") fight.join(one.actor, one.side);
  if (move === "wait") fight.wait(b % 2 ? one : undefined);
  if (move === "drag") fight.reorder(one, b % 5 ? other : undefined);
  if (move === "score") one.actor.set(game.vocabulary.builtIn.initiative, b - 10);
  if (move === "attack" && active) {
    const offer = active.actor.offers.find(
      ({ action }) => action === game.roles.attacks[b % game.roles.attacks.length],
    );
    fight.act({ offer, inputs: [one.actor] });
  }
  if (move !== "effect" || one.gone) return undefined;
  const effect = {
    name: `Mark ${context.notes.length}`,
    turns: 1 + (a % 2),
    until: b % 2 ? "end" : "start",
    whose: other.actor.id,
  };
  startEffect(context, one.actor, effect);
  // The round of the turn that ends it: the turns are counted from the next that is still to begin.
  return { ...effect, bearer: one, clock: other, round: fight.round + effect.turns - (other.turn === "due" ? 1 : 0) };
}

describe.each(["death-and-dinosaurs", "alea-iacta-est"])("random fights in %s", (id) => {
  const game = bundled(id);

  test("give each combatant who is there and able all round exactly one turn in it, and nobody two", () => {
    fc.assert(
      fc.property(picks, script, fc.nat(), (picks, script, seed) => {
        const { fight, recruit } = brawl(game, picks, seed, []);
        fight.start();
        const unable = new Map();
        const mark = (first, actor) => {
          for (let round = first; round <= fight.round; round++) unable.set(`${round} ${actor.id}`, true);
        };
        for (const move of script) {
          const [round, before] = [fight.round, fight.combatants.filter(({ standing }) => standing)];
          apply(fight, recruit, move);
          for (const each of fight.combatants) if (!each.standing || !before.includes(each)) mark(round, each.actor);
        }
        const turns = new Map();
        let round = 0;
        for (const note of fight.context.notes) {
          round = note.kind === "round" ? note.round : round;
          const key = `${round} ${note.actor}`;
          // Waiting hands a turn back.
          if (note.kind === "turn" || note.kind === "wait")
            turns.set(key, (turns.get(key) ?? 0) + (note.kind === "turn" ? 1 : -1));
        }
        expect(Math.max(...turns.values())).toBeLessThanOrEqual(1);
        for (let round = 1; round < fight.round; round++) {
          for (const { actor } of fight.combatants.slice(0, picks.length)) {
            if (!unable.has(`${round} ${actor.id}`)) expect(turns.get(`${round} ${actor.id}`)).toBe(1);
          }
        }
        expect(new Set(fight.order).size).toBe(fight.combatants.length);
      }),
      settings,
    );
  });

  test("end each effect at the start or end of the turn that it names, even once its source has left", () => {
    fc.assert(
      fc.property(picks, script, fc.nat(), (picks, script, seed) => {
        const { fight, recruit } = brawl(game, picks, seed, []);
        fight.start();
        const effects = [];
        for (const move of script) {
          effects.push(...[apply(fight, recruit, move) ?? []].flat());
          for (const { name, bearer, clock, until, round } of effects) {
            const reached = until === "start" ? clock.turn !== "due" : clock.turn === "done";
            const over = fight.round > round || (fight.round === round && reached);
            expect(bearer.actor.effects.some((effect) => effect.name === name)).toBe(!over);
          }
        }
      }),
      settings,
    );
  });

  test("go the same way when saved and restored after every move", () => {
    fc.assert(
      fc.property(picks, script, fc.nat(), (picks, script, seed) => {
        const stateOf = (fight) =>
          JSON.parse(
            JSON.stringify([saveFight(fight), fight.combatants.map(({ actor }) => [actor.id, saveActor(actor)])]),
          );
        const [kept, restored] = [brawl(game, picks, seed, []), brawl(game, picks, seed, [])];
        let { fight } = restored;
        const cast = [...game.characters, ...game.creatures];
        const recruit = (pick) => loadActor(game, `a${fight.combatants.length}`, cast[pick % cast.length].data);
        kept.fight.start();
        fight.start();
        for (const move of script) {
          const [data, actors] = stateOf(fight);
          fight = loadFight(
            game,
            fight.context,
            data,
            (id) => loadActor(game, id, new Map(actors).get(id)),
            fight.board,
          );
          apply(fight, recruit, move);
          apply(kept.fight, kept.recruit, move);
        }
        expect(stateOf(fight)).toEqual(stateOf(kept.fight));
      }),
      { ...settings, numRuns: 8 },
    );
  });
});
