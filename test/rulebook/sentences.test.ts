import { expect, test } from "vitest";
import { diskReader } from "../../src/files/disk.ts";
import { loadGame } from "../../src/game/load/read.ts";
import { rulebookOf } from "../../src/rulebook/rulebook.ts";
import { Phrases } from "../../src/rulebook/words/phrases.ts";
import { checked, gameFrom } from "../support/games.ts";
import { flat } from "./support.ts";

const TEXT = `
name: Sentences
groups:
  stats: { fields: { score: { type: number, default: 2 } }, entries: [Wits, Grit] }
  limbs: { fields: { vital: yes or no, maimed: yes or no }, entries: [Head, Arm] }
lists:
  weapons:
    fields: { reach: number, finesse: yes or no, impales: yes or no, crit_on: number }
    entries: [Spear]
fields: { level: number, gear: { type: weapons, many: yes } }
tracks:
  hp: { label: Hit points, max: 10 }
  stress: { goes: up, max: 5 }
  acts: { label: Actions, max: 2, resets: turn }
effects: { Held: {} }
methods:
  Roll them: { for: stats, roll: 4d6dl1 }
  Pick them: { for: stats, min: 1, max: 3 }
checks:
  test:
    inputs: { goal: { type: number, default: 2, gm: yes }, dare: { label: Risk it for a die, type: yes or no } }
    pools: { dice: (Wits + (if dare then 1 else 0))d6 }
    roll: count(dice where face >= 5)
    goal: goal
    outcomes: { clean: total > input.goal, at a price: { when: total = input.goal, text: It costs you. }, miss: otherwise }
    success: outcome != miss
    choices:
      push: { reroll: { dice: face != 6 }, times: any, default: no }
      hold back: { add: -1, default: no }
actions:
  hit:
    inputs: { target: enemy }
    steps:
      - { change: target.hp, by: -d6 - (if round = 1 then 2 else 0) }
      - { change: stress, by: if target.out then 0 else 1 }
      - { start: Held, on: target, turns: 2 }
  breathe: { during: any, steps: [reset: stress, stop: Held] }
reactions:
  snap: { on: enemy_moves, when: before <= 1 and not out, steps: [{ change: mover.hp, by: -1 }] }
roles: { health: hp, attacks: [hit] }
characters: { Wick: {} }
examples:
  Pushing:
    steps: [{ check: test, dice: [6, 2, 5], choices: [push, keep], expect: { outcome: at a price } }]
  A blow:
    characters: { Pip: Wick, Bo: {} }
    steps: [fight: { A: [Pip], B: [Bo] }, { act: hit, dice: [3], expect: { Bo.hp: 5 } }]
`;
const game = gameFrom(TEXT);
const say = Phrases.of(game);

const linesIn = (book, key, part?) =>
  flat(
    book
      .filter((chapter) => !part || chapter.part === part)
      .flatMap(({ articles }) => articles)
      .find((it) => it.key === key).lines,
  );

test.each([
  ["level / 2 + 1", "your level ÷ 2 + 1"],
  ["2 * level + 1", "2 × your level + 1"],
  ["1 + 2 * level", "1 + twice your level"],
  ["1 + 2 * level + Wits", "1 + 2 × your level + your Wits"],
  ["level * (2 / 3)", "your level × (2/3)"],
  ["level + (if hp > 3 then 2 else 0) + Wits", "your level + your Wits, plus 2 if your hit points are more than 3"],
  ["level - (if hp > 3 then 0 else Wits)", "your level, minus your Wits unless your hit points are more than 3"],
  ["level + (if hp > 3 then -2 else 0)", "your level, minus 2 if your hit points are more than 3"],
  ["level - (if hp > 3 then -2 else 0)", "your level, plus 2 if your hit points are more than 3"],
  ["2d20kh1", "2d20, keeping the highest"],
  ["(level)d6>=5", "as many d6s as your level, counting each 5 or 6"],
  ["(level)d6 + 1", "(as many d6s as your level) + 1"],
  ["d(level)", "a die with as many sides as your level"],
  ["d6!!", "d6, rolling again and adding on 6"],
  ["count(limbs where maimed)", "the number of your limbs that are maimed"],
  ["count(gear)", "the number of things in your gear"],
  [
    "count(allies where hp < 3 and Wits > 1)",
    "the number of your allies whose hit points are less than 3 and whose Wits is more than 1",
  ],
  ["count(dice where face != 1 and face != 6)", "the number of dice that show neither 1 nor 6"],
  ["highest(dice, 2)", "the total of the highest 2 of the dice"],
  ["first(foe.limbs where name = spot)", "whichever of the foe’s limbs is the spot"],
  ["tool.crit_on", "the tool’s “crit on”"],
])("%s is put in words", (formula, words) => {
  expect(say.value(formula)).toBe(words);
});

