// Small games whose one check has pools and choices after the dice, and a model of them that shares no code with src/.
import fc from "fast-check";
import { stringify } from "yaml";

const between = (min, max) => fc.integer({ min, max });
const paid = { cost: between(0, 1), times: between(1, 2) };

const choices = fc.oneof(
  fc.record({ kind: fc.constant("push"), keepsOnes: fc.boolean(), ...paid }),
  fc.record({ kind: fc.constant("pick"), most: between(1, 2), ...paid }),
  fc.record({ kind: fc.constant("again"), ...paid }),
  fc.record({ kind: fc.constant("spend"), gain: between(1, 2), limit: between(1, 3), times: fc.constant(1) }),
  fc.record({ kind: fc.constant("swap"), score: between(1, 6), cost: between(0, 1), times: fc.constant(1) }),
);

export const choiceDesigns = fc.record({
  red: between(0, 3),
  blue: between(0, 2),
  sides: between(2, 4),
  reading: fc.constantFrom("count", "highest", "sum", "matches"),
  goal: between(2, 8),
  points: between(0, 3),
  choices: fc.array(choices, { minLength: 1, maxLength: 3 }),
});

export function choiceGameText({ sides, reading, choices }) {
  const top = `face = ${sides}`;
  const red = {
    count: `count(red where ${top})`,
    highest: "highest(red)",
    sum: "sum(face for red)",
    matches: "matches(red)",
  };
  const written = ({ kind, cost, times, keepsOnes, most, gain, limit, score }) => ({
    times,
    cost: { points: cost ?? "amount" },
    ...{
      push: { reroll: { red: `face != ${sides}${keepsOnes ? " and face != 1" : ""}`, blue: `face != ${sides}` } },
      pick: { reroll: "red", most },
      again: { reroll: "lone" },
      spend: { amount: "any", add: `${gain} * amount`, default: `amount <= ${limit}` },
      swap: { set: { total: score } },
    }[kind],
    steps: [{ change: "taken", by: 1 }],
  });
  return stringify({
    name: "Generated",
    tracks: { points: 3, taken: { goes: "up" }, got: { goes: "up" } },
    checks: {
      test: {
        inputs: { reds: "number", blues: "number", need: "number" },
        pools: { red: `(reds)d${sides}`, blue: `(blues)d${sides}` },
        roll: { lone: "d2", total: `${red[reading]} + count(blue where ${top}) + lone` },
        goal: "need",
        success: "total >= goal",
        flags: { ones: "any(red where face = 1)" },
        choices: Object.fromEntries(choices.map((choice, at) => [`choice ${at + 1}`, written(choice)])),
        steps: [{ set: "got", to: "total" }],
      },
    },
    actions: {
      attempt: {
        during: "any",
        inputs: { reds: "number", blues: "number", need: "number" },
        steps: [{ check: "test", with: { reds: "reds", blues: "blues", need: "need" } }],
      },
    },
  });
}

export const choiceInputs = ({ red, blue, goal }) => ({ reds: red, blues: blue, need: goal });

/** Plays the check with every choice by its default. `face(sides)` gives each die. */
export function playChoices(design, face: (sides: number) => number) {
  const { sides, goal } = design;
  const dice = (count) => Array.from({ length: count }, () => face(sides));
  let [red, blue, lone] = [dice(design.red), dice(design.blue), face(2)];
  let [points, added, swapped, taken] = [design.points, 0, undefined, 0];
  const used = design.choices.map(() => 0);
  const tops = (faces) => faces.filter((it) => it === sides).length;
  const readRed = {
    count: () => tops(red),
    highest: () => Math.max(0, ...red),
    sum: () => red.reduce((a, b) => a + b, 0),
    matches: () => Math.max(0, ...red.map((one) => red.filter((it) => it === one).length)),
  }[design.reading];
  const total = () => (swapped ?? readRed() + tops(blue) + lone) + added;

  /** Takes a choice if it can, and says whether it did. */
  function take({ kind, cost, keepsOnes, most, gain, limit, score }) {
    const price = cost ?? Math.ceil((goal - total()) / gain);
    const stays = (it) => it === sides || (keepsOnes && it === 1);
    if (price > points || (kind === "spend" && price > limit) || (kind === "swap" && score < goal)) return false;
    if ((kind === "pick" && red.length === 0) || (kind === "push" && red.every(stays) && tops(blue) === blue.length))
      return false;
    points -= price;
    if (kind === "spend") added += gain * price;
    else if (kind === "swap") [swapped, added] = [score, 0];
    else swapped = undefined;
    if (kind === "again") lone = face(2);
    if (kind === "pick") red = [...red.toSorted().slice(most), ...dice(Math.min(most, red.length))];
    if (kind === "push") {
      red = [...red.filter(stays), ...dice(red.filter((it) => !stays(it)).length)];
      blue = [...blue.filter((it) => it === sides), ...dice(blue.length - tops(blue))];
    }
    return true;
  }

  while (total() < goal) {
    const at = design.choices.findIndex((choice, index) => used[index] < choice.times && take(choice));
    if (at < 0) break;
    used[at]++;
    taken++;
  }
  return { got: total(), success: total() >= goal, ones: red.includes(1), points, taken };
}

/** The chances of success and of the flag, from every way that the dice can fall, unless there are too many. */
export function bruteForce(design, most: number) {
  const sums = { success: 0, ones: 0 };
  const path: { face: number; sides: number }[] = [];
  for (let ways = 0; ways < most; ways++) {
    let next = 0;
    const result = playChoices(design, (sides) => {
      path[next] ??= { face: 1, sides };
      return path[next++].face;
    });
    const chance = path.reduce((product, { sides }) => product / sides, 1);
    for (const key of ["success", "ones"]) if (result[key]) sums[key] += chance;
    while (path.length > 0 && path.at(-1).face === path.at(-1).sides) path.pop();
    if (path.length === 0) return sums;
    path.at(-1).face++;
  }
  return undefined;
}
