import { expect, test } from "vitest";
import { alea, beast, dinosaurs } from "../support.ts";

const stakes = { success: "You slip past", failure: "It wakes" };
const call = (actors, inputs, more = {}) => ({ type: "call", actors, check: "skill", inputs, ...stakes, ...more });

test("each player asked rolls once, and the log shows the stake that came true", () => {
  const { evening, ana, bo } = dinosaurs();
  const [id] = evening.do("gm", call([ana, bo], { skill: "stealth" }));
  expect(evening.last("tv")).toBe("Ana, Bo must roll Stealth. On a success: You slip past. On a failure: It wakes.");
  expect(evening.view("pat").calls[id].waiting).toEqual({ [ana]: true });
  expect(evening.refusal("pat", { type: "call.roll", call: id, actor: bo })).toMatch(
    /Only the GM and their own player/,
  );
  evening.do("pat", { type: "call.roll", call: id, actor: ana }, [8]);
  expect(evening.last("sam")).toMatch(/Success. So: You slip past.$/);
  expect(evening.refusal("pat", { type: "call.roll", call: id, actor: ana })).toMatch(/no longer asking/);
  evening.do("gm", { type: "call.roll", call: id, actor: bo }, [18]);
  expect(evening.last("sam")).toMatch(/= 21, against 21. Failure. So: It wakes.$/);
  expect(evening.view("gm").calls).toEqual({});
});

test("a player adds only what the GM left to them", () => {
  const { evening, rook } = alea();
  const [id] = evening.do("gm", call([rook], { skill: "Handgun", attribute: "Body", target: 20 }));
  const inputs = { ATTRIBUTE: "Willpower", Target: 1, circumstance: -9, luck: 2 };
  evening.do("pat", { type: "call.roll", call: id, actor: rook, inputs }, [5]);
  const note = evening
    .lines("pat")
    .at(-1)
    .notes.find(({ kind }) => kind === "check");
  expect([note.working.value, note.goal.value]).toEqual([5 + 6 + 6 + 2, 20]);
});

test("a hidden target never reaches a player", () => {
  const { evening, rook } = alea();
  const hidden = ["target", "circumstance"];
  const [id] = evening.do("gm", call([rook], { skill: "Handgun", target: 1234, circumstance: 777 }, { hidden }));
  evening.do("pat", { type: "call.roll", call: id, actor: rook }, [5]);
  expect(JSON.stringify(evening.devices.pat.messages)).not.toMatch(/1234|777|2011/);
  expect(evening.last("pat")).toMatch(/= 19. Failure. So: It wakes/);
  expect(evening.last("gm")).toMatch(/against 2011/);
});

test("a hidden modifier hides the total too, but not the die", () => {
  const { evening, ana } = dinosaurs();
  const [id] = evening.do("gm", call([ana], { skill: "Stealth", bonus: 500 }, { hidden: ["bonus"] }));
  evening.do("pat", { type: "call.roll", call: id, actor: ana }, [4]);
  expect(JSON.stringify(evening.devices.pat.messages)).not.toMatch(/:50[07]\b/);
  expect(evening.last("pat")).toMatch(/d20 \[4\] \+ Prowess \+2 .* \+ \? = \?. Success/);
});

test("the GM can forbid an unskilled try, and accept another skill", () => {
  const { evening, ana } = dinosaurs();
  const [id] = evening.do(
    "gm",
    call([ana], { skill: "Thievery" }, { unskilled: false, accepts: [{ skill: "Stealth" }] }),
  );
  expect(evening.refusal("pat", { type: "call.roll", call: id, actor: ana })).toBe(
    "The GM allows no unskilled try at this.",
  );
  expect(evening.refusal("pat", { type: "call.roll", call: id, actor: ana, accept: 1 })).toMatch(/not offered/);
  evening.do("pat", { type: "call.roll", call: id, actor: ana, accept: 0 }, [8]);
  expect(evening.last("pat")).toMatch(/^Ana rolls Stealth.*Success/);
});

test("one who may not try sits the roll out, and the call closes", () => {
  const { evening, ana } = dinosaurs();
  const [id] = evening.do("gm", call([ana], { skill: "Thievery" }, { unskilled: false }));
  const pass = { type: "call.pass", call: id, actor: ana };
  expect(evening.refusal("sam", pass)).toMatch(/^Only the GM and their own player/);
  evening.do("pat", pass);
  expect([evening.last("sam"), evening.view("gm").calls]).toEqual(["Ana does not try.", {}]);
});

