import { expect, test } from "vitest";
import { dinosaurs } from "./support.ts";

test.each([
  ...["GM", "G\u200bM", "GM\u2060", "g.m.", "ＧＭ", "𝐆𝐌", "GМ", "ԌΜ", "Pat (GM)", "Game Master", "Grn"],
  ...["Gwen\u200b", "Gwеn", "Gwén", "G wen", "Gwen\u3164", "SAM", "Sarn", "\u200b", "\u2800"],
])("no player can be called %j, on joining or later", (name) => {
  const { evening } = dinosaurs();
  const why = /here already|as the GM’s|can be seen/;
  expect(evening.refusal("pat", { type: "seat.set", name })).toMatch(why);
  expect(evening.refusal("gm", { type: "seat.add", seat: "new", name, role: "player" })).toMatch(why);
});

test.each([
  ["PAT", "PAT"],
  ["Sigmund", "Sigmund"],
  ["Иван", "Иван"],
  ["👩‍🚀", "👩‍🚀"],
  ["\u202eMG", "MG"],
  ["Jo\n\u200b Ann", "Jo Ann"],
])("a seat can be renamed %j, and everyone is told", (name, shown) => {
  const { evening } = dinosaurs();
  evening.do("pat", { type: "seat.set", name });
  for (const seat of ["gm", "sam"]) expect(evening.last(seat)).toBe(`Pat is now called ${shown}.`);
});
