import { expect, test } from "vitest";
import { gameFrom } from "../../support/games.ts";
import { alea, beast, dinosaurs, Evening, skillCheck } from "../support.ts";

test("a check shows everyone each die and each term", () => {
  const { evening, ana } = dinosaurs();
  evening.do("pat", skillCheck(ana, { skill: "Stealth" }), [7]);
  for (const seat of ["gm", "pat", "sam", "tv"]) {
    expect(evening.last(seat)).toMatch(
      /^Ana rolls Stealth \(Prowess\): d20 \[7\] \+ Prowess \+2 \+ .* 1 = 10, against 10. Failure.$/,
    );
  }
});

test("in an opposed check the actor's dice come first, and a tie fails", () => {
  const { evening, ana, bo } = dinosaurs();
  evening.do(
    "pat",
    skillCheck(ana, { skill: "Stealth" }, { opponent: { actor: bo, inputs: { skill: "Awareness" } } }),
    [12, 13],
  );
  const [note] = evening.lines("sam").at(-1).notes;
  expect([note.working.value, note.opponent.working.value, note.success]).toEqual([15, 15, false]);
});

test("a player cannot spend an opponent's points or give them a penalty", () => {
  const { evening, rook } = alea();
  const other = evening.add("sam", { name: "Wren", attributes: { Luck: 6, Reflexes: 5 } });
  const opponent = { actor: other, inputs: { skill: "Dodge", luck: 3, bonus: -20 } };
  evening.do("pat", skillCheck(rook, { skill: "Handgun" }, { opponent }), [2, 4]);
  expect(evening.lines("gm").at(-1).notes[0].opponent.working.value).toBe(9);
  expect(evening.value(other, "luck_left")).toBe(6);
});

test("the dice box rolls any formula, can read a sheet, and says what is wrong with a bad one", () => {
  const { evening, ana } = dinosaurs();
  evening.do("sam", { type: "roll", formula: "2d6 + 3" }, [2, 5]);
  expect(evening.last("tv")).toBe("Rolled 2d6 + 3: 2d6 [2, 5] + 3 = 10.");
  evening.do("pat", { type: "roll", formula: "d4 + Strength.modifier", actor: ana }, [1]);
  expect(evening.last("sam")).toMatch(/= 4\.$/);
  expect(evening.refusal("pat", { type: "roll", formula: "d4 + Strenght", actor: ana })).toMatch(
    /did you mean Strength/,
  );
});

test("a formula that asks for too much is refused", () => {
  const { evening } = dinosaurs();
  const world = { ...evening.world([]), face: () => 1 };
  expect(evening.send("pat", { type: "roll", formula: "900d6 + 900d6 + 900d6" }, world).reason).toMatch(/2000 dice/);
});

test("an action whose working would swamp the log is refused", () => {
  const steps = `[{ repeat: 1000, steps: [{ roll: { sum: d6${" + size".repeat(30)} } }] }]`;
  const evening = new Evening(
    gameFrom(`name: Endless\nfields: { size: number }\nactions: { swell: { during: any, steps: ${steps} } }`),
  );
  const swell = { type: "act", actor: evening.add("pat", { name: "Kit" }), action: "swell", inputs: {} };
  expect(evening.send("pat", swell, evening.world(Array(1000).fill(1))).reason).toMatch(/too long/);
});

test("a private roll reaches the roller and the GM, and the GM's own reaches nobody else", () => {
  const { evening, ana } = dinosaurs();
  const sent = ["sam", "tv"].map((seat) => evening.devices[seat].messages.length);
  evening.do("pat", skillCheck(ana, { skill: "Stealth" }, { audience: "gm" }), [15]);
  evening.do("gm", { type: "roll", formula: "d100", audience: "gm" }, [42]);
  expect(evening.last("pat")).toMatch(/= 18, against 10. Success \(GM only\)/);
  expect(evening.last("gm")).toMatch(/42/);
  expect(["sam", "tv"].map((seat) => evening.devices[seat].messages.length)).toEqual(sent);
});

test("the roller of a blind roll learns only that it was made", () => {
  const { evening, ana } = dinosaurs();
  evening.do("pat", skillCheck(ana, { skill: "Awareness" }, { audience: "blind" }), [17]);
  expect(evening.last("pat")).toBe("Ana tries Awareness (Willpower), for the GM's eyes only (blind).");
  expect(evening.last("gm")).toMatch(/d20 \[17\].* = 17, against 15. Success/);
});

test("a creature's total is secret until the GM opens its numbers", () => {
  const { evening, ana } = dinosaurs();
  const [rival] = evening.do("gm", { type: "creature.add", groups: [{ who: beast(), side: "Wild" }] });
  const check = skillCheck(ana, { skill: "Stealth" }, { opponent: { actor: rival, inputs: { skill: "Awareness" } } });
  evening.do("pat", check, [9, 17]);
  expect(JSON.stringify(evening.lines("pat").at(-1).notes)).not.toMatch(/\b17\b/);
  expect(evening.last("pat")).toMatch(/= 12, while Beast rolls a check. Failure/);
  evening.do("gm", { type: "actor.token", actor: rival, open: true });
  evening.do("pat", check, [9, 17]);
  expect(evening.last("pat")).toMatch(/while Beast rolls Awareness .*d20 \[17\]/);
});

test("the GM gets a notice that stays when a penalty die reaches Luck", () => {
  const { evening, rook } = alea();
  evening.do("pat", skillCheck(rook, { skill: "Handgun", target: 10 }), [1, 4]);
  expect(evening.view("gm").gm.notices).toEqual({});
  evening.do("pat", skillCheck(rook, { skill: "Handgun", target: 10 }), [1, 5]);
  const [[notice, { text }]] = Object.entries(evening.view("gm").gm.notices);
  expect(text).toBe("Rook: The penalty die reached their Luck.");
  evening.do("gm", { type: "notice.dismiss", notice });
  expect(evening.view("gm").gm.notices).toEqual({});
});

test("declared points are spent, cannot be overspent, and return on a new game night", () => {
  const { evening, rook } = alea();
  evening.do("pat", skillCheck(rook, { skill: "Handgun", luck: 2 }), [4]);
  expect(evening.value(rook, "luck_left")).toBe(3);
  expect(evening.refusal("pat", skillCheck(rook, { skill: "Handgun", luck: 4 }))).toMatch(/more than 3/);
  evening.do("gm", { type: "table.night" });
  expect([evening.value(rook, "luck_left"), evening.view("pat").night]).toEqual([5, 2]);
});
