import { expect, test } from "vitest";
import { Table } from "../../../src/table/table.ts";
import { gameFrom } from "../../support/games.ts";
import { recipe } from "../../support/recipes.ts";
import { alea, Evening, MAP, party, stored } from "../support.ts";

function seated(game, sheet = {}) {
  const evening = new Evening(game);
  const ann = evening.add("pat", { name: "Ann", ...sheet });
  const question = (seat = "pat") => evening.pending(seat).question;
  const choose = (seat, chosen, faces = []) =>
    evening.do(
      seat,
      { type: "pending.choose", pending: evening.pending(seat).id, key: question(seat).key, chosen },
      faces,
    );
  return { evening, ann, question, choose };
}

const push = (actor, more = {}) => ({ type: "check", actor, check: "test", inputs: { base: 2, skill: 1 }, ...more });
const isWaiting = (evening) => Object.keys(evening.table.state.pending).length > 0;

test("a push waits with its dice and chances, outlasts a restart, counts once, and is undone whole", () => {
  const { evening, ann, question, choose } = seated(recipe("push"));
  const lines = evening.lines("sam").length;
  evening.do("pat", push(ann), [1, 3, 2]);
  expect(question().options).toMatchObject([
    { id: "push", chance: expect.closeTo(11 / 36, 10) },
    { id: "keep", chance: 0 },
  ]);
  expect([evening.lines("sam").length, evening.value(ann, "vigor")]).toEqual([lines, 5]);

  const answer = { type: "pending.choose", pending: evening.pending("pat").id, key: question().key, chosen: ["push"] };
  expect(evening.refusal("sam", answer)).toMatch(/no longer waiting for you/);
  expect(evening.refusal("pat", { ...answer, chosen: ["cheat"] })).toBe("That is not on offer.");
  expect(evening.refusal("pat", { type: "pending.cancel", pending: answer.pending })).toMatch(/GM/);
  Object.assign(evening.table, Table.restore(stored(evening.table.snapshot()), []));
  choose("pat", ["push"], [1, 6]);
  expect(evening.last("sam")).toMatch(/Success.*Vigor 5 → 3/s);
  expect(evening.refusal("pat", answer)).toMatch(/no longer waiting/);
  evening.do("gm", { type: "undo" });
  expect(evening.value(ann, "vigor")).toBe(5);
});

test("nobody is asked when there is nothing to choose", () => {
  const { evening, ann, question } = seated(recipe("spend-luck"), { luck: 30 });
  const roll = (face) =>
    evening.do("pat", { type: "check", actor: ann, check: "test", inputs: { rating: 45 } }, [face]);
  for (const face of [45, 76, 100]) roll(face);
  expect(isWaiting(evening)).toBe(false);
  roll(75);
  expect(question().options.map(({ id, cost }) => [id, cost])).toEqual([
    ["spend luck 30", "30 Luck"],
    ["keep", undefined],
  ]);
});

test("against a secret number a player is always asked, and is sent the same whatever the number", () => {
  const sent = [2, 19, 90].map((target) => {
    const { evening, rook } = alea({ options: { luck_timing: "after" } });
    const inputs = { skill: "Handgun", attribute: "Coordination", target };
    const [call] = evening.do("gm", { type: "call", actors: [rook], check: "skill", inputs, hidden: ["target"] });
    evening.do("pat", { type: "call.roll", call, actor: rook }, [3]);
    expect(evening.pending("pat").question.options.map(({ amount, chance }) => amount ?? chance)).toEqual([
      1,
      2,
      3,
      4,
      5,
      undefined,
    ]);
    expect(evening.pending("pat").question.options[1].cost).toBe("2 Luck");
    return JSON.stringify(evening.devices.pat.messages);
  });
  expect(new Set(sent).size).toBe(1);
});

test("on a blind roll the default is taken, and the GM is told", () => {
  const { evening, ann } = seated(recipe("push"));
  evening.do("pat", push(ann, { audience: "blind" }), [2, 3, 2, 6, 2, 2]);
  expect(isWaiting(evening)).toBe(false);
  expect(evening.last("gm")).toContain("Ann was not asked, and took the rule's default: Push");
  expect(evening.last("pat")).not.toMatch(/push|success/i);
});

test("an outcome's steps run for a called roll too, and two of three are picked", () => {
  const { evening, ann, question, choose } = seated(recipe("moves"), { harm: 2 });
  const [call] = evening.do("gm", { type: "call", actors: [ann], check: "move", inputs: { stat: "Bold" } });
  evening.do("pat", { type: "call.roll", call, actor: ann }, [4, 4]);
  expect(question()).toMatchObject({ pick: 2, purpose: "What else goes your way?" });
  expect(question().after.notes).toMatchObject([{ label: "Bold", working: { value: 8 }, outcome: "hit" }]);
  expect(evening.pending("pat").answering).toEqual({ call, actor: ann });
  choose("pat", ["Catch your breath", "Find an opening"]);
  expect([evening.value(ann, "harm"), evening.view("sam").actors[ann].effects]).toEqual([1, ["Forward"]]);
});

function duel(more = {}) {
  const table = seated(recipe("reactions"));
  const groups = [
    { who: { actor: table.ann }, side: "Party", place: { x: 5, y: 5 } },
    { who: { data: { name: "Orc", creature: true } }, side: "Foes", place: { x: 6, y: 5 }, ...more },
  ];
  const orc = table.evening.do("gm", { type: "fight.start", groups, map: MAP }, [15, 2]).at(-1);
  const strike = (faces) =>
    table.evening.do(
      "gm",
      { type: "act", actor: orc, action: "strike", inputs: { target: table.ann }, anyway: true },
      faces,
    );
  return { ...table, orc, strike };
}

