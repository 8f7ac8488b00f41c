import fc from "fast-check";
import { expect, test } from "vitest";
import { Fight } from "../../src/combat/fight.ts";
import { runExamples } from "../../src/examples/run.ts";
import { listedDice } from "../../src/formula/dice/dice.ts";
import { termsIn } from "../../src/formula/explain/term.ts";
import { describeProblem } from "../../src/game/document/problem.ts";
import { Arena } from "../../src/lab/run/arena.ts";
import { storyOf } from "../../src/lab/run/story.ts";
import { rollCheck } from "../../src/rules/checks/check.ts";
import { readGiven } from "../../src/rules/checks/input-data.ts";
import { previewAction, previewCheck } from "../../src/rules/checks/preview.ts";
import { loadActor } from "../../src/rules/state/load.ts";
import { saveActor } from "../../src/rules/state/save.ts";
import { performAction } from "../../src/rules/steps/action.ts";
import { peace } from "../../src/rules/surroundings.ts";
import { Table } from "../../src/table/table.ts";
import { encounterOf, expectAgreement } from "../lab/support.ts";
import { actorFrom, gameFrom, intentOf, sceneWith, sheetValue } from "../support/games.ts";
import { Evening, stored } from "../table/support.ts";
import { designs, otherThan } from "./designs.ts";
import { chanceOf, poiseOf, runOf } from "./model.ts";
import { actionOf, gameText, given, sheetOf } from "./write.ts";

const allNotes = (notes) => notes.flatMap((note) => [note, ...allNotes(note.notes ?? [])]);

/** The log has the model's numbers, and shows every die. */
function expectLogged(notes, { result, faces }, way: string) {
  const [note, ...others] = allNotes(notes).filter(({ kind }) => kind === "check");
  expect(others, way).toEqual([]);
  const workings = [note.working, ...(note.opponent ? [note.opponent.working] : [])];
  const shown = workings.flatMap((working) => [...termsIn(working)].flatMap(({ dice = [] }) => dice));
  const logged = {
    total: note.working.value,
    goal: note.goal.value,
    success: note.success,
    outcome: note.outcome?.toLowerCase(),
    flags: note.flags.map(({ label }) => label),
    theirTotal: note.opponent?.working.value,
    faces: shown.map(({ face }) => face).sort(),
  };
  const { high, effort, ...numbers } = result;
  expect(logged, way).toEqual({ ...numbers, flags: high ? ["High die"] : [], faces: faces.toSorted() });
}

/** What the action's later steps read of the check, and what the check cost. */
function expectKept(value: (name: string) => unknown, { result }, way: string) {
  const { total, success, high, effort } = result;
  expect(["got", "won", "effort"].map(value), way).toEqual([total, Number(success) + 2 * Number(high), effort]);
}

/** Both characters, after what each does before the roll. */
function cast(game, { characters }) {
  const ready = (name: string) => {
    const actor = actorFrom(game, { ...sheetOf(characters[name]), name });
    const context = sceneWith();
    for (const deed of characters[name].prelude) performAction(context, intentOf(context, actor, actionOf(deed)));
    return actor;
  };
  return { Ann: ready("Ann"), Bob: ready("Bob") };
}

function alone(game, design, run, chance: number) {
  const { roller, inputs, theirs } = design.roll;
  const actors = cast(game, design);
  const { check } = game.roles;
  const side = (actor, data) => ({ actor, inputs: readGiven(check.inputs, given(data), actor, peace([actor])) });
  const attempt = {
    check,
    ...side(actors[roller], inputs),
    opponent: theirs && side(actors[otherThan(roller)], theirs),
  };
  expect(previewCheck(attempt).odds.success, "the odds alone").toBeCloseTo(chance, 12);
  const context = sceneWith(run.faces);
  rollCheck(context, attempt);
  expectLogged(context.notes, run, "alone");
}

function inAction(game, design, run, chance: number) {
  const actors = cast(game, design);
  const fight = new Fight(game, sceneWith(run.faces));
  fight.join(actors.Ann, "A");
  fight.join(actors.Bob, "B");
  fight.start();
  const intent = intentOf(fight.context, actors.Ann, "attempt", { target: "Bob" });
  expect(previewAction(fight, intent).odds.success, "the odds in an action").toBeCloseTo(chance, 12);
  expect(fight.act(intent)).toBeUndefined();
  expectLogged(fight.context.notes, run, "in an action");
  expectKept((name) => sheetValue(actors[design.roll.roller], name), run, "in an action");
}

