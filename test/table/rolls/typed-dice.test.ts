import { expect, test } from "vitest";
import { Table } from "../../../src/table/table.ts";
import { alea, attack, beast, dinosaurs, party, skillCheck, stored } from "../support.ts";

const type = (evening, seat, face, faces = []) =>
  evening.do(seat, { type: "pending.dice", pending: evening.pending(seat).id, face }, faces);

test("a 10 asks for the next die, nothing changes until the last, and the log marks it", () => {
  const { evening, rook } = alea();
  evening.do("pat", skillCheck(rook, { skill: "Handgun", target: 30, luck: 1 }, { typed: true }));
  expect(evening.pending("pat").question).toMatchObject({ kind: "die", sides: 10, name: "Rook" });
  expect(evening.view("sam").pending).toEqual({});
  type(evening, "pat", 10);
  type(evening, "pat", 10);
  expect([evening.pending("pat").faces, evening.value(rook, "luck_left")]).toEqual([[10, 10], 5]);
  type(evening, "pat", 3);
  expect(evening.last("sam")).toMatch(/= 38, against 30. Success \(real dice\)/);
  expect([evening.view("gm").pending, evening.value(rook, "luck_left")]).toEqual([{}, 4]);
});

test("the table can roll the rest, even after a restart", () => {
  const { evening, rook } = alea();
  evening.do("pat", { type: "seat.set", typesDice: true });
  evening.do("pat", skillCheck(rook, { skill: "Handgun" }));
  type(evening, "pat", 1);
  const table = Table.restore(stored(evening.table.snapshot()), []);
  const { entry } = table.decide(
    "pat",
    { type: "pending.rest", pending: evening.pending("pat").id },
    evening.world([4]),
  );
  expect([entry.faces, entry.notes[0].working.value, entry.typed]).toEqual([[1, 4], 11, true]);
});

test("an impossible face is refused, and only the roller's seat and the GM may answer", () => {
  const { evening, ana } = dinosaurs();
  evening.do("pat", skillCheck(ana, { skill: "Stealth" }, { typed: true }));
  const { id: pending } = evening.pending("pat");
  expect(evening.refusal("pat", { type: "pending.dice", pending, face: 21 })).toBe("A d20 shows 1 to 20, not 21.");
  expect(evening.refusal("sam", { type: "pending.dice", pending, face: 1 })).toMatch(/no longer waiting for you/);
  type(evening, "gm", 8);
  expect(evening.last("pat")).toMatch(/Success/);
});

test("a defense rolls itself unless its seat opts in, and dice already rolled are not rolled again", () => {
  const { evening, ana, bo } = dinosaurs();
  const check = skillCheck(ana, { skill: "Stealth" }, { opponent: { actor: bo, inputs: { skill: "Awareness" } } });
  evening.do("sam", { type: "seat.set", typesDice: true });
  evening.do("pat", check, [12, 13]);
  evening.do("sam", { type: "seat.set", typesDefenses: true });
  evening.do("pat", check, [12]);
  expect(evening.pending("pat")).toMatchObject({ asked: "sam", question: null, faces: [] });
  type(evening, "sam", 12);
  expect(evening.last("pat")).toMatch(/= 15, while Bo .* = 14. Success/);
});

test("a fight waits for typed initiative while creatures roll their own", () => {
  const { evening, ana } = dinosaurs();
  evening.do("pat", { type: "seat.set", typesDice: true });
  evening.do("gm", { type: "fight.start", groups: [{ who: beast(), side: "Wild" }, ...party(ana)] }, [6]);
  expect(evening.view("gm").fight).toBeNull();
  type(evening, "pat", 3);
  expect(evening.order("pat")).toEqual(["Beast", "Ana"]);
});

test("a player can call a roll off only before a die has fallen", () => {
  const { evening, rook } = alea();
  const check = skillCheck(rook, { skill: "Handgun" }, { typed: true });
  evening.do("pat", check);
  expect(evening.refusal("pat", check)).toMatch(/still waiting/);
  evening.do("pat", { type: "pending.cancel", pending: evening.pending("pat").id });
  evening.do("pat", check);
  type(evening, "pat", 1);
  const cancel = { type: "pending.cancel", pending: evening.pending("pat").id };
  expect(evening.refusal("pat", cancel)).toMatch(/only the GM/);
  evening.do("gm", cancel);
  expect(evening.view("pat").pending).toEqual({});
});

test("an action that has become impossible while it waited is dropped with the reason", () => {
  const { evening, ana, bo } = dinosaurs();
  const [rival] = evening.do(
    "gm",
    { type: "fight.start", groups: [...party(ana, bo), { who: beast(), side: "Wild" }] },
    [8, 2, 1],
  );
  evening.do("pat", attack(ana, rival, { typed: true }));
  evening.do("gm", { type: "fight.next", actor: ana });
  type(evening, "pat", 20);
  expect(evening.last("pat")).toBe("The roll could not be finished. It is not Ana's turn.");
  expect([evening.view("pat").pending, evening.value(rival, "hp")]).toEqual([{}, 7]);
});

test("the GM can forbid typed dice, and a blind roll never asks for them", () => {
  const { evening, ana } = dinosaurs();
  evening.do("pat", { type: "seat.set", typesDice: true });
  evening.do("pat", skillCheck(ana, { skill: "Stealth" }, { audience: "blind" }), [3]);
  evening.do("gm", { type: "table.set", allowsTypedDice: false });
  evening.do("pat", skillCheck(ana, { skill: "Stealth" }), [3]);
  expect(evening.refusal("pat", skillCheck(ana, { skill: "Stealth" }, { typed: true }))).toMatch(
    /turned typed dice off/,
  );
});

test("a seat corrects the last face that it typed, and the GM reads both", () => {
  const { evening } = dinosaurs();
  evening.do("pat", { type: "roll", formula: "3d6", typed: true });
  const correct = (face) => ({ type: "pending.correct", pending: evening.pending("pat").id, face });
  expect(evening.refusal("pat", correct(3))).toMatch(/no longer waiting for you/);
  type(evening, "pat", 4);
  type(evening, "pat", 4);
  expect(evening.refusal("sam", correct(3))).toMatch(/no longer waiting for you/);
  expect(evening.refusal("pat", correct(7))).toBe("A d6 shows 1 to 6, not 7.");
  evening.do("pat", correct(6));
  evening.do("pat", correct(2));
  expect(evening.pending("pat").faces).toEqual([4, 2]);
  type(evening, "pat", 5);
  expect(evening.last("sam")).toMatch(/= 11 \(real dice\)\.$/);
  expect(evening.last("gm")).toMatch(/= 11 \(real dice\)\. A typed d6 was corrected from 4 to 2\.$/);
});
