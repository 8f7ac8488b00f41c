// biome-ignore-all lint/suspicious/noThenProperty: `then` is a key of a step.
import fc from "fast-check";
import { stringify } from "yaml";

// Small random games for fights. They share their names, and differ in every formula and step. Whatever a rule works
// out soon ends up in someone's health, where a fight's counts show it.

const between = (min: number, max: number) => fc.integer({ min, max });
const oneOf = fc.constantFrom;
const just = fc.constant;
const record = (parts) => fc.record(parts, { noNullPrototype: true });
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const few = (arbitrary, least = 0, most = 2) => fc.array(arbitrary, { minLength: least, maxLength: most });
const joined = (strings, ...parts) => fc.tuple(...parts).map((found) => String.raw(strings, ...found));

const PLAIN = [
  "might",
  "Grit.score",
  "Wits.bonus",
  "heat",
  "ward",
  "hp",
  "crew.alarm",
  "round",
  "count(gear)",
  "count(effects)",
];
const DERIVED = [
  ...["edge", "poise", "Wits.total", "base(edge)", "forte.score", "sum(total for stats)", "max(wear for gear)"],
  ...["best(bite for gear).bite", "sum(amount for effects)", "count(hand)", "count(allies where not out)"],
  ...["count(enemies where distance <= 3)", "steed.heat", "band(heat)", "moods(mood)", "grid(heat, mood)"],
  ...["sum(power for gifts)", "sum(progress for crew.clocks)"],
];
const TESTS = ["Dazed in effects", "Brave in effects", "mood = calm", "forte = Grit", "Knife in gear", "fighting"];
const DICE = [
  ...["d6", "2d4", "6d3", "dF", "d66 / 10", "d4!", "3d6kh2", "4d4dl1dh1", "3d4!!>=3kh2", "2d4!p", "3d4ro1", "3d4r<=2"],
  ...[
    "5d6>=5f1",
    "2d6xo>4",
    "3d6min3max5",
    "(d3)d4",
    "d(d3 + 1)",
    "4d6kh(d3)",
    "{d4, d6, heat / 2}kl2",
    "lucky",
    "maximum(2d4!)",
  ],
];

function formulas(names, dice = []) {
  return fc.letrec((tie) => ({
    number: fc.oneof(
      { maxDepth: 2 },
      fc.oneof(between(0, 4).map(String), oneOf(...names), oneOf(...names, ...dice), oneOf("1", ...dice)),
      joined`(${tie("number")} ${oneOf("+", "-", "*")} ${tie("number")})`,
      joined`${oneOf("floor", "ceil", "round", "abs", "")}(${tie("number")} / ${oneOf(2, 3, "(heat + 1)")})`,
      joined`${oneOf("min", "max")}(${tie("number")}, ${tie("number")})`,
      joined`(if ${tie("flag")} then ${tie("number")} else ${tie("number")})`,
      joined`(let kept = ${tie("number")} in kept + abs(kept))`,
    ),
    flag: fc.oneof(
      { maxDepth: 1 },
      oneOf(...TESTS),
      joined`${tie("number")} ${oneOf("<", "<=", "=", "!=", ">", ">=")} ${tie("number")}`,
      joined`${oneOf("", "not ")}(${tie("flag")} ${oneOf("and", "or")} ${tie("flag")})`,
    ),
  }));
}

const basic = formulas(PLAIN);
const still = formulas([...PLAIN, ...DERIVED]);
const rolled = formulas([...PLAIN, ...DERIVED], DICE);
const small = (number) => joined`min(6, abs(${number}))`;
const effects = oneOf("Dazed", "Brave", "Marked", "Focused");

