import { expect, test } from "vitest";
import { logMarkdown, logPage } from "../../src/table/log/log.ts";
import { beast, dinosaurs, MAP, skillCheck } from "./support.ts";

const pat = { id: "pat", role: "player" };
const chat = (text, to?) => ({ type: "chat", text, to });

test("only a character's player and the GM act for it, and a TV does nothing", () => {
  const { evening, ana } = dinosaurs();
  expect(evening.refusal("sam", skillCheck(ana, {}))).toBe("Only the GM and their own player can act for Ana.");
  expect(evening.refusal("pat", { type: "fight.end" })).toBe("Only the GM can do that.");
  expect(evening.refusal("pat", { type: "seat.set", seat: "sam", name: "Spam" })).toMatch(/Only the GM/);
  expect(evening.refusal("tv", chat("Hello"))).toBe("This screen only shows the table.");
  expect(evening.refusal("constructor", chat("Hello"))).toMatch(/no longer have a seat/);
});

test("a command of the wrong shape is refused, naming the field", () => {
  const { evening } = dinosaurs();
  expect(evening.refusal("pat", chat("x".repeat(5000)))).toMatch(/text.*4,000/);
  expect(evening.refusal("pat", { type: "dance" })).toMatch(/not understood/);
  expect(evening.refusal("pat", null)).toMatch(/not understood/);
});

test("a removed seat leaves its character free", () => {
  const { evening, ana } = dinosaurs();
  evening.do("gm", { type: "seat.remove", seat: "pat" });
  evening.do("sam", { type: "character.claim", actor: ana });
  expect(evening.view("tv").actors[ana].seat).toBe("sam");
  expect(evening.refusal("gm", { type: "seat.remove", seat: "gm" })).toMatch(/their own seat/);
});

test("a whisper reaches the two and the GM", () => {
  const { evening } = dinosaurs();
  evening.do("gm", chat("Welcome"));
  evening.do("pat", chat("Psst", ["sam"]));
  const heard = ["gm", "pat", "sam", "tv"].map((seat) => evening.last(seat));
  expect(heard).toEqual([...Array(3).fill("(whispered to Sam) Psst."), "Welcome."]);
});

test("a player gets the game without its creatures, and only the pictures in their view", () => {
  const { evening } = dinosaurs();
  const picture = (id) => ({ ...MAP, picture: { id, x: 0, y: 0, scale: 50 } });
  const [lurker] = evening.do("gm", { type: "creature.add", groups: [{ who: beast(), side: "Wild", hidden: true }] });
  evening.do("gm", { type: "actor.token", actor: lurker, portrait: "teeth" });
  evening.do("gm", { type: "encounter.save", name: "Later", groups: [], map: picture("lair") });
  evening.do("gm", { type: "map.set", map: picture("road") });
  expect([...evening.table.pictures("pat")]).toEqual(["road"]);
  expect([...evening.table.pictures("gm")].sort()).toEqual(["lair", "road", "teeth"]);
  expect(evening.view("gm").rules.doc).toContain('"creatures"');
  expect(evening.view("pat").rules.doc).not.toMatch(/"creatures"|"encounters"/);
});

test("pages and searches count only what the reader may see", () => {
  const { evening } = dinosaurs();
  for (let i = 1; i <= 5; i++) {
    evening.do("gm", chat(`Clue ${i}`));
    evening.do("gm", chat(`Clue for Sam ${i}`, ["sam"]));
  }
  const page = (options) => logPage(evening.entries.toReversed(), pat, options);
  expect(page({ size: 2 }).lines.map(({ notes }) => notes[0].text)).toEqual(["Clue 4", "Clue 5"]);
  expect([page({ size: 4, search: "CLUE" }).more, page({ size: 5, search: "clue" }).more]).toEqual([true, false]);
  expect(page({ search: "clue sam" }).lines).toEqual([]);
});

test("users' text stays text in Markdown", () => {
  const { evening } = dinosaurs();
  evening.do("pat", chat("# Big\n![x](http://a.test) <b>*hi*</b>"));
  evening.do("gm", chat("Secret", ["sam"]));
  const markdown = [...logMarkdown("[Friday]", evening.entries.slice(-2), pat)].join("");
  const line = String.raw`- 19:30 **Pat**: \# Big !\[x\](http\://a.test) \<b\>\*hi\*\</b\>`;
  expect(markdown).toBe(`# \\[Friday\\]\n\n## 2030-01-05 (UTC)\n\n${line}\n`);
});
