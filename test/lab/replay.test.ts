import { expect, test } from "vitest";
import { recordedDice, seededDice } from "../../src/formula/dice/dice.ts";
import { Arena } from "../../src/lab/run/arena.ts";
import { storyOf } from "../../src/lab/run/story.ts";
import { inputData } from "../../src/rules/checks/input-data.ts";
import { saveActor } from "../../src/rules/state/save.ts";
import { bundled } from "../support/games.ts";
import { Evening, stored } from "../table/support.ts";

/** Plays a fight in the lab, and writes down its dice, and its choices as a table's commands. */
function transcribe(arena, seed) {
  const { fight } = arena;
  const dice = recordedDice(seededDice(seed));
  const places = new Map(fight.combatants.map((it) => [it, { x: it.token.x, y: it.token.y }]));
  const commands = [];
  const noteMoves = () => {
    for (const [{ actor, token }, to] of places) {
      const { x, y } = token;
      if (x !== to.x || y !== to.y)
        commands.push({ type: "fight.move", actor: actor.id, to: { ...Object.assign(to, { x, y }) } });
    }
  };
  const [act, endTurn] = [fight.act.bind(fight), fight.endTurn.bind(fight)];
  fight.act = (intent) => {
    if (fight.context.dice !== dice) return act(intent);
    noteMoves();
    const { id, action, source } = intent.offer;
    const given = action.inputs.flatMap(({ key }, i) =>
      intent.inputs[i] === undefined ? [] : [[key, inputData(intent.inputs[i])]],
    );
    const refusal = act(intent);
    if (!refusal) commands.push({ type: "act", actor: source.owner.id, action: id, inputs: Object.fromEntries(given) });
    return refusal;
  };
  fight.endTurn = () => {
    if (fight.context.dice === dice) {
      noteMoves();
      commands.push({ type: "fight.next", actor: fight.active.actor.id });
    }
    endTurn();
  };
  expect(storyOf(arena, 1, dice).unfinished).toBeNull();
  return { commands, faces: dice.faces };
}

/** Everyone on a square of their own, since a table would move them apart. */
function onMap({ sides, ...rest }, tactics) {
  const spread = ({ name, members }, column) => ({
    name,
    members: members
      .flatMap((member) => Array.from({ length: member.count }, () => member))
      .map((member, row) => ({ ...member, count: 1, tactics, at: { x: 5 + 18 * column, y: 5 + 2 * row } })),
  });
  return { ...rest, sides: sides.map(spread) };
}

test.each([
  ["death-and-dinosaurs", "simple"],
  ["death-and-dinosaurs", "smart"],
  ["alea-iacta-est", "simple"],
  ["alea-iacta-est", "smart"],
  ["barrow-road", "smart"],
  ["lamplighters", "smart"],
])("a fight of %s with %s tactics, replayed at a table with its dice and choices, ends the same", (id, tactics) => {
  const game = bundled(id);
  const arena = new Arena(game, onMap(game.encounters[0], tactics), 1);
  const { fight } = arena;
  const evening = new Evening(game);
  const ids = new Map(fight.combatants.map(({ actor }) => [actor.id, evening.add("gm", saveActor(actor))]));
  const atTable = (data) => JSON.parse(JSON.stringify(data), (_, value) => ids.get(value) ?? value);
  const groups = fight.combatants.map(({ actor, side, token: { x, y } }) => ({
    who: { actor: actor.id },
    side,
    place: { x, y },
  }));
  evening.do("gm", { type: "map.set", map: { width: 60, height: 60, square: 1, picture: null } });

  const { commands, faces } = transcribe(arena, 7);
  const world = evening.world(faces);
  for (const command of [{ type: "fight.start", groups }, ...commands]) {
    expect(evening.send("gm", atTable(command), world).reason).toBeUndefined();
    for (const [pending, { question }] of Object.entries(evening.table.state.pending)) {
      evening.send("gm", { type: "pending.area", pending, inside: question.inside }, world);
    }
  }
  if (evening.view("gm").fight) evening.do("gm", { type: "fight.end" });
  fight.end();

  expect(commands.filter(({ type }) => type === "act").length).toBeGreaterThan(3);
  expect(faces).toEqual([]);
  for (const {
    actor,
    token: { x, y },
  } of fight.combatants) {
    const { data, place } = evening.table.state.actors[ids.get(actor.id)];
    expect({ data, place }).toEqual(atTable(stored({ data: saveActor(actor), place: { x, y } })));
  }
});
