import { expect, test } from "vitest";
import { gameOf } from "../../../src/table/rules/rules.ts";
import { Table } from "../../../src/table/table.ts";
import { ALEA, alea, beast, DINOSAURS, dinosaurs, Evening, party, skillCheck } from "../support.ts";

const reveal = (actor) => ({ type: "actor.token", actor, hidden: false });

test.each([
  ["Tobias Ash", DINOSAURS],
  ["Noor Haddad", ALEA],
])("the sheet of %s, once hidden, is nowhere in what a player or the TV is sent", (name, game) => {
  const evening = new Evening(game, { adventure: true });
  const { actors } = evening.view("gm");
  const actor = Object.keys(actors).find((id) => actors[id].name === name);
  expect(evening.view("pat").actors[actor].data.name).toBe(name);
  evening.do("gm", { type: "actor.token", actor, hidden: true });
  for (const seat of ["pat", "tv"]) {
    expect(JSON.stringify(evening.view(seat))).not.toContain(name);
    expect(gameOf(evening.view(seat).rules).name).toBe(game.name);
  }
});

/** The lurker was hidden when the fight began. It has been revealed, and the turn has come to it from Ana. */
function revealed() {
  const { evening, ana, bo } = dinosaurs();
  const groups = [...party(ana, bo), { who: beast({ name: "Lurker" }), side: "Wild" }];
  const [lurker] = evening.do("gm", { type: "fight.start", groups }, [8, 2, 6]);
  evening.do("gm", { type: "actor.token", actor: lurker, hidden: true });
  evening.do("gm", reveal(lurker));
  const entry = evening.entries.at(-1).id;
  evening.do("pat", { type: "fight.next", actor: ana });
  expect(evening.active("pat")).toMatch(/^Lurker/);
  return { evening, lurker, entry };
}

test("undoing a reveal on the creature's turn passes the turn on, and tells the GM", () => {
  const { evening, lurker, entry } = revealed();
  evening.do("gm", { type: "undo", entry });
  expect([evening.active("gm"), evening.active("pat"), evening.order("pat")]).toEqual(["Bo", "Bo", ["Ana", "Bo"]]);
  expect(evening.last("pat")).toMatch(/^Undone: Lurker.* appears\. Bo's turn\.$/);
  expect(JSON.stringify(evening.view("pat"))).not.toContain(`"${lurker}"`);
  expect(Object.values(evening.view("gm").gm.notices).at(-1).text).toMatch(/is hidden, so its turn passed unseen/);
  evening.do("gm", { type: "fight.end" });
  expect(evening.view("gm").gm.notices).toEqual({});
});

test("the turn before such an undo can still be undone, after a restart too", () => {
  const { evening, entry } = revealed();
  const snapshot = JSON.stringify(evening.table.snapshot());
  evening.do("gm", { type: "undo", entry });
  const reopened = Table.restore(JSON.parse(snapshot), evening.entries.slice(-1));
  expect(reopened.decide("gm", { type: "undo" }, evening.world([])).kind).toBe("entry");
  evening.do("gm", { type: "undo" });
  expect([evening.active("pat"), evening.order("pat")]).toEqual(["Ana", ["Ana", "Bo"]]);
});

test("an undo that starts a new round waits for nobody's real dice", () => {
  const { evening, rook } = alea();
  const tough = { data: { name: "Tough", creature: true, attributes: { Reflexes: 2 } } };
  const groups = [...party(rook), { who: tough, side: "Gang", hidden: true }];
  const [lurker] = evening.do("gm", { type: "fight.start", groups }, [5, 5]);
  evening.do("gm", reveal(lurker));
  const entry = evening.entries.at(-1).id;
  evening.do("pat", { type: "fight.next", actor: rook });
  evening.do("pat", { type: "seat.set", typesDice: true, typesDefenses: true });
  evening.do("gm", { type: "undo", entry }, [5, 5]);
  expect([evening.view("pat").fight.round, evening.active("pat")]).toEqual([2, "Rook"]);
});

test("a secret creature's skill is not given a wrong name", () => {
  const { evening, ana } = dinosaurs();
  const [actor] = evening.do("gm", { type: "creature.add", groups: [{ who: beast(), side: "Wild" }] });
  const opponent = { actor, inputs: { skill: "Awareness" } };
  evening.do("pat", skillCheck(ana, { skill: "Stealth" }, { opponent }), [18, 2]);
  expect(evening.last("pat")).toMatch(/, while Beast rolls a check\. Success\.$/);
  evening.do("gm", skillCheck(actor, { skill: "Awareness" }), [2]);
  expect(evening.last("pat")).toBe("Beast rolls a check. Failure.");
});

test("a secret creature's shot tells its distance, unless the creature is hidden", () => {
  const { evening, rook } = alea();
  const groups = [...party(rook), { who: { creature: "Smuggler" }, side: "Gang" }];
  const [actor] = evening.do("gm", { type: "fight.start", groups }, [5, 5]);
  const shot = { type: "act", actor, action: "shoot", inputs: { target: rook, distance: 7 }, anyway: true };
  evening.do("gm", shot, [2]);
  expect(evening.last("pat")).toContain("7 m is close range");
  evening.do("gm", { type: "actor.token", actor, hidden: true });
  evening.do("gm", shot, [2]);
  expect(evening.last("pat")).toBe("Something acts on Rook. Something rolls a check. Failure.");
});
