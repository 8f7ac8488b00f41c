import fc from "fast-check";
import { expect, test } from "vitest";
import { loadActor } from "../../../src/rules/state/load.ts";
import { gameOf } from "../../../src/table/rules/rules.ts";
import { reportOn } from "../../../src/table/sheets/travel/homecoming.ts";
import { linkTo, pack, unpackFile, unpackLink } from "../../../src/table/sheets/travel/luggage.ts";
import { ALEA, alea, DINOSAURS, dinosaurs, Evening } from "../support.ts";

/** A table with its own name and its own ids, as each real one has. */
function place(name: string, evening: Evening, seat: string) {
  const actorOf = (id: string) => loadActor(gameOf(evening.table.state.rules), id, evening.table.state.actors[id].data);
  const game = () => gameOf(evening.table.state.rules);
  const command = (file: string) => {
    const { data, passport } = unpackFile(file, "ana.yaml", game());
    return { type: "character.add", data, traveler: { table: name, passport } };
  };
  const settle = (actor: string, answer = "accept") => {
    const { id } = evening.view("gm").travels[actor].homecoming;
    return evening.do("gm", { type: "character.settle", actor, homecoming: id, answer });
  };
  return {
    evening,
    command,
    settle,
    leave: (id: string) => pack(name, actorOf(id), evening.view(seat).travels[id]?.travel, undefined).file,
    bring: (file: string) => evening.do(seat, command(file))[0],
    report: (id: string) =>
      reportOn(game(), evening.table.state.actors[id].data, evening.view("gm").travels[id].homecoming),
    adjust: (actor: string, key: string, by: number) =>
      evening.do("gm", { type: "actor.adjust", actor, path: [key], by }),
    edit: (actor: string, path: string[], value) =>
      evening.do("gm", { type: "actor.edit", actor, edits: [{ path, value }] }),
    add: (actor: string, item) => evening.do("gm", { type: "gear.add", actor, list: "gear", item }),
    gear: (id: string) =>
      Object.values(evening.table.state.actors[id].data.gear).map(({ name, quantity = 1 }) => `${quantity} ${name}`),
  };
}

/** Ana has 20 hit points and 100 money, and has been taken home. */
function trip() {
  const { evening, ana } = dinosaurs();
  const table = place("friday", evening, "pat");
  table.edit(ana, ["money"], 100);
  table.add(ana, { name: "Torch", quantity: 5 });
  const home = place("home", new Evening(DINOSAURS), "gm");
  return { table, home, ana, copy: home.bring(table.leave(ana)) };
}

test("what changed at home is added to what happened at the table, once the GM accepts it", () => {
  const { table, home, ana, copy } = trip();
  const torches = (where, id) =>
    Object.keys(where.evening.table.state.actors[id].data.gear).find(
      (key) => where.evening.table.state.actors[id].data.gear[key].name === "Torch",
    );
  table.adjust(ana, "hp", -8);
  table.adjust(ana, "money", 30);
  table.add(ana, { name: "Amber tooth" });
  table.edit(ana, ["gear", torches(table, ana), "quantity"], 3);
  table.edit(ana, ["text"], "Cursed.");
  home.edit(copy, ["overrides", "max_hp"], 25);
  home.edit(copy, ["attributes", "Pull", "score"], 15);
  home.adjust(copy, "money", -40);
  home.add(copy, { name: "Hat" });
  home.edit(copy, ["gear", torches(home, copy), "quantity"], 9);
  home.edit(copy, ["text"], "Likes hats.");

  expect(table.bring(home.leave(copy))).toBe(ana);
  expect(table.evening.value(ana, "money")).toBe(130);
  expect(table.report(ana).changes).toEqual(
    expect.arrayContaining(["Money 130 → 90", "gains Hat", "Torch quantity 3 → 7"]),
  );
  const { id } = table.evening.view("gm").travels[ana].homecoming;
  expect(
    table.evening.refusal("pat", { type: "character.settle", actor: ana, homecoming: id, answer: "accept" }),
  ).toMatch(/Only the GM/);
  expect([table.evening.view("sam").travels, table.evening.view("pat").travels]).toEqual([{}, {}]);

  table.settle(ana);
  expect(["hp", "max_hp", "money"].map((name) => table.evening.value(ana, name))).toEqual([17, 25, 90]);
  expect(table.evening.table.state.actors[ana].data.attributes.Pull.score).toBe(15);
  expect(table.gear(ana)).toEqual(expect.arrayContaining(["7 Torch", "1 Amber tooth", "1 Hat"]));
  expect(table.evening.table.state.actors[ana].data.text).toMatch(/Cursed\..*Likes hats\./s);
  expect(Object.keys(table.evening.table.state.actors)).toHaveLength(2);
  expect(table.evening.view("sam").travels).toEqual({});

  table.evening.do("gm", { type: "undo" });
  expect(table.evening.value(ana, "money")).toBe(130);
});