test("a hidden opponent is only something", () => {
  const { evening, ana } = dinosaurs();
  const [rival] = evening.do("gm", { type: "creature.add", groups: [{ who: beast(), side: "Wild", hidden: true }] });
  const [id] = evening.do(
    "gm",
    call([ana], { skill: "Awareness" }, { opponent: { actor: rival, inputs: { skill: "Stealth" } } }),
  );
  evening.do("pat", { type: "call.roll", call: id, actor: ana }, [16, 19]);
  expect(evening.last("pat")).toMatch(/while Something rolls a check. Failure/);
  expect(JSON.stringify(evening.devices.pat.messages)).not.toMatch(new RegExp(`Beast|"${rival}"`));
});

test("a blind call tells the player neither the result nor the stake that came true", () => {
  const { evening, ana } = dinosaurs();
  const [id] = evening.do("gm", call([ana], { skill: "Awareness" }, { audience: "blind" }));
  evening.do("pat", { type: "call.roll", call: id, actor: ana }, [20]);
  expect(evening.last("pat")).not.toMatch(/slip|Success|20/);
  expect(evening.last("gm")).toMatch(/So: You slip past/);
});

test("a call that names no real skill is refused with a likely mend", () => {
  const { evening, ana } = dinosaurs();
  expect(evening.refusal("gm", call([ana], { skill: "Stelth" }))).toMatch(/did you mean Stealth/);
});

test("a hidden input stays hidden in the other ways that the GM would accept", () => {
  const { evening, rook } = alea();
  const accepts = [{ attribute: "Body", target: 1234, circumstance: 777 }];
  const more = { hidden: ["target", "circumstance"], accepts };
  const [id] = evening.do("gm", call([rook], { skill: "Handgun", target: 15 }, more));
  evening.do("pat", { type: "call.roll", call: id, actor: rook, accept: 0 }, [5]);
  expect(JSON.stringify(evening.devices.pat.messages)).not.toMatch(/1234|777|2011/);
  expect(evening.last("gm")).toMatch(/against 2011/);
});

test("the stake of a hidden creature's roll stays with the GM", () => {
  const { evening } = dinosaurs();
  const sent = evening.devices.pat.messages.length;
  const [actor] = evening.do("gm", { type: "creature.add", groups: [{ who: beast(), side: "Wild", hidden: true }] });
  const [id] = evening.do("gm", call([actor], { skill: "Stealth" }));
  evening.do("gm", { type: "call.roll", call: id, actor }, [2]);
  expect(evening.last("gm")).toMatch(/So: It wakes.$/);
  expect(evening.devices.pat.messages.length).toBe(sent);
});

test.each([
  ["Death & Dinosaurs", dinosaurs, "bonus", [16, 16]],
  ["Alea Iacta Est", alea, "circumstance", [5, 5]],
])("in %s, a hidden modifier is hidden on the opponent's side too", (_, open, key, faces) => {
  const { evening } = open();
  const [actor] = Object.keys(evening.view("pat").actors);
  const rival = evening.add("sam", { name: "Rival" });
  const opponent = { actor: rival, inputs: { skill: "Awareness", [key.toUpperCase()]: 7700 } };
  const [id] = evening.do("gm", call([actor], { skill: "Stealth" }, { opponent, hidden: [key] }));
  evening.do("pat", { type: "call.roll", call: id, actor }, faces);
  const near7700 = /\b7[67]\d\d\b/;
  for (const seat of ["pat", "sam", "tv"]) expect(JSON.stringify(evening.devices[seat].messages)).not.toMatch(near7700);
  expect(JSON.stringify(evening.lines("gm").at(-1))).toMatch(near7700);
});

test("the GM is told of a bonus that a player adds to a call or a check, and of nothing that was left alone", () => {
  const { evening, rook } = alea();
  const answer = (inputs) => {
    const [id] = evening.do("gm", call([rook], { skill: "Handgun", target: 40 }));
    evening.do("pat", { type: "call.roll", call: id, actor: rook, inputs }, [5]);
    return evening.last("gm");
  };
  expect(answer({ bonus: 30 })).toMatch(/= 49, against 40\. Success\. Set by Pat: Bonus 30\./);
  expect(answer({ bonus: 0 })).toMatch(/= 19, against 40\. Failure\. So: It wakes\.$/);
  evening.do("pat", { type: "check", actor: rook, check: "skill", inputs: { skill: "Handgun", target: 2 } }, [5]);
  expect(evening.last("gm")).toMatch(/Set by Pat: Target 2\.$/);
});

test("a player's bonus counts for nothing where the modifier is the GM's to set", () => {
  const { evening, ana } = dinosaurs();
  const [id] = evening.do("gm", call([ana], { skill: "Stealth" }));
  evening.do("pat", { type: "call.roll", call: id, actor: ana, inputs: { bonus: 30 } }, [2]);
  expect(evening.last("gm")).toMatch(/= 5, against \d+\. Failure/);
});