function atTable(game, { rules, characters, roll }, run) {
  const evening = new Evening(game);
  let [snapshot, since] = [stored(evening.table.snapshot()), evening.entries.length];
  // Each restart reads the entries since the one before, and leaves a snapshot for the next.
  const restart = () => {
    Object.assign(evening.table, Table.restore(snapshot, stored(evening.entries.slice(since))));
    [snapshot, since] = [stored(evening.table.snapshot()), evening.entries.length];
  };
  const ids = {};
  for (const [name, character] of Object.entries(characters)) {
    ids[name] = evening.add("gm", { ...sheetOf(character), name });
    for (const deed of character.prelude)
      evening.do("gm", { type: "act", actor: ids[name], action: actionOf(deed), inputs: {} });
    const seen = loadActor(game, "", evening.view("pat").actors[ids[name]].data);
    expect(sheetValue(seen, "poise"), "on a player's screen").toBe(poiseOf(rules, character));
  }
  const opponent = roll.theirs && { actor: ids[otherThan(roll.roller)], inputs: roll.theirs };
  const check = { type: "check", actor: ids[roll.roller], check: "test", inputs: roll.inputs, opponent };
  const last = () => evening.lines("gm").at(-1).notes;
  const takeBack = () => run.result.effort > 0 && evening.do("gm", { type: "undo" });

  evening.do("gm", check, run.faces);
  expectLogged(last(), run, "at a table");
  takeBack();
  restart();
  evening.do("gm", { type: "seat.set", typesDefenses: true });
  evening.do("gm", { ...check, typed: true });
  for (const face of run.faces) {
    restart();
    evening.do("gm", { type: "pending.dice", pending: evening.pending("gm").id, face });
  }
  expectLogged(last(), run, "with real dice, across restarts");
  takeBack();
  evening.do("gm", { type: "seat.set", typesDefenses: false });

  const groups = Object.entries(ids).map(([side, actor]) => ({ who: { actor }, side }));
  evening.do("gm", { type: "fight.start", groups });
  restart();
  evening.do("gm", { type: "act", actor: ids.Ann, action: "attempt", inputs: { target: ids.Bob } }, run.faces);
  expectLogged(last(), run, "in an action at a table");
  expectKept((name) => evening.value(ids[roll.roller], name), run, "in an action at a table");
}

function inLab(game, design, runs) {
  const actors = cast(game, design);
  const listed = encounterOf(game, { sides: { A: ["Ann"], B: ["Bob"] } });
  const sides = listed.sides.map(({ name, members: [member] }) => ({
    name,
    members: [{ ...member, data: stored(saveActor(actors[member.data.name])) }],
  }));
  const arena = new Arena(game, { ...listed, sides }, 1);
  const roller = arena.fight.actors().find(({ name }) => name === design.roll.roller);
  expectLogged(storyOf(arena, 1, listedDice(runs[0].faces)).notes, runs[0], "told by the lab");
  expect(expectAgreement(game, { ...listed, sides }, 3).interpreted).toBe(0);
  for (const run of runs) {
    arena.fight.context.dice = listedDice(run.faces);
    expect(arena.play(1)).toBeUndefined();
    expectKept((name) => sheetValue(roller, name), run, "in the lab");
  }
}

test("a check gives one result alone, in an action, in an example, at a table and in the lab", () => {
  fc.assert(
    fc.property(designs, (design) => {
      const runs = design.runs.map((shares) => runOf(design, shares));
      const [run] = runs;
      const game = gameFrom(gameText(design, run));
      const chance = chanceOf(design);
      alone(game, design, run, chance);
      inAction(game, design, run, chance);
      expect(runExamples(game).flatMap(({ problems }) => problems.map(describeProblem))).toEqual([]);
      atTable(game, design, run);
      inLab(game, design, runs);
    }),
    { seed: 10, numRuns: 80 },
  );
});