test("however the copies go to and fro, each coin is counted once", () => {
  const moves = fc.array(fc.tuple(fc.constantFrom("earn", "send"), fc.boolean(), fc.integer({ min: 1, max: 9 })), {
    maxLength: 12,
  });
  fc.assert(
    fc.property(moves, (script) => {
      const { table, home, ana, copy } = trip();
      const sides = [
        { at: table, id: ana, seat: "pat" },
        { at: home, id: copy, seat: "gm" },
      ];
      const send = (from, to) => {
        const { reason } = to.at.evening.send(to.seat, to.at.command(from.at.leave(from.id)), to.at.evening.world([]));
        if (reason) expect(reason).toMatch(/nothing new/);
        else to.at.settle(to.id);
      };
      let total = 100;
      for (const [deed, isHome, coins] of script) {
        const [from, to] = isHome ? sides.toReversed() : sides;
        if (deed === "send") send(from, to);
        else from.at.adjust(from.id, "money", coins);
        if (deed === "earn") total += coins;
      }
      send(sides[1], sides[0]);
      send(sides[0], sides[1]);
      expect([table.evening.value(ana, "money"), home.evening.value(copy, "money")]).toEqual([total, total]);
    }),
    { seed: 17, numRuns: 20 },
  );
});

test("a file that was edited by hand comes back once", () => {
  const { table, ana } = trip();
  const file = table.leave(ana).replace("money: 100", "money: 70");
  table.adjust(ana, "money", 5);
  table.settle(table.bring(file));
  expect(table.evening.value(ana, "money")).toBe(75);
  expect(table.evening.refusal("pat", table.command(file))).toMatch(/nothing new/);
});

test("where both changed one thing the table's stays, one level given twice is one level, and the GM reads of clashes", () => {
  const { table, home, ana, copy } = trip();
  for (const [where, id, faction] of [
    [table, ana, "Drovers"],
    [home, copy, "Raiders"],
  ] as const) {
    where.edit(id, ["level"], 2);
    where.edit(id, ["name"], `Ana of the ${faction}`);
    where.adjust(id, "money", -80);
  }
  table.bring(home.leave(copy));
  expect(table.report(ana).clashes).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^Name changed both/),
      expect.stringMatching(/^Money: more was spent/),
    ]),
  );
  table.settle(ana);
  expect(["level", "name", "money"].map((name) => table.evening.value(ana, name))).toEqual([
    2,
    "Ana of the Drovers",
    0,
  ]);
});

test("the GM can decline a copy or seat it apart, and nobody brings back another's character", () => {
  const { table, home, ana, copy } = trip();
  home.adjust(copy, "money", 900);
  const file = home.leave(copy);
  expect(table.evening.refusal("sam", table.command(file))).toMatch(/someone else plays/);
  table.settle(table.bring(file), "decline");
  const [twin] = table.settle(table.bring(file), "separate");
  expect([ana, twin].map((id) => table.evening.value(id, "money"))).toEqual([100, 1000]);
  expect(table.evening.view("pat").actors[twin].seat).toBe("pat");
});

test("a link holds the same character as the file, and a wrong one is explained", () => {
  const { evening, rook } = alea();
  const { file, token } = pack(
    "friday",
    loadActor(ALEA, rook, evening.table.state.actors[rook].data),
    undefined,
    undefined,
  );
  const link = linkTo("https://example.com/games/alea/index.html", token);
  expect(link).toBe(`https://example.com/games/alea/play.html?/bring#${token}`);
  expect(unpackLink(link, ALEA)).toEqual(unpackFile(file, "rook.yaml", ALEA));
  const other = ["This character was made for alea-iacta-est, and does not fit Death & Dinosaurs."];
  expect(unpackLink(link, DINOSAURS)).toEqual(other);
  expect(unpackFile(file, "rook.yaml", DINOSAURS)).toEqual([expect.stringContaining("made for alea-iacta-est")]);
  expect(unpackLink(link.slice(0, -40), ALEA)).toEqual([expect.stringContaining("cut short")]);
  expect(unpackFile(file.slice(0, -40), "rook.yaml", ALEA)).toEqual([expect.stringContaining("is damaged")]);
});

test("a typed sheet that advanced at home shows what it bought, and not the history that explains the rest", () => {
  const { table, home, ana, copy } = trip();
  home.edit(copy, ["skills", "Lore", "rank"], 1);
  home.edit(copy, ["history"], [{ "Raise rank": "Stealth" }, { "Raise rank": "Lore" }]);
  table.bring(home.leave(copy));
  expect(table.report(ana).changes).toEqual(["Lore rank 0 → 1"]);
  table.settle(ana);
  expect(table.evening.last("gm")).toBe("Ana has the changes that were made elsewhere. Ana's sheet: Lore rank 0 → 1.");
});
