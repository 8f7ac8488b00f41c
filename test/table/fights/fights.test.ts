import { expect, test } from "vitest";
import { gameFrom } from "../../support/games.ts";
import { alea, attack, beast, DINOSAURS, dinosaurs, Evening, MAP, party } from "../support.ts";

const wild = (more = {}) => ({ who: beast(), side: "Wild", ...more });
const next = (actor) => ({ type: "fight.next", actor });

/** Ana, Bo and the beast act in that order. */
function brawl(groups = [wild()], faces = [1], map = undefined) {
  const { evening, ana, bo } = dinosaurs();
  const rivals = evening.do("gm", { type: "fight.start", groups: [...party(ana, bo), ...groups], map }, [
    8,
    2,
    ...faces,
  ]);
  return { evening, ana, bo, rivals, rival: rivals[0] };
}

test("a fight goes turn by turn, and ends by itself when one side is down", () => {
  const { evening, ana, bo, rival } = brawl();
  expect(evening.order("pat")).toEqual(["Ana", "Bo", "Beast"]);
  expect(evening.refusal("sam", attack(bo, rival))).toBe("It is not Bo's turn.");
  evening.do("pat", attack(ana, rival), [6, 5]);
  expect(evening.view("pat").actors[rival]).toMatchObject({ condition: "hurt", data: null });
  evening.do("pat", next(ana));
  expect(evening.refusal("gm", next(ana))).toBe("It is not Ana's turn.");
  evening.do("sam", next(bo));
  evening.do("gm", attack(rival, bo), [13]);
  expect(evening.last("sam")).toMatch(
    /Bo answers in the hard style.*Beast is out of the fight. The fight is over, won by Party.$/,
  );
  expect([evening.view("pat").fight, evening.value(ana, "fighting")]).toEqual([null, false]);
});

