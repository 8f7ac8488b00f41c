import { expect, test } from "vitest";
import { parse } from "yaml";
import { addEntries } from "../../src/authoring/add-entries.ts";

const FILE = `# Pirates
name:   Salt
text: >
  Two lines,
  folded by hand.
lists:
    items:   # Four spaces
        entries:
            # The old one
            Club: {damage: d6}   # wood
            Axe:
                damage: d8

            Pin: {tags: [a, b]} # last

    spells: { entries: { Zap: &zap { cost: 1 }, Zip: *zap } }
groups: {stats: {entries: [Aim, Wit]}}
intended:
  gap: [die] # meant
  unused:
`;
const add = (path, name, data, text = FILE) => addEntries(text, { path }, [{ name, data }]);
const ITEMS = ["lists", "items", "entries"];

test.each([
  [ITEMS, "Oar", { damage: "d4" }, "# last\n", "# last\n            Oar: { damage: d4 }\n"],
  [ITEMS, "club", { damage: "d4" }, "{damage: d6}", "{ damage: d4 }"],
  [ITEMS, "Axe", { damage: "d4" }, "Axe:\n                damage: d8", "Axe: { damage: d4 }"],
  [["creatures"], "Rat", { hp: 1 }, "  unused:\n", "  unused:\n\ncreatures:\n  Rat: { hp: 1 }\n"],
  [["intended", "unused"], "luck", "For show: #1", "  unused:\n", '  unused:\n    luck: "For show: #1"\n'],
  [["intended", "order"], "Train", "Meant.", "  unused:\n", "  unused:\n  order:\n    Train: Meant.\n"],
  [["intended", "gap"], "d66", "Meant.", "gap: [die]", "gap:\n    die: {}\n    d66: Meant."],
])("adding to %s the entry %s changes no other line", (path, name, data, before, after) => {
  expect(add(path, name, data)).toBe(FILE.replace(before, after));
});

test("a section on one line, an empty file and one with Windows line ends all take an entry", () => {
  const whole = parse(FILE);
  whole.lists.spells.entries.Fog = { cost: 2 };
  for (const text of [FILE, FILE.replaceAll("\n", "\r\n")])
    expect(parse(add(["lists", "spells", "entries"], "Fog", { cost: 2 }, text))).toEqual(whole);
  expect(parse(add(["groups", "stats", "entries"], "Grit", {})).groups.stats.entries).toEqual({
    Aim: {},
    Wit: {},
    Grit: {},
  });
  for (const text of ["", "# Nothing yet", "{}"])
    expect(parse(add(["creatures"], "Rat", { hp: 1 }, text))).toEqual({ creatures: { Rat: { hp: 1 } } });
});
