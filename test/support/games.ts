import { readFileSync } from "node:fs";
import { diskReader } from "../../src/files/disk.ts";
import { listedDice } from "../../src/formula/dice/dice.ts";
import { docOf } from "../../src/game/document/doc.ts";
import { describeProblem } from "../../src/game/document/problem.ts";
import { parseDoc } from "../../src/game/document/yaml.ts";
import { loadGame } from "../../src/game/load/read.ts";
import { readActor } from "../../src/game/load/sheet/actor-data.ts";
import { readGiven } from "../../src/rules/checks/input-data.ts";
import { RunContext } from "../../src/rules/run-context.ts";
import { loadActor } from "../../src/rules/state/load.ts";

export function checked(result) {
  if (!result.ok) throw new Error(result.problems.map(describeProblem).join("\n"));
  return result.value;
}

export const bundled = (id, options = {}) => checked(loadGame(id, diskReader, options));

/** A game given as its files' texts, or as the text of its one file. It may extend a bundled game. */
export function tryGame(files, options = {}) {
  const texts = typeof files === "string" ? { "game.yaml": files } : files;
  const reader = {
    locate: (game, from) => (game in texts ? game : diskReader.locate(game, from)),
    resolve: (name, from, main) => (main in texts ? name : diskReader.resolve(name, from, main)),
    read: (file) => texts[file] ?? diskReader.read(file),
  };
  return loadGame("game.yaml", reader, options);
}

export const gameFrom = (files, options = {}) => checked(tryGame(files, options));

/** An actor from data as a character file would have it. Its id is its name. */
export function actorFrom(game, data) {
  const named = { name: "Someone", ...data };
  return loadActor(game, named.name, checked(readActor(game, docOf(named))));
}

export function fixtureActor(game, file, id = file) {
  const text = readFileSync(new URL(`../fixtures/${file}.yaml`, import.meta.url), "utf8");
  return loadActor(game, id, checked(readActor(game, checked(parseDoc(text, file)))));
}

export const sceneWith = (faces = []) => new RunContext(listedDice(faces), []);

export const sheetValue = (actor, name) => actor.get(actor.entityType.member(name));

export function intentOf(scene, actor, action, inputs = {}) {
  const offer = actor.offer(action);
  const given = readGiven(offer.action.inputs, inputs, actor, scene.surroundings);
  if (typeof given === "string") throw new Error(given);
  return { offer, inputs: given };
}