/** `others` are the names of other characters that the steps can reach. */
function stepsWith(others, { raises = true } = {}) {
  const who = oneOf("self", ...others);
  const { steps } = fc.letrec((tie) => ({
    steps: few(tie("step"), 1, 3),
    step: fc.oneof(
      { maxDepth: 2 },
      fc.oneof(
        record({ change: joined`${who}.hp`, by: joined`-${small(rolled.number)}` }),
        record({
          change: joined`${who}.${oneOf("heat", "ward", "might", "Grit.score", "crew.alarm", "initiative")}`,
          by: joined`${small(rolled.number)} - 2`,
        }),
        oneOf(
          { set: "mood", to: "wild" },
          { set: "forte", to: "Wits" },
          { reset: "ward" },
          { reset: "might" },
          { shuffle: "omens" },
        ),
        record({ set: just("steed"), to: oneOf("first(allies where not out)", "nothing", ...others) }),
        record({
          start: effects,
          on: who,
          amount: maybe(small(rolled.number)),
          turns: maybe(oneOf(1, 2, "d3")),
          while: maybe(just("Focused")),
        }),
        record({ start: effects, on: who, turns: between(1, 2), until: just("end"), whose: who }),
        record({ stop: effects, on: who }),
        record({
          add: oneOf("Knife", "Charm", "Relic", "Scrap {heat}"),
          to: joined`${who}.gear`,
          with: maybe(record({ bite: small(rolled.number) })),
        }),
        record({ add: just("Doom"), to: just("crew.clocks"), with: just({ segments: 3, progress: 1 }) }),
        record({
          remove: oneOf("best(bite for gear)", "first(hand where power > 0)", "first(effects where amount > 0)"),
        }),
        record({ draw: just("cards"), into: just("hand"), count: between(1, 2) }),
        just({
          repeat: 1,
          steps: [
            { draw: "cards", as: "shown" },
            { change: "heat", by: "shown.power" },
          ],
        }),
        record({ draw: just("omens"), on: who }),
        raises
          ? record({ raise: just("jolt"), on: who, with: record({ force: rolled.number, by_whom: who }) })
          : just({ stop: "Dazed" }),
        just({
          repeat: 1,
          steps: [
            { choose: "Which?", from: "gear", where: "bite < 4", optional: true, default: "best(bite for gear)" },
            { change: "item.wear", by: 1 },
          ],
        }),
      ),
      record({ if: rolled.flag, then: tie("steps"), else: maybe(tie("steps")) }),
      record({ repeat: oneOf(2, "d3"), until: maybe(still.flag), steps: tie("steps") }),
      record({
        check: oneOf("plain", "pooled", "pushed", "mixed"),
        with: just({ stat: "forte" }),
        on: who,
        success: tie("steps"),
        failure: maybe(tie("steps")),
      }),
      record({
        check: oneOf("plain", "pushed"),
        with: just({ stat: "Grit" }),
        against: who,
        their: just({ stat: "Wits" }),
        success: tie("steps"),
      }),
      record({ area: oneOf(1, "d6"), around: who, steps: just([{ change: "victim.hp", by: -1 }]) }),
      record({
        choose: just("What now?"),
        pick: between(1, 2),
        default: maybe(just("Third")),
        options: record({
          First: tie("steps"),
          Second: record({ when: still.flag, cost: just({ ward: 1 }), steps: tie("steps") }),
          Third: tie("steps"),
        }),
      }),
    ),
  }));
  return steps;
}

const modifier = (names = []) =>
  fc
    .tuple(
      oneOf("edge", "poise", "stats.total", "Wits.total", "plain.total", "pushed.total", "toughness"),
      oneOf("add", "add", "set", "multiply", "min", "max"),
      fc.oneof(between(1, 3), oneOf("heat", "might", ...names)),
      maybe(oneOf("heat > 1", "mood = calm", "round > 1")),
      maybe(fc.boolean()),
    )
    .map(([change, stage, amount, when, stacks]) => ({ change, [stage]: amount, when, stacks }));
const modifiers = (names) =>
  few(fc.oneof(modifier(names), modifier(names), just({ change: "plain.total", add: "d4" })));
const reaction = fc.oneof(
  record({
    on: oneOf("turn", "turn_end", "round", "fight_start", "fight_end"),
    when: maybe(still.flag),
    steps: stepsWith([]),
  }),
  record({
    on: just("jolt"),
    when: maybe(just("force > 1")),
    ask: maybe(just("React?")),
    cost: maybe(just({ ward: 1 })),
    steps: stepsWith(["by_whom"], { raises: false }),
  }),
  just({ on: "enemy_moves", when: "after < before", steps: [{ change: "mover.hp", by: "-d2" }] }),
);
const traits = (names) => record({ modifiers: modifiers(names), reactions: few(reaction, 0, 1) });

const sheet = record({
  stats: record({ Grit: between(0, 4), Wits: between(0, 4) }),
  might: maybe(between(0, 3)),
  ward: maybe(between(0, 1)),
  gear: few(
    record({ name: oneOf("Knife", "Charm", "Relic"), quantity: between(1, 3), equipped: oneOf(true, true, false) }),
  ),
  overrides: maybe(oneOf({ edge: 2 }, { "Wits.total": 1 })),
  rolled: maybe(just({ vigor: "2d6 + 6" })),
});

