import { expect, test } from "vitest";
import { dinosaurs } from "../support.ts";

function loot() {
  const { evening, ana, bo } = dinosaurs();
  const stash = () =>
    Object.entries(evening.view("pat").stash.things).map(([id, { item, count }]) => ({ id, name: item.name, count }));
  const held = (actor: string, name: string) =>
    Object.entries(evening.table.state.actors[actor].data.gear ?? {}).flatMap(([item, it]) =>
      it.name === name ? { item, count: it.quantity ?? 1 } : [],
    );
  return {
    evening,
    ana,
    bo,
    stash,
    held,
    money: () => [evening.value(ana, "money"), evening.value(bo, "money"), evening.view("tv").stash.money.money],
  };
}

test("searching takes the gear and money of the fallen in sight, once, and can be undone", () => {
  const { evening, stash } = loot();
  const add = (creature: string, more = {}) =>
    evening.do("gm", { type: "creature.add", groups: [{ who: { creature }, side: "Foes", ...more }] });
  const fallen = [
    ...add("Egg poacher", { count: 2 }),
    ...add("Velociraptor"),
    ...add("Poacher boss", { hidden: true }),
  ];
  add("Egg poacher");
  expect(evening.refusal("gm", { type: "stash.search" })).toBe("Nobody here has fallen.");
  for (const actor of fallen) evening.do("gm", { type: "actor.adjust", actor, path: ["hp"], by: -99 });
  expect(evening.refusal("pat", { type: "stash.search" })).toBe("Only the GM can do that.");
  evening.do("gm", { type: "stash.search" });
  expect(evening.last("pat")).toBe("Found on the fallen: 2 × Horn bow, 2 × Machete, 2 × Hide coat, 16 money.");
  expect(stash().map(({ count }) => count)).toEqual([2, 2, 2]);
  expect(evening.refusal("gm", { type: "stash.search" })).toBe("The fallen carry nothing worth taking.");
  evening.do("gm", { type: "undo" });
  expect([stash(), evening.value(fallen[0], "money")]).toEqual([[], 8]);
});

test("of two who grab the last of a thing, one gets it", () => {
  const { evening, ana, bo, stash, held } = loot();
  evening.do("gm", { type: "stash.add", things: ["3 Machete", "Silver ring"] });
  const [machetes, ring] = stash();
  evening.do("pat", { type: "stash.take", actor: ana, thing: ring.id });
  expect(evening.refusal("sam", { type: "stash.take", actor: bo, thing: ring.id })).toBe(
    "That is no longer in the stash.",
  );
  expect(evening.refusal("sam", { type: "stash.take", actor: ana, thing: machetes.id })).toMatch(/their own player/);
  evening.do("pat", { type: "stash.take", actor: ana, thing: machetes.id, quantity: 2 });
  expect(evening.refusal("sam", { type: "stash.take", actor: bo, thing: machetes.id, quantity: 2 })).toBe(
    "The stash has only 1 of those.",
  );
  evening.do("pat", { type: "stash.put", actor: ana, list: "gear", item: held(ana, "Machete")[0].item, quantity: 1 });
  expect([stash(), held(ana, "Machete")[0].count, held(ana, "Silver ring").length]).toEqual([
    [{ ...machetes, count: 2 }],
    1,
    1,
  ]);
});

test("money is given and split, and its sum never changes", () => {
  const { evening, ana, bo, money } = loot();
  evening.do("gm", { type: "stash.add", things: ["25 money"] });
  const give = (actor, to, amount) => ({ type: "money.give", track: "money", actor, to, amount });
  evening.do("pat", give(ana, bo, 30));
  expect(money()).toEqual([70, 130, 25]);
  expect(evening.refusal("pat", give(ana, bo, 71))).toBe("Ana has only 70 money.");
  expect(evening.refusal("pat", give(bo, ana, 1))).toMatch(/their own player/);
  evening.do("sam", { type: "money.split", track: "money", actors: [ana, bo, bo] });
  expect(money()).toEqual([82, 142, 1]);
  evening.do("sam", give(undefined, bo, 1));
  expect(evening.refusal("pat", give(undefined, ana, 1))).toBe("The stash has only 0 money.");
  evening.do("sam", give(bo, undefined, 43));
  expect(money()).toEqual([82, 100, 43]);
});

test("a shop sells what the GM picked while it lasts, and buys at its share of the game's own price", () => {
  const { evening, ana, bo, held } = loot();
  const open = (name: string) => ({
    type: "shop.open",
    name: "Mott's",
    pays: 0.5,
    wares: [{ list: "gear", name, stock: 1 }],
  });
  expect(evening.refusal("gm", open("Laser"))).toBe("This game has no “Laser” to sell.");
  evening.do("gm", open("Horn bow"));
  const [ware] = Object.keys(evening.view("pat").shop.wares);
  evening.do("pat", { type: "shop.buy", actor: ana, ware });
  expect(evening.refusal("sam", { type: "shop.buy", actor: bo, ware })).toBe("Horn bow is sold out.");
  const [{ item }] = held(ana, "Horn bow");
  expect(evening.value(ana, "money")).toBe(100 - 18);

  evening.do("pat", { type: "actor.edit", actor: ana, edits: [{ path: ["gear", item, "price"], value: 9000 }] });
  const sale = { type: "shop.sell", actor: ana, list: "gear", item, named: "Horn bow" };
  evening.do("pat", sale);
  expect([evening.value(ana, "money"), held(ana, "Horn bow")]).toEqual([100 - 18 + 9, []]);
  expect(evening.refusal("pat", sale)).toBe("Ana no longer has that.");
  evening.do("gm", { type: "shop.close" });
  expect(evening.refusal("pat", { type: "shop.buy", actor: ana, ware })).toBe("The shop has closed.");
});

test("nothing is sold into a list that the sheet hides, and taking from the stash is one sentence", () => {
  const { evening, ana, stash } = loot();
  const shop = { type: "shop.open", name: "Stall", pays: 0.5, wares: [{ list: "innate", name: "Machete" }] };
  expect(evening.refusal("gm", shop)).toBe("This game has no “Machete” to sell.");
  evening.do("gm", { type: "stash.add", things: ["Spyglass"] });
  evening.do("pat", { type: "stash.take", actor: ana, thing: stash()[0].id });
  expect(evening.last("gm")).toBe("Ana takes Spyglass from the stash, unequipped.");
});
