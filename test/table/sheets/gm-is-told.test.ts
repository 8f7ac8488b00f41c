import fc from "fast-check";
import { expect, test } from "vitest";
import { outline } from "../../../src/table/log/log-text.ts";
import { COMMAND } from "../../../src/table/protocol/command.ts";
import { forbidden } from "../../../src/table/rights.ts";
import { attack, beast, dinosaurs, MAP, party, skillCheck } from "../support.ts";

const gear = (type, actor, more) => ({ type: `gear.${type}`, actor, list: "gear", ...more });

test("a Canteen that gives 50 hit points is shown to the GM in full", () => {
  const { evening, ana } = dinosaurs();
  evening.do("pat", gear("add", ana, { item: { name: "Canteen", modifiers: [{ change: "max_hp", add: 50 }] } }));
  expect(evening.last("gm")).toMatch(/gains Canteen.*Canteen modifiers: .*hit points, add 50/i);
});

test("a player cannot name their own price", () => {
  const { evening, ana } = dinosaurs();
  const buy = (item) => gear("add", ana, { item, paying: true });
  expect(evening.refusal("pat", buy({ name: "Machete", price: 0 }))).toBe(
    "Only the GM can change the price of Machete.",
  );
  expect(evening.refusal("pat", buy({ name: "Debt", price: -500 }))).toMatch(/price/i);
  evening.do("gm", buy({ name: "Machete", price: 0 }));
});