export const brawls = record({
  edge: basic.number,
  poise: joined`edge + ${basic.number}`,
  hit: stepsWith(["target"]),
  trick: stepsWith(["target"]),
  omen: stepsWith([], { raises: false }).map((steps) =>
    steps.filter((step) => !JSON.stringify(step).includes("omens")),
  ),
  goal: still.number,
  modifiers: modifiers(),
  reactions: few(reaction),
  effects: record({ Dazed: traits(["amount"]), Brave: traits(["amount"]) }),
  items: record({ Charm: traits(["bite", "wear"]), Relic: traits(["bite"]) }),
  gift: traits(["power"]),
  initiative: oneOf(
    { roll: "d6 + Wits", ties: ["might", "d4"] },
    { roll: "d4 + edge", every: "round", ties: ["d2"] },
    { roll: "d6", by: "side", every: "round" },
    { draw: "cards", every: "round" },
    "none",
  ),
  moving: oneOf(
    {},
    { speed: 3 },
    { speed: "3 + might / 2", movement: "stride", dash: "hurry" },
    { movement: "stride", dash: "hurry", mount: "steed" },
  ),
  falling: oneOf(
    {},
    { out: "hp <= 0 or Marked in effects and edge < 3", lingering: "hp > 0" },
    { out: "hp <= count(allies) or crew.alarm + round > 9 + might" },
  ),
  sheets: fc.tuple(sheet, sheet, sheet),
  distance: between(1, 9),
});

