import { fightBout } from "../../src/playtest/fights/bout.ts";
import { EXACT_PARTS, playtest } from "../../src/playtest/playtest.ts";
import { gameFrom } from "../support/games.ts";

export const inThread = { size: 1, play: async (bout) => fightBout(bout) };

export const reportOn = (game, parts = undefined, options = {}) =>
  playtest(game, { doc: game.doc, options, name: game.id }, { seed: 1, parts }, inThread);

/** A small game with nothing wrong in it. Each test plants its flaw by a house rule. */
export const SOUND = `
name: Sound
groups:
  stats:
    fields: { score: { type: number, default: 2, min: 0, max: 4 } }
    entries: [Might, Grace]
  skills:
    fields: { rank: { type: number, min: 0 } }
    entries: [Climb, Swim]
methods:
  Pick: { for: stats, min: 0, max: 4 }
budgets: { points: 4 }
purchases:
  Learn: { for: skills, requires: { require: rank < 3, message: Too high. }, cost: { points: 1 }, set: { rank: rank + 1 } }
lists:
  items:
    carried: yes
    cost: { money: price }
    fields: { damage: dice, price: number, weight: number, clumsy: number }
    entries:
      Club: { damage: d6, price: 2, weight: 3 }
      Sword: { damage: d8, price: 9, weight: 3 }
fields:
  gear: { type: items, many: yes }
  motto: text
values:
  load: sum(weight for gear)
  guard: 10 + Grace
rules:
  Load: { require: load <= 20, message: Too heavy. }
tracks:
  health: 20
  money: { start: 20 }
checks:
  test:
    inputs: { skill: skills, bonus: { type: number, gm: yes } }
    roll: { die: d20, total: die + skill + bonus }
    goal: 11
    success: total >= goal
  hit:
    hidden: yes
    inputs: { need: number, hindrance: number }
    roll: d20 + Might - hindrance
    success: total >= need
actions:
  attack:
    inputs: { target: enemy, weapon: items }
    steps:
      - check: hit
        with: { need: target.guard, hindrance: weapon.clumsy }
        success: [{ change: target.health, by: -weapon.damage }]
initiative: { roll: d20, ties: [d20] }
roles: { health: health, attacks: [attack] }
characters:
  Ann: { gear: [Club] }
encounters:
  Spar: { distance: 1, sides: { Red: [Ann], Blue: [Ann] } }
`;

export const planted = (rules = "") =>
  gameFrom({ "game.yaml": `name: Planted\nextends: sound.yaml\n${rules}`, "sound.yaml": SOUND });

export const exactFindings = async (rules) => (await reportOn(planted(rules), EXACT_PARTS)).findings;
