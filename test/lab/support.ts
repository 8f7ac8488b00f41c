import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { readEncounterFile } from "../../src/cli/input/encounter-file.ts";
import { docOf } from "../../src/game/document/doc.ts";
import { DocCursor } from "../../src/game/document/doc-cursor.ts";
import { Problems } from "../../src/game/document/problem.ts";
import { readEncounter } from "../../src/game/load/encounter.ts";
import { resultsOf } from "../../src/lab/report/results.ts";
import { Arena } from "../../src/lab/run/arena.ts";
import { CompiledArena } from "../../src/lab/run/compiled-arena.ts";
import { playBatch } from "../../src/lab/run/recorder.ts";
import { storyOf } from "../../src/lab/run/story.ts";
import { noteText } from "../../src/table/log/log-text.ts";
import { checked, gameFrom } from "../support/games.ts";

export const fixturePath = (name) => fileURLToPath(new URL(`../fixtures/${name}.yaml`, import.meta.url));

export const fixtureEncounter = (name, options = {}) => checked(readEncounterFile(fixturePath(name), options));

/** An encounter of a game's own characters and creatures, from data as a file would have it. */
export function encounterOf(game, data) {
  const problems = new Problems();
  return checked(problems.check(readEncounter(new DocCursor(docOf(data), problems), game)));
}

export const played = (game, encounter, fights, seed = 1) =>
  resultsOf(encounter, playBatch(new CompiledArena(game, encounter, seed), 1, fights));

/** The moves, actions and flights of one fight, a list for each round. */
export function doings(game, data, who = "") {
  const { notes, names } = storyOf(new Arena(game, encounterOf(game, data), 1), 1);
  const rounds = [];
  for (const note of notes) {
    if (note.kind === "round") rounds.push([]);
    const text = noteText(note, names);
    if (["move", "action", "flee"].includes(note.kind) && text.startsWith(who)) rounds.at(-1).push(text);
  }
  return rounds;
}

/** A game with no dice, in which everyone acts in the order listed, so that a fight can be worked out by hand. */
export const plainGame = (more = "") =>
  gameFrom({
    "game.yaml": `
name: Plain
include: [more.yaml]
lists:
  items:
    carried: yes
    fields: { harm: number, reach: { type: number, default: 1 }, shots: number, refills: yes or no }
    tracks: { loaded: { max: shots } }
    entries:
      Fists: { harm: 1 }
      Club: { harm: 3 }
      Pistol: { harm: 2, reach: 20, shots: 2, refills: yes }
      Dart: { harm: 2, reach: 20, shots: 1 }
      Feather: { harm: 0 }
fields:
  body: { type: items, many: yes, default: [Fists] }
  gear: { type: items, many: yes }
values: { pace: 5, stamina: 10 }
tracks:
  life: { max: stamina }
  acts: { max: 1, resets: turn }
  steps: { start: pace, resets: turn }
events: { struck: { inputs: { by_whom: combatant } } }
actions:
  hit:
    inputs: { target: enemy, weapon: items }
    range: weapon.reach
    cost: { acts: 1, weapon.loaded: if weapon.shots > 0 then 1 else 0 }
    steps:
      - { change: target.life, by: -weapon.harm }
      - { raise: struck, on: target, with: { by_whom: self } }
  hurry: { cost: { acts: 1 }, steps: [{ change: steps, by: pace }] }
  refill: { inputs: { weapon: { type: items, where: weapon.refills } }, cost: { acts: 1 }, steps: [reset: weapon.loaded] }
roles: { health: life, out: life <= 0, speed: pace, movement: steps, dash: hurry, attacks: [hit], ready: [refill] }
creatures:
  Boxer: {}
  Brute: { gear: [Club] }
  Gunner: { gear: [Pistol] }
  Thrower: { gear: [Dart, Club] }
  Fool: { gear: [Feather, Club] }
  Post: { pace: 0, gear: [Feather] }
`,
    "more.yaml": more || "principles: {}",
  });

export const withTactics = (encounter, tactics, more = {}) => ({
  ...encounter,
  sides: encounter.sides.map((side) => ({ ...side, members: side.members.map((it) => ({ ...it, tactics, ...more })) })),
});

/** Plays fights one at a time, and gives each one's counts, the dice that it drew and where everyone ended up. */
function transcripts(arena, fights) {
  const { engine } = arena.referee;
  const real = engine.dice;
  let draws = [];
  engine.dice = {
    draw(sides, roller) {
      const face = real.draw(sides, roller);
      draws.push(`${typeof roller === "number" ? roller : engine.fight.find(roller)?.listed + 1} d${sides} ${face}`);
      return face;
    },
  };
  return Array.from({ length: fights }, (_, index) => {
    draws = [];
    const tally = playBatch(arena, index + 1, index + 1);
    const ending = arena.referee.engine.fighters.map(({ token: { x, y }, share }) => [x, y, share]);
    return { draws: tally.limits.size > 0 ? [] : draws.join(), tally, ending };
  });
}

/** Checks that compiled fights are the interpreter's in every die and count. Gives the compiled arena. */
export function expectAgreement(game, encounter, fights, seed = 1) {
  const compiled = new CompiledArena(game, encounter, seed);
  expect(transcripts(compiled, fights)).toEqual(transcripts(new Arena(game, encounter, seed), fights));
  return compiled;
}
