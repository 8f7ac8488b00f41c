import { expect, test } from "vitest";
import { readLine } from "../../src/web/panes/log/typed-line.ts";

const table = {
  me: { id: "p" },
  seats: {
    g: { name: "Gwen", role: "gm" },
    p: { name: "Pat", role: "player" },
    a: { name: "Ann", role: "player" },
    m: { name: "Ann Marie", role: "player" },
    j: { name: "Jo Smith", role: "player" },
    k: { name: "Jo Brown", role: "player" },
    t: { name: "Shared screen", role: "tv" },
  },
  actors: { one: { name: "Big Oda", seat: "a" }, two: { name: "Raptor", seat: null } },
};

test.each([
  ["/w gm I take the gem", "g", "I take the gem"],
  [" /W GM: psst", "g", "psst"],
  ["\\w gwen psst", "g", "psst"],
  ["\u200b/whisper Ann psst", "a", "psst"],
  ["/w ann marie psst", "m", "psst"],
  ['/w "Ann" Marie is lying', "a", "Marie is lying"],
  ["/w [Jo Smith] 2d6", "j", "2d6"],
  ["/w Big Oda run", "a", "run"],
  ["/say /w is for whispers", undefined, "/w is for whispers"],
  ["and/or", undefined, "and/or"],
])("%j is said to %s", (typed, to, text) => {
  expect(readLine(typed, table)).toEqual({ kind: "talk", to, text });
});

test.each([
  ["/gmroll d20", "d20", "gm"],
  ["/gr 2d6 + 1", "2d6 + 1", "gm"],
  ["/w gm [[d20]]", "[[d20]]", "gm"],
  ["/br d20", "d20", "blind"],
  ["/r2d8", "2d8", undefined],
  ["/r 7", "7", undefined],
  ["/roll max(d6, d8)", "max(d6, d8)", undefined],
])("%j is a roll of %j", (typed, formula, audience) => {
  expect(readLine(typed, table)).toEqual({ kind: "roll", formula, audience });
});

test.each([
  ...["[[2d8+1]]", "2d8+1 fire", "d20adv", "3d6-L", "2W6", "(d6, d8)kh1", "output 2d8", "[highest 2 of 3d8]"],
  ...["3d6x10", "3#2d6", "{d6+d8}kh1", "5+1d20>=15", "!roll d20", "I attack [[d20+3]]"],
])("%j goes to the dice, and never out as talk", (typed) => {
  expect(readLine(typed, table)).toEqual({ kind: "roll", formula: typed });
});

test.each([
  ["/wgm I take the gem", "no /wgm command"],
  ["/really", "no /really command"],
  ["/", "no / command"],
  ["/w", "Gwen, Pat, Ann"],
  ["/w Annie hello", "Gwen, Pat, Ann"],
  ["/w Raptor hello", "Gwen, Pat, Ann"],
  ["/w Jo hello", "More than one"],
  ["/w gm", "what to whisper"],
  ["/gmroll", "/gmroll d20"],
  ["a".repeat(4001), "4001 characters"],
])("mistake %# is not sent", (typed, reason) => {
  expect(readLine(typed, table)).toEqual({ kind: "mistake", reason: expect.stringContaining(reason) });
});
