import { expect, test } from "vitest";
import { LIMITS } from "../../src/table/limits.ts";
import { Table } from "../../src/table/table.ts";
import { attack, beast, dinosaurs, MAP, party, stored } from "./support.ts";

const hurt = (actor, by) => ({ type: "actor.adjust", actor, path: ["hp"], by });

test("one undo takes back a killing blow and the end of the fight, and redo rolls nothing", () => {
  const { evening, ana } = dinosaurs();
  const [rival] = evening.do(
    "gm",
    { type: "fight.start", groups: [...party(ana), { who: beast(), side: "Wild" }] },
    [8, 1],
  );
  const before = stored(evening.table.state);
  evening.do("pat", attack(ana, rival), [15, 8]);
  const [after, blow] = [stored(evening.table.state), evening.lines("pat").at(-1)];
  expect(after.fights).toEqual({});
  expect(evening.view("gm").undo).toBe("Ana: Attack → Beast (Cane knife)");
  evening.do("gm", { type: "undo" });
  expect(evening.table.state).toEqual(before);
  expect(evening.lines("pat").at(-1).undoes).toBe(blow.id);
  evening.do("gm", { type: "redo" });
  expect(evening.table.state).toEqual(after);
  expect(evening.refusal("gm", { type: "redo" })).toBe("There is nothing to redo.");
});

test("an earlier change can be undone past later ones that do not touch it", () => {
  const { evening, ana, bo } = dinosaurs();
  evening.do("pat", hurt(ana, -5));
  const entry = evening.entries.at(-1).id;
  evening.do("sam", hurt(bo, -3));
  evening.do("gm", { type: "undo", entry });
  expect([evening.value(ana, "hp"), evening.value(bo, "hp")]).toEqual([20, 15]);
  expect(evening.refusal("gm", { type: "undo", entry })).toBe("That has been undone already.");
});

test("the later change that is in the way is named, for undo and for redo", () => {
  const { evening, ana } = dinosaurs();
  evening.do("pat", hurt(ana, -5));
  const entry = evening.entries.at(-1).id;
  evening.do("pat", hurt(ana, 2));
  expect(evening.refusal("gm", { type: "undo", entry })).toBe(
    "A later change by Pat is in the way: “Ana: Hit points 15 → 17”. Undo that first.",
  );
  evening.do("gm", { type: "undo" });
  evening.do("gm", hurt(ana, -1));
  expect(evening.refusal("gm", { type: "redo" })).toMatch(/by Gwen is in the way: “Ana: Hit points 15 → 14”/);
});

test("a creature cannot be undone out of a call that it opposes", () => {
  const { evening, ana } = dinosaurs();
  const [rival] = evening.do("gm", { type: "creature.add", groups: [{ who: beast(), side: "Wild" }] });
  const entry = evening.entries.at(-1).id;
  evening.do("gm", {
    type: "call",
    actors: [ana],
    check: "skill",
    inputs: { skill: "Might" },
    opponent: { actor: rival, inputs: {} },
  });
  evening.do("pat", hurt(ana, -1));
  expect(evening.refusal("gm", { type: "undo", entry })).toMatch(/Ana must roll Might/);
});

test("undoing a secret tells the players nothing, and only the GM can undo", () => {
  const { evening } = dinosaurs();
  const sent = evening.devices.pat.messages.length;
  evening.do("gm", { type: "creature.add", groups: [{ who: beast(), side: "Wild", hidden: true }] });
  evening.do("gm", { type: "undo" });
  evening.do("gm", { type: "redo" });
  expect(evening.devices.pat.messages.length).toBe(sent);
  expect(evening.refusal("pat", { type: "undo" })).toBe("Only the GM can do that.");
});

test("the history is bounded, and survives a restart from a snapshot and later entries", () => {
  const { evening, ana } = dinosaurs();
  const [snapshot, first] = [stored(evening.table.snapshot()), evening.entries.length];
  for (let i = 0; i <= LIMITS.history; i++)
    evening.do("pat", { type: "actor.adjust", actor: ana, path: ["money"], by: 1 });
  const table = Table.restore(snapshot, evening.entries.slice(first));
  expect(table.snapshot()).toEqual(evening.table.snapshot());
  expect(table.history.done).toHaveLength(LIMITS.history);
  expect(evening.refusal("gm", { type: "undo", entry: evening.entries[first].id })).toMatch(
    /more than 100 changes back/,
  );
});

test("a command that was decided but never committed leaves no trace on the next", () => {
  const { evening, ana } = dinosaurs();
  evening.table.decide("pat", hurt(ana, -5), evening.world([]));
  evening.do("pat", hurt(ana, -1));
  expect(evening.value(ana, "hp")).toBe(19);
});

test("a map cannot be undone from under the fight on it", () => {
  const { evening, ana } = dinosaurs();
  evening.do("gm", { type: "map.set", map: MAP });
  const entry = evening.entries.at(-1).id;
  evening.do("gm", { type: "fight.start", groups: [...party(ana), { who: beast(), side: "Wild" }] }, [8, 1]);
  expect(evening.refusal("gm", { type: "undo", entry })).toMatch(/is in the way: “A fight begins”/);
});

test("a character that comes back after its player has left is free to be picked up", () => {
  const { evening, ana } = dinosaurs();
  evening.do("gm", { type: "actor.remove", actor: ana });
  evening.do("gm", { type: "seat.remove", seat: "pat" });
  evening.do("gm", { type: "undo" });
  evening.do("sam", { type: "character.claim", actor: ana });
  expect(evening.view("sam").actors[ana].seat).toBe("sam");
});

test("a turn of a fight that has since ended is neither undone nor redone, and the refusal says why", () => {
  const { evening, ana } = dinosaurs();
  const groups = [...party(ana), { who: beast(), side: "Wild" }];
  const [rival] = evening.do("gm", { type: "fight.start", groups }, [8, 1]);
  evening.do("pat", { type: "fight.next", actor: ana });
  const entry = evening.entries.at(-1).id;
  evening.do("gm", { type: "fight.next", actor: rival });
  evening.do("gm", { type: "undo" });
  evening.do("gm", { type: "fight.end" });
  for (const command of [{ type: "undo", entry }, { type: "redo" }]) {
    expect(evening.refusal("gm", command)).toMatch(/is in the way: “The fight is over”/);
  }
});

test("a player is told that their private action was undone, and nobody else is", () => {
  const { evening, ana } = dinosaurs();
  const [foe] = evening.do(
    "gm",
    { type: "fight.start", groups: [...party(ana), { who: beast(), side: "Wild" }] },
    [6, 1],
  );
  evening.do("pat", attack(ana, foe, { audience: "gm" }), [15, 2]);
  const heard = evening.lines("sam").length;
  evening.do("gm", { type: "undo" });
  expect(evening.last("pat")).toMatch(/^Undone: Ana/);
  expect(evening.lines("sam")).toHaveLength(heard);
});

test("several changes to one number are undone, and all redone", () => {
  const { evening, ana } = dinosaurs();
  for (const by of [-1, -2, -4]) evening.do("gm", { type: "actor.adjust", actor: ana, path: ["hp"], by });
  for (const type of ["undo", "undo", "undo", "redo", "redo", "redo"]) evening.do("gm", { type });
  expect(evening.value(ana, "hp")).toBe(13);
});
