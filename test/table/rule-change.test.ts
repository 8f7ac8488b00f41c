import { expect, test } from "vitest";
import { impactOn } from "../../src/table/rule-change.ts";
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
