import { expect, test } from "vitest";
import { Table } from "../../../src/table/table.ts";
import { attack, beast, DINOSAURS, dinosaurs, MAP, party, stored } from "../support.ts";

/** It is the turn of Pat's mage, who stands 10 yards from the beast. Bo is still to act. */
function duel() {
  const { evening, bo } = dinosaurs();
  const mage = evening.add("pat", DINOSAURS.characters.find(({ data }) => data.name === "Tobias Ash").data);
  const groups = [
    { ...party(mage)[0], place: { x: 25, y: 20 } },
    ...party(bo),
    { who: beast({ max_hp: 30 }), side: "Wild", place: { x: 15, y: 20 } },
  ];
  const [rival] = evening.do("gm", { type: "fight.start", groups, map: MAP }, [4, 6, 1]);
  evening.do("sam", { type: "fight.wait", actor: bo });
  const spell = { type: "act", actor: mage, action: "Cinder Bloom", inputs: { target: rival } };
  return { evening, mage, rival, spell };
}

/** The table has rolled 1 and 3 for damage and 2 for the radius, and asks who is inside. */
function casting() {
  const scene = duel();
  scene.evening.do("pat", scene.spell, [1, 3, 2]);
  return { ...scene, pending: scene.evening.pending("pat").id };
}

test("once the table has rolled an area's radius, only the GM calls the action off", () => {
  const { evening, pending, spell } = casting();
  expect([evening.pending("pat").mayCancel, evening.pending("gm").mayCancel]).toEqual([false, true]);
  expect(evening.refusal("pat", { type: "pending.cancel", pending })).toMatch(/only the GM can call the roll off/);
  expect(evening.send("pat", spell, evening.world([6, 6, 4])).reason).toMatch(/still waiting/);
  evening.do("gm", { type: "pending.cancel", pending });
  evening.do("pat", spell, [6, 6, 4]);
});

test("a player cannot be rid of seen dice by making the action impossible", () => {
  const { evening, mage, rival, pending } = casting();
  const guard = { type: "act", actor: mage, action: "guard", inputs: {} };
  expect(evening.send("pat", guard, evening.world([4])).reason).toMatch(/still waiting/);
  expect(evening.refusal("pat", { type: "fight.move", actor: mage, to: { x: 43, y: 20 } })).toMatch(/still waiting/);
  evening.do("pat", { type: "fight.move", actor: mage, to: { x: 26, y: 20 } });
  evening.do("pat", { type: "pending.area", pending, inside: [rival] }, [1]);
  expect(evening.value(rival, "hp")).toBe(30 - 4);
});

test("a turn is held until its area is answered, across a restart too", () => {
  const { evening, mage, rival, pending } = casting();
  const held = "The turn cannot end while an action is waiting to hear who is inside its area.";
  const end = { type: "fight.next", actor: mage };
  for (const type of ["fight.next", "fight.wait", "fight.flee"])
    expect(evening.refusal("pat", { type, actor: mage })).toBe(held);
  expect(evening.refusal("gm", end)).toBe(held);
  expect(Table.restore(stored(evening.table.snapshot()), []).decide("pat", end, evening.world([])).reason).toBe(held);
  evening.do("pat", { type: "pending.area", pending, inside: [rival] }, [1]);
  evening.do("pat", end);
  expect([evening.value(rival, "hp"), evening.active("pat")]).toEqual([30 - 4, "Bo"]);
});

test("a turn is held for a real die too", () => {
  const { evening, mage, spell } = duel();
  const end = { type: "fight.next", actor: mage };
  evening.do("pat", { ...spell, typed: true });
  expect(evening.refusal("pat", end)).toMatch(/waiting for a die/);
  evening.do("pat", { type: "pending.dice", pending: evening.pending("pat").id, face: 6 });
  expect(evening.refusal("gm", end)).toMatch(/waiting for a die/);
});

test("a typed radius can be corrected while the area waits", () => {
  const { evening, spell } = duel();
  evening.do("pat", { ...spell, typed: true });
  const { id: pending } = evening.pending("pat");
  for (const face of [1, 3, 2]) evening.do("pat", { type: "pending.dice", pending, face });
  evening.do("pat", { type: "pending.correct", pending, face: 4 });
  expect(evening.pending("pat")).toMatchObject({ faces: [1, 3, 4], question: { kind: "area", radius: 4 } });
});

test("correcting a hit to a miss finishes the attack as a miss", () => {
  const { evening, ana } = dinosaurs();
  const groups = [...party(ana), { who: beast(), side: "Wild" }];
  const [rival] = evening.do("gm", { type: "fight.start", groups }, [8, 1]);
  evening.do("pat", attack(ana, rival, { typed: true }));
  const { id: pending } = evening.pending("pat");
  evening.do("pat", { type: "pending.dice", pending, face: 12 });
  evening.do("pat", { type: "pending.correct", pending, face: 2 });
  expect([evening.view("pat").pending, evening.value(rival, "hp")]).toEqual([{}, 7]);
  expect(evening.last("gm")).toMatch(/Failure.*A typed d20 was corrected from 12 to 2\.$/);
});