test("the GM can do anyway what the rules refuse, a player cannot, and the log says so", () => {
  const { evening, bo, rival } = brawl();
  expect(evening.table.decide("gm", attack(bo, rival), evening.world([]))).toMatchObject({
    kind: "refused",
    anyway: true,
  });
  expect(evening.refusal("sam", attack(bo, rival, { anyway: true }))).toBe("It is not Bo's turn.");
  evening.do("gm", attack(bo, rival, { anyway: true }), [1]);
  expect(evening.last("gm")).toMatch(/^The GM allowed this against the rules: It is not Bo's turn/);
  expect(evening.last("pat")).toMatch(/^The GM allowed this against the rules. Bo: Attack/);
});

test("creatures are numbered across groups and arrivals, and the hidden take a number only when they show", () => {
  const { evening } = dinosaurs();
  const names = (seat) =>
    Object.values(evening.view(seat).actors)
      .slice(2)
      .map(({ name }) => name);
  const [, , lurker] = evening.do("gm", { type: "creature.add", groups: [wild(), wild(), wild({ hidden: true })] });
  evening.do("gm", { type: "creature.add", groups: [wild({ count: 2 })] });
  expect(names("gm")).toEqual(["Beast 1", "Beast 2", "Beast A", "Beast 3", "Beast 4"]);
  evening.do("gm", { type: "actor.token", actor: lurker, hidden: false });
  expect(evening.last("pat")).toBe("Beast 5 appears.");
});

test("an opponent is improvised from a name and a number or two", () => {
  const { evening, rival } = brawl([
    { who: { name: "Angry cook", values: { "Hit points": 4, Modifier: 2 } }, side: "Inn" },
  ]);
  expect([evening.value(rival, "hp"), evening.value(rival, "defense")]).toEqual([4, 12]);
});

test("a latecomer, a wait, a new order and a changed score skip nobody", () => {
  const { evening, ana, bo, rival } = brawl();
  evening.do("pat", { type: "fight.wait", actor: ana });
  const [late] = evening.do(
    "gm",
    { type: "fight.join", groups: [{ who: beast({ name: "Late" }), side: "Third" }] },
    [3],
  );
  evening.do("gm", { type: "fight.reorder", actor: rival, before: ana });
  evening.do("gm", { type: "fight.score", actor: late, score: 30 });
  for (const actor of [bo, rival, ana, late]) evening.do("gm", next(actor));
  expect([evening.view("pat").fight.round, evening.active("pat")]).toEqual([2, "Late"]);
});

test("removing the active combatant passes the turn, and the last of a side fleeing ends the fight", () => {
  const { evening, ana, bo, rival } = brawl();
  evening.do("gm", { type: "actor.remove", actor: ana });
  expect(evening.active("sam")).toBe("Bo");
  evening.do("sam", next(bo));
  evening.do("gm", { type: "fight.flee", actor: rival });
  expect(evening.last("sam")).toBe("Beast flees. The fight is over, won by Party.");
});

test("an effect ends at the turn that it names", () => {
  const { evening, ana, bo, rival } = brawl();
  evening.do("gm", { type: "effect.add", actor: rival, name: "Dazzled", until: { actor: bo, at: "end", turns: 1 } });
  evening.do("pat", next(ana));
  expect(evening.view("pat").actors[rival].effects).toEqual(["Dazzled"]);
  evening.do("sam", next(bo));
  expect(evening.view("pat").actors[rival].effects).toEqual([]);
});

test("on a map, moving spends movement and distance decides reach", () => {
  const { evening, ana, rival } = brawl([wild()], [1], MAP);
  const move = (x) => ({ type: "fight.move", actor: ana, to: { x, y: 5 } });
  evening.do("gm", { type: "map.place", actor: ana, to: { x: 0, y: 5 } });
  evening.do("gm", { type: "map.place", actor: rival, to: { x: 14, y: 5 } });
  expect(evening.refusal("pat", attack(ana, rival))).toBe("Beast is 14 yards away, and this reaches 1 yard.");
  expect(evening.refusal("pat", move(27))).toMatch(/only 26 more/);
  expect(evening.refusal("pat", move(-1))).toBe("That is off the map.");
  evening.do("pat", move(13));
  expect(evening.last("sam")).toBe("Ana moves 13 yards.");
  evening.do("pat", attack(ana, rival), [2]);
  expect(evening.refusal("pat", move(12))).toMatch(/only 0 more/);
  expect(evening.view("tv").actors[ana].place).toEqual({ x: 13, y: 5 });
  expect(evening.table.decide("pat", { type: "map.ping", at: { x: 1, y: 2 } }, evening.world([])).ping.by).toBe("Pat");
});

test("without a map a shot asks for its distance, and a burst is one line that opens into its rounds", () => {
  const { evening, rook } = alea();
  const target = { data: { name: "Tough", creature: true, attributes: { Body: 6, Reflexes: 2 } } };
  const [rival] = evening.do(
    "gm",
    { type: "fight.start", groups: [...party(rook), { who: target, side: "Gang" }] },
    [5, 5],
  );
  const burst = (inputs) => ({ type: "act", actor: rook, action: "burst", inputs: { target: rival, ...inputs } });
  expect(evening.refusal("pat", burst({}))).toBe("How far away is Tough?");
  evening.do("pat", burst({ distance: 13 }), [3, 3, ...[2, 2, 3, 1], ...[2, 1, 3, 1]]);
  expect(evening.value(rival, "damage")).toBe(3 + 2);
  const group = evening
    .lines("pat")
    .at(-1)
    .notes[0].notes.find(({ kind }) => kind === "group");
  expect(group.notes.map(({ words }) => words)).toEqual([["Round 1"], ["Round 2"]]);
});

test("a hidden combatant holds no visible turn, cannot be aimed at, and strikes as something", () => {
  const { evening, ana, bo, rivals } = brawl([wild(), wild({ hidden: true })], [1, 6]);
  const lurker = rivals[1];
  expect([evening.order("gm"), evening.order("pat")]).toEqual([
    ["Ana", "Beast A", "Bo", "Beast"],
    ["Ana", "Bo", "Beast"],
  ]);
  for (const target of [lurker, "Beast A"])
    expect(evening.refusal("pat", attack(ana, target))).toBe(evening.refusal("pat", attack(ana, "nobody")));
  evening.do("pat", next(ana));
  expect([evening.last("pat"), evening.view("pat").fight.active]).toEqual(["Bo's turn.", bo]);
  expect(Object.values(evening.view("gm").gm.notices)[0].text).toMatch(/^Beast A is hidden/);
  evening.do("gm", attack(lurker, ana), [19, 3]);
  expect(evening.last("pat")).toBe("Something acts on Ana. Something rolls a check. Success. Ana: Hit points 20 → 17.");
});

test("a rolled area asks who is inside, and the map adds the hidden", () => {
  const { evening, bo } = dinosaurs();
  const caster = DINOSAURS.characters.find(({ data }) => data.name === "Tobias Ash").data;
  const mage = evening.add("pat", caster);
  const groups = [
    ...party(mage, bo),
    wild({ place: { x: 20, y: 20 } }),
    wild({ place: { x: 21, y: 20 }, hidden: true }),
  ];
  const [rival, lurker] = evening.do("gm", { type: "fight.start", groups, map: MAP }, [4, 6, 1, 2]);
  evening.do("sam", next(bo));
  evening.do("pat", { type: "act", actor: mage, action: "Cinder Bloom", inputs: { target: rival } }, [1, 3, 2]);
  const { id: pending, question } = evening.pending("pat");
  expect(question).toMatchObject({ kind: "area", radius: 2, around: rival, inside: [rival] });
  evening.do("pat", { type: "pending.area", pending, inside: [rival] }, [20, 1]);
  expect([evening.value(rival, "hp"), evening.value(lurker, "hp")]).toEqual([7 - 2, 7 - 4]);
  expect(evening.last("pat")).not.toMatch(/Something/);
});

test("a refusal that rests on a creature's numbers does not give them away", () => {
  const { evening, rook } = alea();
  const [patient] = evening.do("gm", {
    type: "creature.add",
    groups: [{ who: { name: "Tough", values: {} }, side: "Gang" }],
  });
  const aid = { type: "act", actor: rook, action: "stabilize", inputs: { patient } };
  expect(evening.refusal("gm", aid)).toBe("First aid can do nothing for Tough.");
  expect(evening.refusal("pat", aid)).toBe("That cannot be done just now.");
});

test.each([
  ["a requirement of an action", { type: "act", action: "shove" }, /just now/],
  ["a fault in an action", { type: "act", action: "weigh" }, /cannot work that out/],
  ["what an opponent cannot pay", { type: "check", check: "wrestle" }, /just now/],
])("%s quotes a secret number to the GM alone", (_, deed, told) => {
  const evening = new Evening(
    gameFrom(`
name: Small
tables:
  heft: { 1-9: 1 }
tracks:
  bulk: { start: 5, min: 0 }
checks:
  wrestle:
    roll: { total: d6 }
    cost: { bulk: bulk + (if bulk > 9 then 1 else 0) }
    success: total > 3
    opposed: { success: total > opponent.total }
actions:
  shove:
    during: any
    inputs: { target: other }
    requires: [{ require: target.bulk < 9, message: "{target.bulk} is too heavy." }]
    steps: [{ say: Shoved. }]
  weigh:
    during: any
    inputs: { target: other }
    steps: [{ say: "{heft(target.bulk)}" }]
`),
  );
  const actor = evening.add("pat", { name: "Kit" });
  const ox = { who: { data: { name: "Ox", creature: true, bulk: 731 } }, side: "Wild" };
  const [target] = evening.do("gm", { type: "creature.add", groups: [ox] });
  const aim = deed.type === "act" ? { inputs: { target } } : { inputs: {}, opponent: { actor: target, inputs: {} } };
  expect(evening.refusal("gm", { ...deed, actor, ...aim })).toContain("731");
  expect(evening.refusal("pat", { ...deed, actor, ...aim })).toMatch(told);
});

test("putting a fight on the map, and clearing its creatures away, are one undo each", () => {
  const { evening, ana, bo, rivals } = brawl([wild({ count: 2 })], [1, 2]);
  evening.do("gm", { type: "map.set", map: MAP });
  const tokens = [ana, bo, ...rivals].map((actor, x) => ({ actor, to: { x, y: 1 } }));
  const places = () => Object.values(evening.view("pat").actors).map(({ place }) => place?.x ?? null);
  evening.do("gm", { type: "map.bring", tokens });
  expect([evening.view("pat").fight.placed, places().sort()]).toEqual([true, [0, 1, 2, 3]]);
  evening.do("gm", { type: "undo" });
  expect([evening.view("pat").fight.placed, places()]).toEqual([false, [null, null, null, null]]);

  evening.do("gm", { type: "fight.end" });
  expect(evening.refusal("pat", { type: "creature.clear" })).toBe("Only the GM can do that.");
  evening.do("gm", { type: "creature.clear" });
  expect(Object.keys(evening.view("gm").actors)).toEqual([ana, bo]);
  evening.do("gm", { type: "undo" });
  expect(places()).toHaveLength(4);
});

test("two presses end one turn, even for one who goes last in a round and first in the next", () => {
  const { evening, rook } = alea();
  const tough = { data: { name: "Tough", creature: true, attributes: { Reflexes: 8 } } };
  const groups = [...party(rook), { who: tough, side: "Gang" }];
  const [rival] = evening.do("gm", { type: "fight.start", groups }, [1, 10]);
  evening.do("gm", next(rival));
  evening.do("pat", { ...next(rook), round: 1 }, [10, 1]);
  expect(evening.refusal("gm", { ...next(rook), round: 1 })).toBe("That turn has ended already.");
  expect([evening.view("pat").fight.round, evening.active("pat")]).toEqual([2, "Rook"]);
});

test("one who fled leaves the map, and stays where the GM puts it back", () => {
  const { evening, ana, bo } = brawl([wild()], [1], MAP);
  evening.do("pat", { type: "fight.flee", actor: ana });
  expect(evening.view("pat").actors[ana].place).toBeNull();
  evening.do("gm", { type: "map.place", actor: ana, to: { x: 1, y: 1 } });
  evening.do("sam", next(bo));
  evening.do("gm", { type: "fight.end" });
  expect(evening.view("pat").actors[ana].place).toEqual({ x: 1, y: 1 });
});

test("a side that nobody has seen is not named as the winner", () => {
  const { evening, ana, bo } = brawl([wild({ hidden: true, side: "Ambush" })]);
  evening.do("pat", { type: "fight.flee", actor: ana });
  evening.do("sam", { type: "fight.flee", actor: bo });
  expect(evening.last("pat")).toBe("Bo flees. The fight is over.");
});

test("an area that a creature makes as a player's turn ends is asked of the GM", () => {
  const evening = new Evening(
    gameFrom(`
name: Small
roles: { health: hp }
tracks: { hp: { max: 9 } }
effects:
  Burning: { reactions: [{ on: turn, steps: [{ area: 3, steps: [{ change: victim.hp, by: -1 }] }] }] }
`),
  );
  const kit = evening.add("pat", { name: "Kit" });
  const wisp = { who: { data: { name: "Wisp", creature: true, effects: ["Burning"] } }, side: "Wild", hidden: true };
  evening.do("gm", { type: "fight.start", groups: [...party(kit), wisp] });
  evening.do("pat", next(kit));
  evening.do("gm", { type: "pending.area", pending: evening.pending("gm").id, inside: [kit] });
  expect(evening.value(kit, "hp")).toBe(8);
  expect(JSON.stringify(evening.devices.pat.messages)).not.toContain("Wisp");
});

test("turns cannot be counted for an effect on a bystander, since none would end it", () => {
  const { evening, ana } = brawl();
  const actor = evening.add("gm", { name: "Cook" });
  const effect = { type: "effect.add", actor, name: "Dazzled", until: { actor: ana, at: "end", turns: 1 } };
  expect(evening.refusal("gm", effect)).toBe("Cook is not in the fight, so no turn would end it.");
});

test("the GM makes anyone flee without breaking a rule, and a player flees only on their turn", () => {
  const { evening, bo, rival } = brawl([wild({ count: 2 })], [1, 2]);
  expect(evening.refusal("sam", { type: "fight.flee", actor: bo })).toBe("It is not Bo's turn.");
  evening.do("gm", { type: "fight.flee", actor: rival });
  expect([evening.last("gm"), evening.last("pat")]).toEqual(["Beast 1 flees.", "Beast 1 flees."]);
});