/** `shown` gives what is shown for each thing that an author can word freely. */
export function brawlText(brawl, shown = (words) => words): string {
  const stat = { stat: "stats" };
  const labeled = (label, rest) => ({ label: shown(label), text: shown(`About ${label}`), ...rest });
  const game = {
    name: shown("Brawl"),
    tables: {
      band: { "0 or less": 0, "0.001-2": 1, "2.001 or more": 2.5 },
      moods: { calm: 1, wild: 3 },
      grid: { columns: ["calm", "wild"], rows: { "1 or less": [0, 1], "1.001 or more": [2, 3] } },
      signs: {
        once: true,
        rows: [shown("A crow"), `{d4} ${shown("cats").replace(/[{}]/g, "")}`].map((text) =>
          text.replace(/\{(?!d4)|(?<!d4)\}/g, ""),
        ),
      },
      omens: {
        roll: "d4 + lucky * 0",
        rows: {
          1: "{signs}",
          "2-3": { text: "{count} rats", count: "d3", steps: [{ change: "heat", by: "count" }] },
          4: { text: "Doom", steps: [{ change: "hp", by: -1 }, ...brawl.omen] },
        },
      },
    },
    dice: {
      lucky: {
        roll: { die: "d4", total: "if die = 4 then die + d4 else die" },
        flags: { lucky: labeled("Lucky", { when: "die = 4" }) },
      },
    },
    groups: {
      stats: {
        fields: { score: "number" },
        values: { bonus: "floor(score / 2)", total: "score + bonus" },
        entries: ["Grit", "Wits"],
      },
    },
    lists: {
      powers: { one: "boon", fields: { power: "number" }, entries: { Gift: { power: 2, ...brawl.gift } } },
      items: {
        one: "item",
        carried: true,
        fields: {
          bite: { type: "number", default: 1 },
          harm: { type: "dice", default: "d4 + bite" },
          grants: { type: "powers", many: true },
        },
        tracks: { wear: { goes: "up", max: "bite + 1", resets: "round" } },
        reactions: [
          {
            on: "jolt",
            when: "wear < 1",
            steps: [
              { change: "wear", by: 1 },
              { change: "hp", by: "-wear / 2" },
            ],
          },
        ],
        entries: {
          Knife: { bite: 2, harm: "d6 + lucky - wear" },
          Charm: brawl.items.Charm,
          Relic: {
            ...brawl.items.Relic,
            grants: ["Gift"],
            actions: { pray: { cost: { acts: 1 }, steps: [{ change: "hp", by: "bite" }] } },
          },
          [shown("Oddity")]: { bite: 3 },
        },
      },
      cards: {
        deck: { shuffle_after: ["Joker"] },
        fields: { power: "number" },
        entries: { Low: { power: 1, copies: 3 }, High: { power: 2, copies: 2 }, Joker: {} },
      },
      timers: { one: "clock", fields: { segments: "number" }, tracks: { progress: { goes: "up", max: "segments" } } },
    },
    sheets: {
      crew: {
        shared: true,
        tracks: { alarm: { goes: "up", max: 5 } },
        fields: { clocks: { type: "timers", many: true } },
      },
    },
    fields: {
      might: { type: "number", default: 1 },
      vigor: { type: "number", default: 12 },
      forte: { type: "stats", default: "Grit" },
      mood: { choices: ["calm", "wild"], default: "calm" },
      motto: { type: "text" },
      gear: { type: "items", many: true, default: [shown("Oddity")] },
      gifts: { type: "powers", many: true },
      hand: { type: "cards", many: true },
      steed: "character",
    },
    values: { edge: brawl.edge, poise: brawl.poise, toughness: 2 },
    tracks: {
      hp: labeled("Health", { max: "vigor" }),
      heat: { goes: "up", max: 4 },
      ward: { max: "min(5, toughness)", resets: "jolt" },
      acts: { max: 1, resets: "turn" },
      stride: { start: 3, resets: "turn" },
    },
    modifiers: brawl.modifiers,
    events: { jolt: { inputs: { force: "number", by_whom: "combatant" } } },
    reactions: brawl.reactions,
    effects: { ...brawl.effects, Marked: labeled("Marked", {}), Focused: {} },
    checks: {
      plain: {
        inputs: stat,
        roll: "d8 + lucky + stat",
        goal: `min(9, ${brawl.goal})`,
        success: "total > goal",
        opposed: { goal: "opponent.total", success: "total > goal" },
      },
      pooled: {
        inputs: stat,
        pools: { dice: "(min(4, max(0, floor(stat))) + 2)d6" },
        roll: "highest(dice, 2) + matches(dice) - lowest(dice) + count(dice where face = 6)",
        outcomes: { great: "total >= 13", fair: "total >= 10", poor: "otherwise" },
        success: "outcome != poor",
        flags: { pair: labeled("Pair", { when: "matches(dice) > 1" }) },
        choices: {
          again: { reroll: { dice: "face < 5" }, most: 2, times: 2, cost: { heat: 1 } },
          nudge: { amount: 3, add: "amount", cost: { ward: "amount" }, steps: [{ change: "hp", by: "-amount / 4" }] },
        },
      },
      mixed: {
        inputs: stat,
        pools: { dice: ["2d4", "3d6"] },
        roll: "highest(dice, 2) + max(sides for dice where place > 2) + sum(width * height for sets(dice)) + first(sets(dice)).width",
        success: "total >= 22",
        steps: [
          { choose: "Which set?", from: "sets(dice)", default: "best(height for sets(dice))" },
          { choose: "Which die?", from: "dice", where: "face < 5", as: "spent", optional: true },
          { change: "hp", by: "-(set.height + spent.place + spent.sides) / 10" },
        ],
      },
      pushed: {
        inputs: stat,
        roll: { die: "lucky", spare: "d6", total: "die + stat" },
        success: "total >= 5",
        opposed: { goal: "opponent.total", success: "total > goal" },
        choices: {
          swap: { set: { die: "spare", spare: "die" } },
          push: { reroll: ["die"], always: true, default: "die < 3", steps: [{ change: "heat", by: 1 }] },
        },
      },
    },
    actions: {
      hit: labeled("Hit", {
        inputs: {
          target: "enemy",
          weapon: "items",
          effort: { type: "number", min: 0, max: "ward" },
          wildly: "yes or no",
        },
        range: "1 + weapon.bite",
        cost: { acts: 1, ward: "effort" },
        steps: [
          { change: "target.hp", by: "-max(1, weapon.harm + effort + (if wildly then d4 - 2 else 0) - distance / 2)" },
          {
            if: `motto = "${shown("Onward").replace(/["\\\n]/g, "")}"`,
            then: [{ say: shown("Onward").replace(/[{}]/g, "") }, { change: "heat", by: 1 }],
          },
          ...brawl.hit,
        ],
      }),
      trick: {
        inputs: { target: "other", how: { choices: ["calm", "wild"] } },
        cost: { acts: 1 },
        steps: [{ set: "mood", to: "how" }, ...brawl.trick],
      },
      hurry: { cost: { acts: 1 }, steps: [{ change: "stride", by: "d3 + 1" }] },
    },
    initiative: brawl.initiative,
    roles: { health: "hp", attacks: ["hit"], ...brawl.moving, ...brawl.falling },
    creatures: Object.fromEntries(
      ["Ann", "Bob", "Cy"].map((name, at) => [
        name,
        { ...brawl.sheets[at], motto: shown(name === "Ann" ? "Onward" : "Back").replace(/["\\\n]/g, "") },
      ]),
    ),
    encounters: {
      Brawl: {
        distance: brawl.distance,
        sides: {
          [shown("Red")]: [{ creature: "Ann", name: shown("Annie") }, "Bob"],
          [shown("Blue")]: [{ creature: "Cy", count: 2 }],
        },
      },
    },
  };
  return stringify(JSON.parse(JSON.stringify(game)), { version: "1.1", lineWidth: 0, trueStr: "yes", falseStr: "no" });
}
