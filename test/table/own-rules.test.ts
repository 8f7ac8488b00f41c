import { expect, test } from "vitest";
import { dataOf, docOf, tableCopy } from "../../src/game/document/doc.ts";
import { extend } from "../../src/game/document/merge.ts";
import { keeping, ownRules } from "../../src/table/rules/own-rules.ts";
import { gameOf } from "../../src/table/rules/rules.ts";
import { gameFrom } from "../support/games.ts";
import { Evening } from "./support.ts";

const version = (entries: string) =>
  gameFrom(`
name: Small
groups:
  skills: { fields: { rank: number }, entries: [Climb, Sing] }
lists:
  items:
    fields: { damage: dice, price: number }
    entries: { ${entries} }
fields: { gear: { type: items, many: yes } }
`);
const first = version("Sling: { damage: 1d4, price: 1, origin: written }, Club: { damage: 1d6 }, Rope: {}");
const second = version("Sling: { damage: 1d4, price: 3, origin: written }, Club: { damage: 1d8 }");

const playing = (evening) => gameOf(evening.table.state.rules);
const itemsAt = (evening) => dataOf(playing(evening).doc).lists.items.entries;
const play = (evening, doc, added?) =>
  evening.do("gm", { type: "table.rules", doc: JSON.stringify(tableCopy(doc)), ...(added && { added }) });
const add = (evening, data) => play(evening, extend(playing(evening).doc, docOf(data)), "Something");
const listed = (evening, next) =>
  ownRules(playing(evening), next).map(({ label, changes, isOwn }) => [label, isOwn, ...changes]);

function changedTable() {
  const evening = new Evening(first);
  add(evening, { lists: { items: { entries: { Sling: { damage: "1d6" } } } } });
  add(evening, { groups: { skills: { entries: { Sail: { text: "Boats." } } } } });
  add(evening, { creatures: { Lurker: { text: "It lurks." } } });
  return evening;
}

test("a table's own changes are listed against a new version, apart from what that version changed or dropped", () => {
  expect(listed(changedTable(), second)).toEqual([
    ["Sail (skill)", true],
    ["Sling (item)", true, "damage: 1d4 → 1d6"],
    ["Rope (item)", false],
    ["Lurker (creature)", true],
  ]);
});

test("what is kept joins the new version's own changes, and is still the table's at the next version", () => {
  const evening = changedTable();
  const own = ownRules(playing(evening), second).filter(({ isOwn }) => isOwn);
  play(evening, keeping(second, own));
  expect(itemsAt(evening)).toEqual({ Sling: { damage: "1d6", price: "3", origin: "added" }, Club: { damage: "1d8" } });
  expect(listed(evening, version("Slingshot: { damage: 1d3, aliases: [Sling] }, Club: {}"))).toContainEqual([
    "Sling (item)",
    true,
    "damage: 1d3 → 1d6",
  ]);
});

test("what is unticked becomes the new version's, and an undo brings it back as the table's own", () => {
  const evening = changedTable();
  play(evening, keeping(second, []));
  expect([itemsAt(evening).Sling, listed(evening, second)]).toEqual([
    { damage: "1d4", price: "3", origin: "written" },
    [],
  ]);
  evening.do("gm", { type: "undo" });
  expect(listed(evening, second)).toHaveLength(4);
});
