import fc from "fast-check";

// A design is a small game, two characters and one roll, as plain data. `write.ts` turns it into a game file, and
// `model.ts` works out by hand what the roll must give.

export const STATS = ["Might", "Grace", "Wits"];
export const KNACKS = ["Juggling", "Whistling", "Fencing"];
export const CLASSES = ["Knight", "Witch"];
export const POWERS = ["Valor", "Cunning"];
export const SPELLS = ["Spark", "Mend", "Sleep"];
export const CHARMS = ["Ring", "Amulet"];
export const EFFECTS = ["Slowed", "Hasted", "Blessed"];
export const STANCES = ["careful", "bold", "wild"];

const between = (min: number, max: number) => fc.integer({ min, max });
const oneOf = (names) => fc.constantFrom(...names);
const some = (names) => fc.shuffledSubarray(names);
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const record = (parts) => fc.record(parts, { noNullPrototype: true });
const each = (names, arbitrary) => record(Object.fromEntries(names.map((name) => [name, arbitrary])));

const rules = record({
  die: oneOf(["d6", "2d4", "d10", "2d4kh1", "lucky_die"]),
  /** What the total adds to the die and the stat. */
  terms: some(["edge", "poise", "boost", "stance", "knacks", "kindred", "dare"]),
  goal: record({ base: between(4, 14), wits: fc.boolean() }),
  graded: fc.boolean(),
  costs: fc.boolean(),
  tiesWin: fc.boolean(),
  defaults: record({
    stat: maybe(oneOf([...STATS, "forte"])),
    stance: maybe(oneOf(STANCES)),
    boost: maybe(between(2, 4)),
    leastBoost: maybe(between(1, 2)),
  }),
  /** What each adds to `edge`. */
  edges: each([...CLASSES, ...POWERS, ...CHARMS], between(1, 5)),
  powersOf: each(CLASSES, some(POWERS)),
  /** The class that each spell mentions, and does not give. */
  usuallyFor: each(SPELLS, oneOf(CLASSES)),
  /** The stat with which each knack adds its level to the total. */
  helps: each(KNACKS, oneOf(STATS)),
  /** How each changes `poise`. */
  effects: each(EFFECTS, record({ way: oneOf(["set", "set", "add", "multiply"]), by: between(2, 9) })),
});

const character = record({
  stats: each(STATS, between(0, 9)),
  forte: oneOf(STATS),
  knacks: each(KNACKS, between(0, 2)),
  class: maybe(oneOf(CLASSES)),
  spells: some(SPELLS),
  charms: fc.array(record({ name: oneOf(CHARMS), quantity: between(0, 3), equipped: fc.boolean() }), { maxLength: 3 }),
  /** What it does before the roll. */
  prelude: fc.array(record({ verb: oneOf(["start", "start", "start", "stop"]), effect: oneOf(EFFECTS) }), {
    maxLength: 4,
  }),
});

const inputs = record({
  stat: maybe(oneOf(STATS)),
  stance: maybe(oneOf(STANCES)),
  boost: maybe(between(2, 5)),
  dare: maybe(fc.boolean()),
});

const roll = record({
  /** Ann always takes the action, and Bob is its target. */
  roller: oneOf(["Ann", "Bob"]),
  inputs,
  theirs: maybe(inputs),
  route: oneOf(["step", "procedure", "reaction", "nested"]),
});

/** Each run is the shares, from 0 to 1, that its dice fall on. */
const runs = fc.array(
  fc.array(
    between(0, 59).map((part) => part / 60),
    { minLength: 6, maxLength: 6 },
  ),
  {
    minLength: 3,
    maxLength: 3,
  },
);

export const designs = record({ rules, characters: each(["Ann", "Bob"], character), roll, runs }).map((design) => {
  // A step has to name an entry that has no default.
  const named = (given) =>
    given && { ...given, stat: given.stat ?? (design.rules.defaults.stat ? undefined : "Grace") };
  return { ...design, roll: { ...design.roll, inputs: named(design.roll.inputs), theirs: named(design.roll.theirs) } };
});

export const otherThan = (name: string) => (name === "Ann" ? "Bob" : "Ann");
