import { expect, test } from "vitest";
import { Table } from "../../../src/table/table.ts";
import { gameFrom } from "../../support/games.ts";
import { recipe } from "../../support/recipes.ts";
import { dinosaurs, Evening, stored } from "../support.ts";

const act = (actor, action, inputs = {}) => ({ type: "act", actor, action, inputs });
const edit = (actor, key, value) => ({ type: "actor.edit", actor, edits: [{ path: [key], value }] });
const sheetsOf = (evening) =>
  Object.keys(evening.view("gm").actors).filter((id) => evening.view("gm").actors[id].kind === "sheet");

test("two characters raise and read one crew's heat, and any player ticks its clock", () => {
  const evening = new Evening(recipe("crew"));
  const [[crew], ash, bea] = [
    sheetsOf(evening),
    evening.add("pat", { name: "Ash" }),
    evening.add("sam", { name: "Bea" }),
  ];
  evening.do("pat", act(ash, "steal"), [3, 3]);
  expect(evening.last("sam")).toContain("Ash gains Stolen ledger");
  evening.do("sam", act(bea, "steal"), [3, 3]);
  expect(evening.last("pat")).toMatch(/= 5. Failure/);
  evening.do("pat", { type: "actor.adjust", actor: crew, path: ["clocks", "1", "progress"], by: 2 });
  expect(evening.view("tv").actors[crew].data).toMatchObject({
    heat: 2,
    clocks: { 1: { name: "The watch closes in", segments: 6, progress: 2 } },
  });

  expect(evening.refusal("pat", { type: "gear.give", actor: ash, list: "gear", item: "1", to: crew })).toBe(
    "Crew has no gear.",
  );
  expect(evening.refusal("pat", edit(ash, "sheet", "crew"))).toBe("A sheet cannot change its kind.");
  expect(evening.refusal("gm", { type: "actor.remove", actor: crew })).toMatch(/The rules read Crew/);
  evening.do("sam", { type: "gear.add", actor: crew, list: "clocks", item: { name: "Alarm" } });
  expect(evening.view("pat").actors[crew].data.clocks[2]).toEqual({ name: "Alarm" });
  for (const _ of [1, 2, 3]) evening.do("gm", { type: "undo" });
  expect(evening.view("sam").actors[crew].data).toEqual({ name: "Crew", sheet: "crew", heat: 1 });
});

const SHIPS = `name: Ships
sheets: { ship: { fields: { size: { type: number, default: 2 } } } }
fields: { aboard: ship }
tracks: { rations: 10 + aboard.size }
actions: { eat: { during: any, steps: [{ change: rations, by: -1 }] } }`;

test("a link is to a sheet of its kind, reads it afresh, and is nothing once that is gone", () => {
  const evening = new Evening(gameFrom(SHIPS));
  const [ann, bob, [ship]] = [
    evening.add("pat", { name: "Ann" }),
    evening.add("sam", { name: "Bob" }),
    evening.do("gm", { type: "sheet.add", kind: "ship" }),
  ];
  const eat = () => evening.do("pat", act(ann, "eat")) && evening.last("pat");
  expect(evening.refusal("pat", edit(ann, "aboard", bob))).toBe("Bob is no ship.");
  evening.do("pat", edit(ann, "aboard", ship));
  expect(evening.last("gm")).toMatch(/Aboard.*Ship/);
  evening.do("sam", edit(ship, "size", 5));
  expect(eat()).toContain("15 → 14");
  Object.assign(evening.table, Table.restore(stored(evening.table.snapshot()), []));
  expect(eat()).toContain("14 → 13");
  evening.do("gm", { type: "actor.token", actor: ship, hidden: true });
  expect(JSON.stringify(evening.view("pat"))).not.toContain(`"${ship}"`);
  evening.do("gm", { type: "actor.remove", actor: ship });
  expect(eat()).toContain("10 → 9");
});

test("new rules bring the shared sheet that they need", () => {
  const evening = new Evening(gameFrom("name: Plain"));
  evening.do("gm", { type: "table.rules", doc: JSON.stringify(recipe("crew").doc) });
  expect(sheetsOf(evening)).toHaveLength(1);
});

