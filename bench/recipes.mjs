// The exact odds of each recipe at its largest inputs, beside rolling the same check 1,000 times.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { dist } from "../scripts/launch.mjs";
import { root } from "../scripts/shell.mjs";
import { figure, race } from "./support/race.mjs";

const load = (path) => import(pathToFileURL(join(dist, path)));
const { loadGame } = await load("game/load/read.js");
const { diskReader } = await load("files/disk.js");
const { seededDice } = await load("index.js");
const { rollCheck } = await load("rules/checks/check.js");
const { previewCheck } = await load("rules/checks/preview.js");
const { RunContext } = await load("rules/run-context.js");
const { loadActor } = await load("rules/state/load.js");
const { valuesOf } = await load("rules/state/values.js");

const LIMIT_MS = 100;
const cases = [
  ["best-die", {}, { pool: 12 }],
  ["push", {}, { base: 6, skill: 6, gear: 6 }],
  ["wild-die", { tokens: 3 }, { sides: 12, goal: 30 }],
  ["wild-die", { tokens: 3 }, { sides: 4, goal: 8 }],
  ["spend-luck", { luck: 99 }, { rating: 1 }],
  ["momentum", { momentum: 10 }, { stat: 3 }],
  ["invoke", { fate: 5 }, { skill: 0, goal: 12 }],
  ["moves", {}, {}],
  ["reactions", { effects: { 1: { name: "Blessed" } } }, { armor_class: 17 }],
  ["crew", {}, {}],
  ["wandering", {}, {}],
];

for (const [name, sheet, given] of cases) {
  const game = loadGame(join(root, "docs", "recipes", `${name}.yaml`), diskReader).value;
  const { check } = game.roles;
  const attempt = { check, actor: loadActor(game, "", sheet), inputs: check.inputs.map(({ key }) => given[key]) };
  const dice = seededDice(1);
  const rollMany = () => {
    for (let roll = 0; roll < 1000; roll++) {
      const restore = valuesOf([attempt.actor]);
      rollCheck(new RunContext(dice, []), attempt);
      restore();
    }
  };
  const start = performance.now();
  previewCheck(attempt);
  const first = performance.now() - start;
  const [solved, rolled] = race([() => previewCheck(attempt), rollMany], { least: 30 });
  const verdict = `${solved <= LIMIT_MS ? "meets" : "MISSES"} ${LIMIT_MS} ms`;
  console.log(
    `${name} ${JSON.stringify(given)}: ${figure(solved)} ms (${verdict}), ${figure(solved / rolled)}× the rolls; the first time, ${figure(first)} ms`,
  );
}
