import { stringify } from "yaml";
import { CHARMS, CLASSES, EFFECTS, KNACKS, otherThan, POWERS, SPELLS, STANCES, STATS } from "./designs.ts";

const byName = (names, value) => Object.fromEntries(names.map((name) => [name, value(name)]));

/** Leaves out what is undefined, as a file would. */
export const given = (inputs) => JSON.parse(JSON.stringify(inputs));

const TERMS = {
  edge: "edge",
  poise: "poise",
  boost: "boost",
  stance: "(if stance = careful then 1 else if stance = bold then 2 else if stance = wild then 3 else 50)",
  knacks: "count(knacks)",
  kindred: "count(spells where usually_for = self.class)",
  dare: "(if dare then 3 else 0)",
};

function checks({ die, terms, goal, graded, costs, tiesWin, defaults }) {
  const high = (label) => ({ high: { label, when: "die >= 4" } });
  return {
    decoy: { roll: { die: "d6", total: "die" }, success: "total > 3", flags: high("The wrong label") },
    test: {
      inputs: {
        stat: { type: "stats", default: defaults.stat },
        stance: { choices: STANCES, default: defaults.stance },
        boost: { type: "number", default: defaults.boost, min: defaults.leastBoost },
        dare: "yes or no",
      },
      cost: costs ? { effort: "if dare then 1 else 0" } : undefined,
      roll: { die, total: ["die", "stat", ...terms.map((term) => TERMS[term])].join(" + ") },
      goal: goal.wits ? `${goal.base} + Wits` : goal.base,
      outcomes: graded ? { great: "total >= goal + 3", fair: "total >= goal", poor: "otherwise" } : undefined,
      success: "total >= goal",
      flags: high("High die"),
      opposed: { goal: "opponent.total", success: tiesWin ? "total >= goal" : "total > goal" },
    },
  };
}

/** The action `attempt` reaches the check by the design's route, and leaves its result on the roller's sheet. */
function routes({ roller, inputs, theirs, route }) {
  const [on, other] = roller === "Ann" ? ["self", "target"] : ["target", "self"];
  const check = (stat, against, who?: string) => [
    { check: "test", on: who, with: { ...inputs, stat }, ...(theirs && { against, their: theirs }) },
    { set: `${who ?? "self"}.got`, to: "test.total" },
    { set: `${who ?? "self"}.won`, to: "(if test.success then 1 else 0) + (if test.high then 2 else 0)" },
  ];
  const parameters = { rival: "combatant", picked: inputs.stat && "stats" };
  const inner = check(inputs.stat && "picked", "rival");
  const passed = { on, with: { rival: other, picked: inputs.stat } };
  const steps = {
    step: check(inputs.stat, other, on),
    procedure: [{ do: "inner", ...passed }],
    reaction: [{ raise: "tested", ...passed }],
    nested: [{ repeat: 1, steps: [{ do: "outer", with: { ...passed.with, who: on } }] }],
  };
  const onward = { do: "inner", on: "who", with: { rival: "rival", picked: inputs.stat && "picked" } };
  return {
    steps: [...steps[route], { change: "target.hp", by: -1 }],
    procedures: {
      inner: { inputs: parameters, steps: inner },
      outer: { inputs: { ...parameters, who: "combatant" }, steps: [onward] },
    },
    events: { tested: { inputs: parameters } },
    reactions: [{ on: "tested", steps: inner }],
  };
}

export function sheetOf({ stats, forte, knacks, class: chosen, spells, charms }) {
  return given({ stats, forte, knacks, class: chosen, spells, charms });
}

export const actionOf = ({ verb, effect }) => `${verb}_${effect.toLowerCase()}`;

function examples({ characters, roll }, { faces, result }) {
  const prelude = Object.entries(characters).flatMap(([who, { prelude }]) =>
    prelude.map((deed) => ({ act: actionOf(deed), who })),
  );
  const { total, goal, success, outcome, high, theirTotal } = result;
  const shown = {
    dice: faces,
    expect: { total, goal, success, outcome, flags: high ? ["high"] : [], their_total: theirTotal },
  };
  const opposed = roll.theirs && { against: otherThan(roll.roller), their: roll.theirs };
  const example = (...steps) => ({ characters: { Ann: "Ann", Bob: "Bob" }, steps: [...prelude, ...steps] });
  return {
    Alone: example({ check: "test", who: roll.roller, with: roll.inputs, ...opposed, ...shown }),
    "In an action": example({ fight: { A: ["Ann"], B: ["Bob"] } }, { act: "attempt", ...shown }),
  };
}

/** A design's game file. `run`, from the model, becomes its worked examples. */
export function gameText(design, run): string {
  const { rules, characters, roll } = design;
  const { steps, ...reached } = routes(roll);
  const edged = (name) => ({ modifiers: [{ change: "edge", add: rules.edges[name] }] });
  const deeds = ["start", "stop"].flatMap((verb) => EFFECTS.map((effect) => ({ verb, effect })));
  const game = {
    name: "Generated",
    groups: {
      stats: { fields: { score: "number" }, entries: STATS },
      knacks: {
        when: "level > 0",
        fields: { level: "number" },
        entries: byName(KNACKS, (name) => ({
          modifiers: [{ change: "test.total", when: `stat = ${rules.helps[name]}`, add: "level" }],
        })),
      },
    },
    lists: {
      classes: {
        one: "calling",
        fields: { gifts: { type: "powers", many: true } },
        entries: byName(CLASSES, (name) => ({ ...edged(name), gifts: rules.powersOf[name] })),
      },
      powers: { entries: byName(POWERS, edged) },
      spellbook: {
        fields: { usually_for: "classes" },
        entries: byName(SPELLS, (name) => ({ usually_for: rules.usuallyFor[name] })),
      },
      trinkets: { carried: true, entries: byName(CHARMS, edged) },
    },
    fields: {
      forte: "stats",
      class: "classes",
      spells: { type: "spellbook", many: true },
      charms: { type: "trinkets", many: true },
    },
    values: { edge: 0, poise: 1 },
    tracks: { hp: 1, ...byName(["effort", "got", "won"], () => ({ goes: "up" })) },
    effects: byName(EFFECTS, (name) => ({
      modifiers: [{ change: "poise", [rules.effects[name].way]: rules.effects[name].by }],
    })),
    dice: { lucky_die: "if d4 = 4 then 4 + d4 else 1" },
    checks: checks(rules),
    ...reached,
    actions: {
      attempt: { inputs: { target: "enemy" }, steps },
      ...Object.fromEntries(
        deeds.map((deed) => [actionOf(deed), { during: "any", steps: [{ [deed.verb]: deed.effect }] }]),
      ),
    },
    roles: { check: "test", health: "hp", attacks: ["attempt"] },
    characters: { Ann: sheetOf(characters.Ann), Bob: sheetOf(characters.Bob) },
    examples: examples(design, run),
  };
  return stringify(given(game), { version: "1.1", lineWidth: 0, trueStr: "yes", falseStr: "no" });
}
