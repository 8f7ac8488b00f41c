import fc from "fast-check";
import { expect, test } from "vitest";
import { runExamples } from "../../src/examples/run.ts";
import { listedDice, seededDice } from "../../src/formula/dice/dice.ts";
import { rollCheck } from "../../src/rules/checks/check.ts";
import { previewCheck } from "../../src/rules/checks/preview.ts";
import { RunContext } from "../../src/rules/run-context.ts";
import { performAction } from "../../src/rules/steps/action.ts";
import { Table } from "../../src/table/table.ts";
import { actorFrom, gameFrom, intentOf, sceneWith, sheetValue } from "../support/games.ts";
import { Evening, stored } from "../table/support.ts";
import { bruteForce, choiceDesigns, choiceGameText, choiceInputs, playChoices } from "./choice-designs.ts";

const attemptOf = (game, design) => ({
  check: game.checks[0],
  actor: actorFrom(game, { points: design.points }),
  inputs: Object.values(choiceInputs(design)),
});

test("the odds with choices equal brute force", () => {
  let compared = 0;
  fc.assert(
    fc.property(choiceDesigns, (design) => {
      const expected = bruteForce(design, 20_000);
      if (!expected) return;
      const { odds } = previewCheck(attemptOf(gameFrom(choiceGameText(design)), design));
      expect(odds.success).toBeCloseTo(expected.success, 10);
      expect(odds.flags[0].chance).toBeCloseTo(expected.ones, 10);
      compared++;
    }),
    { seed: 12, numRuns: 200 },
  );
  expect(compared).toBeGreaterThan(140);
});

test("a roll with choices gives one result alone, in an action, in an example, without notes and at a table", () => {
  let chosen = 0;
  fc.assert(
    fc.property(choiceDesigns, fc.nat(), (design, seed) => {
      const [dice, faces] = [seededDice(seed), []];
      const { got, points, taken } = playChoices(design, (sides) => faces[faces.push(dice.draw(sides, null, "")) - 1]);
      const expectSheet = (read, way) =>
        expect(["got", "points", "taken"].map(read), way).toEqual([got, points, taken]);
      const inputs = choiceInputs(design);
      const example = {
        characters: { Ann: { points: design.points } },
        steps: [{ check: "test", with: inputs, dice: faces, expect: { got, points, taken } }],
      };
      const game = gameFrom(`${choiceGameText(design)}examples: ${JSON.stringify({ One: example })}`);
      chosen += taken;

      expect(runExamples(game).flatMap(({ problems }) => problems)).toEqual([]);
      const attempt = attemptOf(game, design);
      rollCheck(sceneWith(faces), attempt);
      expectSheet((name) => sheetValue(attempt.actor, name), "alone");
      for (const notes of [[], undefined]) {
        const [{ actor }, context] = [attemptOf(game, design), new RunContext(listedDice(faces), notes)];
        performAction(context, intentOf(context, actor, "attempt", inputs));
        expectSheet((name) => sheetValue(actor, name), notes ? "in an action" : "without notes");
      }

      const evening = new Evening(game);
      const actor = evening.add("pat", { name: "Ann", points: design.points });
      const left = [...faces];
      evening.do("pat", { type: "check", actor, check: "test", inputs, typed: true });
      while (Object.keys(evening.table.state.pending).length > 0) {
        Object.assign(evening.table, Table.restore(stored(evening.table.snapshot()), []));
        const { id: pending, question } = evening.pending("pat");
        const { kind, key, byDefault: chosen } = question;
        evening.do(
          "pat",
          kind === "die"
            ? { type: "pending.dice", pending, face: left.shift() }
            : { type: "pending.choose", pending, key, chosen },
        );
      }
      expect(left).toEqual([]);
      expectSheet((name) => evening.value(actor, name), "at a table, with real dice and restarts");
    }),
    { seed: 12, numRuns: 80 },
  );
  expect(chosen).toBeGreaterThan(40);
});