test("a rider who passes Animal Handling has the mount's speed", () => {
  const { evening, ana } = dinosaurs();
  const [duck] = evening.do("gm", {
    type: "creature.add",
    groups: [{ who: { creature: "Parasaurolophus" }, side: "Party" }],
  });
  evening.do("gm", { type: "character.claim", actor: duck, seat: "pat" });
  evening.do("gm", { type: "actor.override", actor: ana, name: "Animal Handling.rank", value: 10 });
  evening.do("pat", act(ana, "ride", { beast: duck }), [20]);
  expect(evening.last("sam")).toContain("Mount is now Parasaurolophus");
  evening.do("pat", { type: "roll", actor: ana, formula: "move" });
  expect(evening.last("pat")).toBe("Ana rolls move: 22.");
});

test("other players are sent the same bytes whichever cards are in a hand", () => {
  const sent = [1, 7, 11].map((face) => {
    const evening = new Evening(recipe("cards"));
    const [ann] = [evening.add("pat", { name: "Ann" }), evening.add("sam", { name: "Bob" })];
    evening.do("pat", { ...act(ann, "draw a trick"), typed: true }, [face]);
    evening.do("gm", { type: "table.draw", table: "tricks", actor: ann }, [face]);
    const card = { 1: "Feint", 7: "Lunge", 11: "Masterstroke" }[face];
    expect(evening.view("pat").actors[ann].data.hand).toEqual({ 1: { name: card }, 2: { name: card } });
    expect(evening.last("sam")).toBe("Ann draws 1 trick.");
    evening.do("pat", { type: "gear.drop", actor: ann, list: "hand", item: "1" });
    evening.do("gm", { type: "undo" });
    evening.do("gm", { type: "gear.add", actor: ann, list: "hand", item: { name: card } });
    expect(Object.keys(evening.view("sam").actors[ann].data.hand)).toHaveLength(3);
    expect(
      evening.refusal("pat", { type: "gear.add", actor: ann, list: "hand", item: { name: "Masterstroke" } }),
    ).toMatch(/Cards come from the deck/);
    return JSON.stringify([evening.devices.sam.messages, evening.devices.tv.messages]);
  });
  expect(new Set(sent).size).toBe(1);
});

test("what has been dealt outlasts a restart, and goes back with an undo or a shuffle", () => {
  const evening = new Evening(recipe("cards"));
  const turnUp = () => evening.do("gm", { type: "table.draw", table: "cards" }, [1]) && evening.last("pat");
  expect(turnUp()).toBe("Turned up: 2 of Clubs.");
  Object.assign(evening.table, Table.restore(stored(evening.table.snapshot()), []));
  expect(turnUp()).toBe("Turned up: 2 of Diamonds.");
  evening.do("gm", { type: "undo" });
  expect(turnUp()).toBe("Turned up: 2 of Diamonds.");
  evening.do("gm", { type: "table.shuffle", table: "cards" });
  expect(turnUp()).toBe("Turned up: 2 of Clubs.");
});

test("a random table is the GM's, and its creatures roll their own health", () => {
  const evening = new Evening(recipe("wandering"));
  const ann = evening.add("pat", { name: "Ann" });
  const draw = { type: "table.draw", table: "road" };
  expect(evening.refusal("pat", draw).replace("road", "rood")).toBe(evening.refusal("pat", { ...draw, table: "rood" }));
  evening.do("gm", { ...draw, audience: "gm" }, [1, 1, 1]);
  expect(evening.lines("gm").at(-1).notes).toMatchObject([{ met: [{ creature: "Wolf", count: 2 }] }]);
  evening.do("pat", { ...act(ann, "travel"), typed: true }, [3, 6, 6]);
  expect(evening.last("gm")).toContain("the queen, in disguise");
  expect(JSON.stringify([evening.view("pat"), evening.devices.pat.messages])).not.toMatch(/wol[fv]|queen|people/i);

  evening.do("gm", draw, [1, 3, 4]);
  expect(evening.last("pat")).toMatch(/7 wolves.$/);
  const wolves = evening.do(
    "gm",
    { type: "creature.add", groups: [{ who: { creature: "Wolf" }, count: 2, side: "Foes" }] },
    [1, 2, 4, 4],
  );
  expect(wolves.map((id) => evening.value(id, "health"))).toEqual([3, 8]);
});