test("a reaction asks its player out of turn, the GM can answer for them, and a seat can say never", () => {
  const { evening, ann, question, choose, strike } = duel();
  strike([10]);
  expect(question()).toMatchObject({ reaction: "Parry", options: [{ id: "yes", cost: "1 Reaction" }, { id: "no" }] });
  choose("gm", ["yes"]);
  expect(["health", "reaction"].map((name) => evening.value(ann, name))).toEqual([20, 0]);
  evening.do("gm", { type: "undo" });
  evening.do("pat", { type: "seat.habit", reaction: "Parry", always: false });
  strike([10, 7]);
  expect(["health", "reaction"].map((name) => evening.value(ann, name))).toEqual([13, 1]);
});

test("leaving an enemy's reach asks the GM, but a hidden enemy takes its default at once", () => {
  const away = (actor) => ({ type: "fight.move", actor, to: { x: 2, y: 5 } });
  const seen = duel();
  seen.evening.do("pat", away(seen.ann));
  expect([seen.question("gm").purpose, seen.question("pat")]).toEqual(["Ann is leaving your reach. Attack?", null]);
  seen.choose("gm", ["no"]);
  expect(seen.evening.view("pat").actors[seen.ann].place).toEqual({ x: 2, y: 5 });

  const { evening, ann, orc } = duel({ hidden: true });
  evening.do("pat", away(ann), [1]);
  expect(isWaiting(evening)).toBe(false);
  expect(Object.values(evening.view("gm").gm.notices).map(({ text }) => text)).toContain(
    "Orc A was not asked, and took the rule's default: Parting blow.",
  );
  expect(JSON.stringify(evening.devices.pat.messages)).not.toMatch(new RegExp(`Orc|"${orc}"`));
});

test("a question shows the roll that led to it, but no more of it than the log would", () => {
  const afterStrike = (more, face, isOpen = false) => {
    const { evening, orc, question, strike } = duel(more);
    if (isOpen) evening.do("gm", { type: "actor.token", actor: orc, open: true });
    strike([face]);
    return question().after;
  };
  expect(afterStrike({}, 10, true).notes).toMatchObject([{ working: { value: 14 }, success: true }]);
  expect(afterStrike({}, 10).notes).toMatchObject([{ working: { value: null }, success: true }]);
  expect(afterStrike({}, 10)).toEqual(afterStrike({}, 19));
  expect(afterStrike({ hidden: true }, 10)).toBeUndefined();
});

test("a choice after the dice is headed by the skill that was rolled", () => {
  const { evening, ann, question } = seated(recipe("spend-luck"));
  evening.do("pat", { type: "check", actor: ann, check: "test", inputs: { skill: "Listen" } }, [40]);
  expect(question().purpose).toBe("Listen");
});

test("a turn cannot end while its move waits for a reaction", () => {
  const { evening, ann, choose } = duel();
  evening.do("pat", { type: "fight.move", actor: ann, to: { x: 2, y: 5 } });
  for (const seat of ["pat", "gm"])
    expect(evening.refusal(seat, { type: "fight.next", actor: ann })).toMatch(/cannot end/);
  choose("gm", ["no"]);
  expect(evening.view("pat").actors[ann].place).toEqual({ x: 2, y: 5 });
});

test("a question does not outlast the seat that it was put to", () => {
  const { evening, ann, strike, choose } = duel();
  strike([10]);
  evening.do("gm", { type: "character.claim", actor: ann, seat: null });
  choose("gm", ["yes"]);
  expect(isWaiting(evening)).toBe(false);
});

test("reactions that feed each other stop at the limit, and change nothing", () => {
  const game = gameFrom(`name: Echo
events: { poked: { inputs: { by: combatant } } }
reactions: { Poke back: { on: poked, ask: Again?, steps: [{ raise: poked, on: by, with: { by: self } }] } }
actions: { poke: { during: any, inputs: { target: other }, steps: [{ raise: poked, on: target, with: { by: self } }] } }`);
  const { evening, ann } = seated(game);
  const bob = evening.add("sam", { name: "Bob" });
  for (const seat of ["pat", "sam", "gm"])
    evening.do(seat, { type: "seat.habit", reaction: "Poke back", always: true });
  expect(evening.refusal("gm", { type: "act", actor: ann, action: "poke", inputs: { target: bob } })).toMatch(
    /feed each other past the limit/,
  );
});

test("in a fight with no turns anyone acts, and the GM passes the rounds", () => {
  const { evening, ann } = seated(recipe("moves"));
  const bob = evening.add("sam", { name: "Bob" });
  const rats = { who: { data: { name: "Rat", creature: true } }, side: "Foes" };
  const [lurker, rat] = evening.do("gm", {
    type: "fight.start",
    groups: [{ ...rats, hidden: true }, ...party(ann, bob), rats],
  });
  for (const time of [1, 2]) {
    evening.do("sam", { type: "act", actor: bob, action: "clash", inputs: { target: rat } }, [1, 1]);
    expect(evening.value(bob, "experience")).toBe(time);
  }
  expect([evening.view("pat").fight.active, evening.view("gm").gm.notices]).toEqual([null, {}]);
  expect(evening.refusal("pat", { type: "fight.next", actor: ann })).toMatch(/no turns/);
  evening.do("gm", { type: "fight.next", actor: lurker, round: 1 });
  expect(evening.view("pat").fight.round).toBe(2);
});
