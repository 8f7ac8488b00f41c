import { expect, test } from "vitest";
import { LIMITS } from "../../src/table/limits.ts";
import { impactOn } from "../../src/table/rules/rule-change.ts";
import { ruleDifferences } from "../../src/table/rules/rule-diff.ts";
import { bundled, gameFrom } from "../support/games.ts";
import { ALEA, attack, beast, DINOSAURS, dinosaurs, Evening, fixture, party, stored } from "./support.ts";

const version = (skills: string, guard: number) =>
  gameFrom(`
name: Small
groups:
  skills:
    fields: { rank: number }
    entries: { ${skills} }
values:
  guard: ${guard} + Climb
`);

const first = version("Climb: {}, Sneak: {}, Sing: {}", 10);
const second = version("Climb: {}, Stealth: { aliases: [Sneak] }", 12);
const kit = { name: "Kit", skills: { Climb: { rank: 1 }, Sneak: { rank: 2 }, Sing: { rank: 3 } } };
const rulesTo = (game) => ({ type: "table.rules", doc: JSON.stringify(game.doc) });

test("an option changes the running table, says so in words, and can be undone", () => {
  const { evening, ana } = dinosaurs();
  const [rival] = evening.do(
    "gm",
    { type: "fight.start", groups: [...party(ana), { who: beast(), side: "Wild" }] },
    [8, 1],
  );
  evening.do("gm", { type: "table.rules", options: { ties_hit: "yes" } });
  expect(evening.last("pat")).toBe("Option changed. Ties hit: yes.");
  evening.do("pat", attack(ana, rival), [5, 1]);
  expect(evening.value(rival, "hp")).toBe(6);
  evening.do("gm", { type: "undo" });
  evening.do("gm", { type: "undo" });
  evening.do("pat", attack(ana, rival), [5]);
  expect(evening.value(rival, "hp")).toBe(7);
});

test("the preview shows changed values and what is set aside, but not a renamed skill", () => {
  expect(impactOn(kit, first, second)).toEqual({
    values: [{ label: "Guard", from: "11", to: "13" }],
    chances: [],
    setAside: ["Sing"],
    problems: [],
  });
});

test("a renamed skill keeps its ranks, and what no longer fits outlasts later changes to the sheet", () => {
  const evening = new Evening(first);
  const actor = evening.add("pat", kit);
  evening.do("gm", rulesTo(second));
  evening.do("pat", { type: "actor.adjust", actor, path: ["skills", "Stealth", "rank"], by: 1 });
  evening.do("pat", { type: "actor.edit", actor, edits: [{ path: ["name"], value: "Kat" }] });
  expect(evening.view("pat").actors[actor].data.skills).toEqual({
    Climb: { rank: 1 },
    Stealth: { rank: 3 },
    Sing: { rank: 3 },
  });
});

test("the log names what is added to the game, but a creature only to the GM", () => {
  const { evening } = dinosaurs();
  const before = evening.lines("pat").length;
  const { doc } = DINOSAURS;
  const harmless = { ...doc, pairs: doc.pairs.filter(({ key }) => key !== "encounters") };
  evening.do("gm", { ...rulesTo({ doc: harmless }), added: "Mimic (Creatures)" });
  expect([evening.last("gm"), evening.lines("pat").length]).toEqual(["Added to the game: Mimic (Creatures).", before]);

  const small = new Evening(first);
  small.do("gm", { ...rulesTo(version("Climb: {}, Sneak: {}, Sing: {}, Sail: {}", 10)), added: "Sail (Skills)" });
  expect(small.last("pat")).toBe("Added to the game: Sail (Skills).");
});

test("rules that do not load are refused with their problems", () => {
  const evening = new Evening(first);
  const broken = stored(first.doc);
  broken.pairs.at(-1).value.pairs[0].value.text = "10 + Clim";
  expect(evening.refusal("gm", rulesTo({ doc: broken }))).toMatch(/^game.yaml:8:\d+: .*did you mean Climb/);
  expect(evening.refusal("gm", { type: "table.rules", doc: '{"kind":"map","pairs":[null]}' })).toMatch(/not a game/);
  expect(evening.refusal("gm", { type: "table.rules", options: { gritty: "yes" } })).toMatch(/gritty/);
});

test("the preview shows what a new option makes illegal", () => {
  const impact = impactOn(fixture(ALEA, "rook"), ALEA, bundled("alea-iacta-est", { attribute_points: 50 }));
  expect(impact.problems).toEqual([expect.stringMatching(/attribute points/i)]);
});

test("a version that only adds a creature is no news to the players", () => {
  const evening = new Evening(gameFrom("name: Small"));
  evening.do("gm", rulesTo(gameFrom("name: Small\ncreatures: { Lurker: {} }")));
  expect(evening.last("gm")).toMatch(/new version/);
  expect(evening.devices.pat.messages).toEqual([]);
});