test.each([
  ["any(limbs where vital and maimed)", "at least one of your limbs is vital and maimed"],
  ["not any(allies where not out)", "all of your allies are out of the fight"],
  ["any(gear where finesse and reach != nothing)", "something in your gear counts as “finesse” and has a reach"],
  ["any(enemies where distance <= 1)", "there is at least one of your enemies whose distance is 1 or less"],
  ["any(gear where reach = 1)", "there is something in your gear whose reach is 1"],
  ["count(dice where face = 6) >= 2", "at least 2 of the dice show 6"],
  ["count(allies) > level", "the number of your allies is more than your level"],
  ["tool.finesse and not tool.impales", "the tool counts as “finesse” and the tool does not impale"],
  ["outcome != miss and outcome != fumble", "the outcome is neither “miss” nor “fumble”"],
  ["level != 1 and level > Wits", "your level is not 1 and your level is more than your Wits"],
  ["level <= 2 or level >= 9", "your level is 2 or less, or your level is 9 or more"],
])("%s is put as a clause", (formula, words) => {
  expect(say.clause(say.read(formula))).toBe(words);
});

test.each([
  [
    "test",
    "Choose whether “Risk it for a die” applies. The GM sets the goal (usually 2).",
    "Roll as many d6s as your Wits, plus 1 if “Risk it for a die” applies.",
    "The total is the number of dice that show 5 or more.",
    "The outcome is the first of these that applies:",
    "Clean: When the total is more than the goal.",
    "At a price: When the total is the goal. It costs you.",
    "Miss: Otherwise.",
    "You succeed if the outcome is not “miss”.",
    "After seeing the dice, you may do this:",
    "Push",
    "You may do it any number of times in one roll.",
    "Reroll the dice that show anything but 6.",
    "Hold back",
    "Take 1 from the total.",
  ],
  [
    "hit",
    "Choose the target (an enemy).",
    "Take d6, plus 2 if the round is 1, from the target’s hit points.",
    "If the target is not out of the fight, add 1 to your stress.",
    "The target gains the effect “Held”, until the start of your second turn from now.",
  ],
  ["Roll them", "For each stat, roll 4d6, dropping the lowest."],
  ["Pick them", "Give each stat a score from 1 to 3."],
  ["hp", "It starts full, at 10."],
  ["stress", "It starts at 0.", "It goes up to 5."],
  ["acts", "It is refilled to 2 at the start of your turn."],
  [
    "Pushing",
    "Sam rolls Test and chooses “Push”: the dice show 6 and 5 after rerolling 2, for a total of 2. Against a goal of 2, the outcome is “at a price”. It costs you.",
  ],
  [
    "A blow",
    "Pip has Wick’s sheet.",
    "A fight begins. It is Pip’s turn.",
    "Pip uses “Hit” on Bo. Pip rolls: the d6 shows 3, which with +2 comes to a loss of 5. Bo’s hit points go from 10 to 5. Pip’s stress goes from 0 to 1. Bo gains the effect “Held”.",
  ],
])("the book tells of %s in sentences", (key, ...sentences) => {
  expect(linesIn(rulebookOf(game), key)).toEqual(sentences);
});

test("a reaction to an enemy's move is a rule of fights", () => {
  expect(linesIn(rulebookOf(game), "snap", "fights")[0]).toBe(
    "It happens when an enemy is about to move, if the distance before the move is 1 or less, and you are not out of the fight.",
  );
});

test("the page of rules gives a short rule whole, and says where the rest of a long one is", () => {
  const book = rulebookOf(game);
  expect(linesIn(book, "Between fights", "summary")).toEqual([
    "Breathe: It can be done in or out of a fight. Reset your stress. You lose the effect “Held”.",
  ]);
  expect(linesIn(book, "Rolling", "summary")[0]).toMatch(/show 5 or more\. See “The core roll” for the rest\.$/);
});

test("an example shows the dice before and after each reroll, and those that are no part of the total", () => {
  const recipe = (name) => rulebookOf(checked(loadGame(`docs/recipes/${name}.yaml`, diskReader)));
  expect(linesIn(recipe("wild-die"), "Tokens are spent while it fails").join(" ")).toContain(
    "Jo rolls Agility: the trait die shows 2 and the wild die shows 3. Jo chooses “Spend a token”: the trait die shows 1",
  );
  expect(linesIn(recipe("momentum"), "Burn only when it helps")[1]).toContain(
    "the first d10 shows 4; the second d10 shows 9. The outcome is “weak”.",
  );
});