test("money as the seventh edit is named first, and the GM can read all seven", () => {
  const { evening, ana } = dinosaurs();
  evening.do("gm", { type: "actor.edit", actor: ana, edits: [{ path: ["money"], value: 10 }] });
  const scores = Object.keys(evening.view("pat").actors[ana].data.attributes).slice(0, 5);
  const edits = [
    ...scores.map((name) => ({ path: ["attributes", name, "score"], value: 3 })),
    { path: ["text"], value: "Nothing to see" },
    { path: ["money"], value: 9999 },
  ];
  evening.do("pat", { type: "actor.edit", actor: ana, edits });
  const [summary, ...details] = outline(evening.lines("gm").at(-1)).map(({ text }) => text);
  expect(summary).toMatch(/^Ana's sheet is edited: Money 10 → 9999, .*and 1 more$/);
  expect(details).toHaveLength(7);
  expect(JSON.stringify(evening.lines("sam").at(-1))).not.toContain("Nothing to see");
});

const first = (map) => Object.keys(map)[0] ?? "none";

/** Something that Pat might send of each kind. `n` is a number that no other step uses, and `pick` chooses. */
const COMMANDS = {
  roll: ({ ana }) => ({ formula: "2d6", actor: ana }),
  check: ({ ana, pick }) => skillCheck(ana, { skill: "Stealth" }, { typed: pick([true, false]) }),
  "method.roll": ({ state, pick }) => ({ method: pick(Object.keys(state.rules.doc.methods ?? { none: 0 })) }),
  act: ({ ana, foe, pick }) =>
    pick([attack(ana, foe), ...["guard", "rest"].map((action) => ({ actor: ana, action, inputs: {} }))]),
  "call.roll": ({ ana, state }) => ({ actor: ana, call: first(state.calls) }),
  "call.pass": ({ ana, state }) => ({ actor: ana, call: first(state.calls) }),
  "pending.dice": ({ state }) => ({ pending: first(state.pending), face: 2 }),
  "pending.correct": ({ state }) => ({ pending: first(state.pending), face: 3 }),
  "pending.choose": ({ state }) => ({ pending: first(state.pending), key: "", chosen: ["keep"] }),
  "seat.habit": () => ({ reaction: "Parry", always: true }),
  "pending.rest": ({ state }) => ({ pending: first(state.pending) }),
  "pending.area": ({ state }) => ({ pending: first(state.pending), inside: [] }),
  "pending.cancel": ({ state }) => ({ pending: first(state.pending) }),
  "character.add": ({ n }) => ({ data: { name: `Twin ${n}`, text: `Born in ${n}`, money: n } }),
  "character.advance": ({ ana, n, pick }) => ({
    actor: ana,
    choices: Array.from({ length: pick([1, 2]) }, () =>
      pick([
        { kind: "take", field: "gear", name: pick(["Sling", "Canteen"]) },
        { kind: "buy", thing: "skills/Stealth", purchase: "Raise rank" },
        { kind: "set", thing: "", field: "money", value: n },
      ]),
    ),
  }),
  "character.claim": ({ bo }) => ({ actor: bo }),
  "actor.edit": ({ ana, item, n, pick }) => ({
    actor: ana,
    edits: Array.from({ length: pick([1, 3, 9]) }, (_, index) =>
      pick([
        { path: ["money"], value: n + index },
        { path: ["level"], value: n + index },
        { path: ["text"], value: `${"A long story. ".repeat(12)}${n}` },
        { path: ["attributes", pick(["Strength", "Prowess", "Willpower"]), "score"], value: n + index },
        { path: ["skills", pick(["Stealth", "Awareness"]), "rank"], value: n + index },
        { path: ["gear", item, pick(["weight", "quantity", "price"])], value: n + index },
        { path: ["gear", item, "modifiers"], value: [{ change: "defense", add: n + index }] },
        { path: ["gear", String(50 + index)], value: { name: `Relic ${n}`, weight: n + index } },
        { path: ["gear", item] },
      ]),
    ),
  }),
  "actor.adjust": ({ ana, item, n, pick }) => ({
    actor: ana,
    path: pick([["money"], ["hp"], ["level"], ["gear", item, "quantity"], ["attributes", "Strength", "score"]]),
    by: pick([n, -2, "1d4"]),
  }),
  "actor.token": ({ ana }) => ({ actor: ana, portrait: null }),
  "gear.add": ({ ana, n, pick }) =>
    gear("add", ana, {
      paying: pick([true, false]),
      item: {
        name: pick(["Machete", "Canteen", `Charm ${n}`]),
        ...pick([{}, { price: n }, { weight: n }, { damage: `${n}` }, { text: `Does ${n} things` }]),
        ...pick([{}, { quantity: 3 }, { modifiers: [{ change: "max_hp", add: n + 1 }] }]),
      },
    }),
  "gear.drop": ({ ana, item }) => gear("drop", ana, { item }),
  "gear.equip": ({ ana, item, pick }) => gear("equip", ana, { item, equipped: pick([true, false]) }),
  "gear.give": ({ ana, bo, foe, item, pick }) => gear("give", ana, { item, to: pick([bo, foe]) }),
  "effect.add": ({ ana, n, pick }) => ({ actor: ana, name: pick(["Lucky", `Blessed ${n}`]), changes: { defense: n } }),
  "effect.remove": ({ ana, state }) => ({ actor: ana, effect: first(state.actors[ana].data.effects ?? {}) }),
  "fight.flee": ({ ana }) => ({ actor: ana }),
  "fight.next": ({ ana }) => ({ actor: ana }),
  "fight.wait": ({ ana }) => ({ actor: ana }),
  "fight.move": ({ ana }) => ({ actor: ana, to: 1 }),
  "map.ping": () => ({ at: { x: 1, y: 1 } }),
  "page.add": ({ n }) => ({ title: `Day ${n}` }),
  "page.write": ({ state, n }) => ({ page: first(state.pages), from: "", text: `Day ${n}` }),
  "page.set": ({ state, n }) => ({ page: first(state.pages), title: `Day ${n}` }),
  "page.show": ({ state }) => ({ page: first(state.pages) }),
  "page.hide": ({ state }) => ({ page: first(state.pages) }),
  "page.remove": ({ state }) => ({ pages: [first(state.pages)] }),
  "stash.put": ({ ana, item }) => ({ actor: ana, list: "gear", item, quantity: 1 }),
  "stash.take": ({ ana, state }) => ({ actor: ana, thing: first(state.stash.things) }),
  "money.give": ({ ana, bo, pick }) => ({ actor: ana, to: pick([bo, undefined]), track: "money", amount: 7 }),
  "money.split": ({ ana, bo }) => ({ actors: [ana, bo], track: "money" }),
  "shop.buy": ({ ana, state }) => ({ actor: ana, ware: first(state.shop?.wares ?? {}) }),
  "shop.sell": ({ ana, item }) => ({ actor: ana, list: "gear", item }),
  "table.draw": () => ({ table: "none" }),
  "scene.view": ({ ana }) => ({ actor: ana }),
  "door.use": ({ state }) => ({ scene: state.scene, at: { x: 1, y: 1 }, opens: true }),
  "drawing.add": ({ state }) => ({ scene: state.scene, kind: "pen", points: [{ x: 1, y: 1 }] }),
  "drawing.remove": ({ state }) => ({ scene: state.scene, drawings: [first(state.scenes[state.scene].drawings)] }),
  chat: ({ n }) => ({ text: `Hello ${n}` }),
  "seat.set": ({ n }) => ({ name: `Pat ${n}` }),
};

test("the random commands are of every kind that a player may send", () => {
  const { state } = dinosaurs().evening.table;
  const pat = { ...state.seats.pat, id: "pat" };
  const types = COMMAND.options.map(({ shape }) => shape.type.value);
  const allowed = types.filter((type) => forbidden(state, pat, { type }) !== "Only the GM can do that.");
  expect(Object.keys(COMMANDS).sort()).toEqual(allowed.sort());
});

/** What a fight counts as turns pass. Its own screen shows these, and a player cannot edit their way to them unseen. */
const TURN_KEEPING = /^(fighting|initiative|\w+_left)$|^effects\/\w+\/(turns|until|whose)$/;

/** Every value in a sheet by its path, with the name of the held thing or the entry that it is part of. */
function leaves(data, path = [], subject = "") {
  if (typeof data !== "object" || data === null) return [[path.join("/"), { value: data, subject }]];
  const name = path.length === 2 && path[0] !== "history" ? (data.name ?? path[1]) : subject;
  return Object.entries(data).flatMap(([key, part]) => leaves(part, [...path, key], name));
}

/** The changes to a sheet that a reader of `log` would not know of. It shares no code with what writes the log. */
function untold(before, after, log: string, isPlay: boolean): string[] {
  const [was, is] = [before, after].map((data) => new Map(leaves(data)));
  const says = (words) => new RegExp(`(?<!\\d)${String(words).replace(/\W/g, "\\$&")}(?!\\d)`, "i").test(log);
  return [...new Set([...was.keys(), ...is.keys()])].filter((path) => {
    const [old, now] = [was.get(path), is.get(path)];
    // The log has effects in the order in which they started, so it need not give that as a number.
    if (path.endsWith("/start_order")) return false;
    if (old?.value === now?.value || (isPlay && TURN_KEEPING.test(path))) return false;
    const { subject } = now ?? old;
    if (!says(subject)) return true;
    if (!now) return subject === "" && !says(old.value);
    if (path.endsWith("/equipped")) return !/equip|puts away|hands/.test(log);
    if (path.endsWith("/change")) return !says(now.value === "max_hp" ? "hit points" : now.value);
    // A stack's new size follows from the number that was handed over or gained.
    const step = path.endsWith("/quantity") ? Math.abs(now.value - (old?.value ?? 1)) : undefined;
    const isCounted = step !== undefined && /hands|gains|buys/.test(log) && (step <= 1 || says(`${step} ×`));
    return !says(now.value) && !isCounted;
  });
}

test("the reader of the log notices what a line leaves out", () => {
  const after = { money: 500, gear: { 1: { name: "Canteen", modifiers: [{ change: "max_hp", add: 50 }] } } };
  expect(untold({ money: 5 }, after, "Ana gains Canteen, and 1 more", false)).toEqual([
    "money",
    "gear/1/modifiers/0/change",
    "gear/1/modifiers/0/add",
  ]);
});

test("every change that a player makes to a sheet is refused, or can be read in the GM's log", () => {
  const changing = new Set();
  const often = ["actor.edit", "actor.adjust", "gear.add", "gear.give", "act"];
  const step = fc.tuple(
    fc.constantFrom(...Object.keys(COMMANDS), ...often, ...often),
    fc.integer({ min: 1, max: 2 ** 30 }),
  );
  const script = fc.array(step, { minLength: 40, maxLength: 40 });
  const play = (steps, isFight) => {
    const { evening, ana, bo } = dinosaurs();
    let seed = 1;
    const below = (limit) => {
      seed = (seed * 48271) % 2147483647;
      return seed % limit;
    };
    const pick = (choices) => choices[below(choices.length)];
    const send = (seat, command) =>
      evening.send(seat, command, { ...evening.world([]), face: (sides) => 1 + below(sides) });
    send("gm", { type: "map.set", map: MAP });
    const [foe] = send("gm", { type: "creature.add", groups: [{ who: beast({ max_hp: 90 }), side: "Wild" }] }).created;
    const groups = [...party(ana), { who: { actor: foe }, side: "Wild" }];
    if (isFight) send("gm", { type: "fight.start", groups, placed: false });
    for (const [index, [type, chance]] of steps.entries()) {
      seed = chance;
      if (evening.view("gm").fight?.active === foe) send("gm", { type: "fight.next", actor: foe });
      if (type.startsWith("call."))
        send("gm", { type: "call", actors: [ana], check: "skill", inputs: { skill: "Stealth" } });
      const { state } = evening.table;
      const item = pick([...Object.keys(state.actors[ana].data.gear ?? {}), "1"]);
      // A track that stores nothing stands at its start, and storing that is no change.
      const levels = (id) => ({ hp: evening.value(id, "hp"), money: evening.value(id, "money") });
      const sheets = Object.fromEntries(
        Object.entries(state.actors).map(([id, { data }]) => [id, { ...data, ...levels(id) }]),
      );
      const heard = evening.lines("gm").length;
      send("pat", { ...COMMANDS[type]({ ana, bo, foe, item, state, pick, n: 1000 + 20 * index }), type });
      const lines = evening.lines("gm").slice(heard);
      const log = lines
        .flatMap(outline)
        .map(({ text }) => text)
        .join("\n");
      for (const [id, { data }] of Object.entries(evening.table.state.actors)) {
        if (state.actors[id]?.data === data) continue;
        changing.add(type);
        const isPlay = !/^(actor|gear|character|effect)\./.test(type);
        expect(
          untold(sheets[id] ?? {}, { ...data, ...(sheets[id] && levels(id)) }, log, isPlay),
          `${type}: ${log}`,
        ).toEqual([]);
      }
    }
  };
  fc.assert(fc.property(script, fc.boolean(), play), { seed: 10, numRuns: 16, endOnFailure: true });
  expect([...changing]).toEqual(expect.arrayContaining([...often, "gear.drop", "effect.add", "character.add"]));
});