test("a new version brings its new encounters, once, and leaves the GM's own choices alone", () => {
  const withEncounters = (...names: string[]) =>
    gameFrom(`
name: Small
creatures: { Lurker: {} }
encounters:
${names.map((name) => `  ${name}: { sides: { Left: [Lurker], Right: [Lurker] } }`).join("\n")}
`);
  const [old, next] = [withEncounters("Ford"), withEncounters("Ford", "Cellar")];
  const evening = new Evening(old);
  const prepared = () => Object.values(evening.view("gm").gm.encounters).map(({ name }) => name);
  evening.do("gm", { type: "encounter.remove", encounter: Object.keys(evening.table.state.encounters)[0] });
  evening.do("gm", rulesTo(next));
  expect(prepared()).toEqual(["Cellar"]);
  evening.do("gm", { type: "undo" });
  expect(prepared()).toEqual([]);
  for (const game of [next, old, next]) evening.do("gm", rulesTo(game));
  expect(prepared()).toEqual(["Cellar"]);
  expect(evening.devices.pat.messages).toEqual([]);
});

test("a renamed skill can be edited at once, and one undo gives it its old name back", () => {
  const evening = new Evening(first);
  const actor = evening.add("pat", kit);
  const skills = () => evening.view("pat").actors[actor].data.skills;
  evening.do("gm", rulesTo(second));
  const entry = evening.entries.at(-1).id;
  evening.do("pat", { type: "actor.edit", actor, edits: [{ path: ["skills", "Stealth", "rank"], value: 5 }] });
  expect(skills()).toEqual({ Climb: { rank: 1 }, Stealth: { rank: 5 }, Sing: { rank: 3 } });
  evening.do("gm", { type: "undo" });
  evening.do("pat", { type: "actor.adjust", actor, path: ["skills", "Climb", "rank"], by: 1 });
  evening.do("gm", { type: "undo", entry });
  expect(skills()).toEqual({ ...kit.skills, Climb: { rank: 2 } });
});

const outfitter = (fields: string, values = "guard: 10") =>
  gameFrom(`
name: Small
lists:
  items: { carried: yes, entries: { Rope: {}, Lamp: {} } }
fields: { ${fields} }
values: { ${values} }
`);
const namesIn = (evening, actor, list) => evening.value(actor, list).map(({ name }) => name);

test("a renamed list takes more gear, and the override of a renamed value can be lifted", () => {
  const evening = new Evening(outfitter("gear: { type: items, many: yes }"));
  const actor = evening.add("pat", { name: "Kit", gear: ["Rope"] });
  evening.do("gm", { type: "actor.override", actor, name: "guard", value: 3 });
  const pack = "pack: { type: items, many: yes, aliases: [gear] }";
  evening.do("gm", rulesTo(outfitter(pack, "ward: { formula: 10, aliases: [guard] }")));
  evening.do("pat", { type: "gear.add", actor, list: "pack", item: { name: "Lamp" } });
  expect([namesIn(evening, actor, "pack"), evening.value(actor, "ward")]).toEqual([["Rope", "Lamp"], 3]);
  evening.do("gm", { type: "actor.override", actor, name: "ward", value: null });
  expect(evening.value(actor, "ward")).toBe(10);
});

test("a field that comes to hold many keeps its one, and several that no longer fit are kept aside", () => {
  const [one, many] = [outfitter("tool: items"), outfitter("tool: { type: items, many: yes }")];
  const evening = new Evening(one);
  const actor = evening.add("pat", { name: "Kit", tool: "Rope" });
  evening.do("gm", rulesTo(many));
  expect(namesIn(evening, actor, "tool")).toEqual(["Rope"]);
  evening.do("gm", rulesTo(one));
  expect(evening.value(actor, "tool").name).toBe("Rope");

  evening.do("gm", rulesTo(many));
  evening.do("pat", { type: "gear.add", actor, list: "tool", item: { name: "Lamp" } });
  expect(impactOn(evening.table.state.actors[actor].data, many, one).setAside).toEqual(["Tool"]);
  for (const game of [one, many]) evening.do("gm", rulesTo(game));
  expect(namesIn(evening, actor, "tool")).toEqual(["Rope", "Lamp"]);
});

test("undo forgets the oldest versions of a large game, so that the table stays small enough to export", () => {
  const large = (number: number) =>
    gameFrom(`name: Large ${number}\ntext: ${"abcdefg".charAt(number).repeat(LIMITS.versions / 9)}`);
  const evening = new Evening(large(0));
  for (let number = 1; number <= 6; number++) evening.do("gm", rulesTo(large(number)));
  // Each change holds the game twice, before and after.
  expect(evening.table.history.done.map(({ title }) => title.at(-1))).toEqual(["3", "4", "5", "6"]);
});

test("the preview names the rule that changed, and the chances that it changes", () => {
  const house = gameFrom("name: House\nextends: death-and-dinosaurs\ntables: { threshold: { trained: 8 } }");
  expect(ruleDifferences(DINOSAURS, house)).toEqual([
    { name: "Threshold (table)", how: "changed", details: ["trained: 10 → 8"] },
  ]);
  // A d20 beats 10 on ten faces, and 8 on twelve.
  expect(impactOn({ name: "Ana", skills: { Stealth: { tier: "trained" } } }, DINOSAURS, house).chances).toEqual([
    { rolls: ["Stealth"], from: expect.closeTo(0.5, 9), to: expect.closeTo(0.6, 9) },
  ]);
});

test("new, changed and removed rules are each named", () => {
  expect(ruleDifferences(first, second).map(({ how, name, details }) => [how, name, ...details])).toEqual([
    ["new", "Stealth (skill)"],
    ["changed", "Guard (value)", "10 + Climb → 12 + Climb"],
    ["removed", "Sneak (skill)"],
    ["removed", "Sing (skill)"],
  ]);
});
