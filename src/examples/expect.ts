import { renderValue } from "../formula/render.ts";
import { nameKey, nearest, unknown } from "../formula/suggest.ts";
import { shown } from "../formula/trace.ts";
import { NUMBER } from "../formula/value.ts";
import { readFormula } from "../game/formula.ts";
import { Part, parseNumber } from "../game/part.ts";
import { Problems } from "../game/problem.ts";
import { withoutDice } from "../game/scope.ts";
import type { Actor } from "../rules/actor.ts";
import type { CheckNote, CheckSide, Note, Word } from "../rules/note.ts";
import type { Odds } from "../rules/preview.ts";
import { expectFindings, expectLegal, expectSpent } from "./building.ts";
import { expectChance, expectNames, expectValue, expectWords } from "./compare.ts";
import type { Played } from "./play.ts";
import type { Stage } from "./stage.ts";

/** All that there is to look at after a step. */
export interface Aftermath extends Played {
  readonly stage: Stage;
  readonly actor: Actor;
  readonly notes: readonly Note[];
}

type Expectation = (part: Part, after: Aftermath) => void;

const EXPECTATIONS = new Map<string, Expectation>([
  ["total", ofCheck((part, { working }) => expectValue(part, working.value))],
  ["goal", ofCheck((part, { goal }) => expectValue(part, goal?.value ?? null))],
  ["success", ofCheck((part, { success }) => expectValue(part, success))],
  ["outcome", ofCheck((part, { outcome }) => expectValue(part, outcome ?? null))],
  ["flags", ofCheck(expectFlags)],
  ["their_total", ofCheck((part, { opponent }) => expectValue(part, opponent?.working.value ?? null))],
  ["their_flags", ofCheck((part, { opponent }) => expectFlags(part, opponent))],
  ["chance", expectOdds],
  ["rolled", expectRolled],
  ["said", (part, { notes }) => expectWords(part, sentences(notes, "say"))],
  ["told", (part, { notes }) => expectWords(part, sentences(notes, "tell"))],
  ["order", (part, { stage }) => expectNames(part, stage.fight?.order.map(({ actor }) => actor.id) ?? [], "in order")],
  ["turn", (part, { stage }) => expectValue(part, stage.fight?.active?.actor.id ?? null)],
  ["round", (part, { stage }) => expectValue(part, stage.fight?.round ?? 0)],
  ["winner", (part, { stage }) => expectValue(part, stage.fight?.winner ?? null)],
  ["legal", (part, { actor }) => expectLegal(part, actor)],
  ["problem", (part, { actor }) => expectFindings(part, actor, "problems")],
  ["warning", (part, { actor }) => expectFindings(part, actor, "warnings")],
  ["spent", (part, { actor }) => expectSpent(part, actor)],
]);

/** A key that is none of the expectations above is a formula. */
export function expectAll(section: Part, after: Aftermath): void {
  for (const part of section.pairs()) (EXPECTATIONS.get(nameKey(part.key)) ?? expectFormula)(part, after);
}

/** Each note, followed by those inside it. */
export function allNotes(notes: readonly Note[]): Note[] {
  return notes.flatMap((note) => ("notes" in note ? [note, ...allNotes(note.notes)] : note));
}

function expectFormula(part: Part, { stage, actor }: Aftermath): void {
  const { scope, frame } = stage.view(actor);
  const faults = new Problems();
  const dry = withoutDice(scope, "roll them in a step, and expect what was 'rolled:'");
  // An entry such as an attribute stands for its number, unless a name is expected.
  const wanted = part.doc?.kind === "text" && parseNumber(part.doc.text) !== undefined ? NUMBER : undefined;
  const formula = readFormula(new Part(part.keyPart().doc, faults, part.key), dry, wanted);
  const slip = nearest(part.key, EXPECTATIONS.keys());
  for (const { message, at } of faults.list()) {
    part.problems.add(slip ? unknown("expectation", part.key, [slip]) : message, at);
  }
  if (faults.count > 0) return;
  const got = formula.run(frame);
  if (formula.node.type.kind !== "list") expectValue(part, shown(got));
  else expectNames(part, Array.isArray(got) ? got.map(({ name }) => name) : [], "in any order");
}

/** These look at the first check that the step rolled. */
function ofCheck(expect: (part: Part, check: CheckNote) => void): Expectation {
  return (part, { notes }) => {
    const check = notes.find((note) => note.kind === "check");
    if (check) expect(part, check);
    else part.failKey(`${part.key}: expected a check, and this step rolled none`);
  };
}

function expectFlags(part: Part, side: CheckSide | undefined): void {
  expectNames(part, side?.flags.map(({ name }) => name) ?? [], "in any order");
}

function expectOdds(section: Part, { odds }: Aftermath): void {
  if (typeof odds !== "object") section.failKey("a chance needs a step that begins with a check");
  else if (section.isMap) expectChances(section, odds);
  else expectChance(section, odds.success);
}

function expectChances(section: Part, odds: Odds): void {
  const known = [
    { key: "success", chance: odds.success },
    ...odds.outcomes.map(({ name, chance }) => ({ key: name, chance })),
    ...odds.flags.filter(({ flag }) => !flag.opponent).map(({ flag, chance }) => ({ key: flag.name, chance })),
  ];
  for (const part of section.pairs()) {
    const found = part.keyPart().pick(known, "outcome or flag");
    if (found) expectChance(part, found.chance);
  }
}

/** A name that was rolled several times is expected as a list. */
function expectRolled(section: Part, { notes }: Aftermath): void {
  for (const part of section.pairs()) {
    const named = notes.flatMap((note) =>
      note.kind === "roll" && nameKey(note.label) === nameKey(part.key) ? note : [],
    );
    expectNames(
      part,
      named.map(({ working }) => renderValue(working.value)),
      "in order",
    );
  }
}

function sentences(notes: readonly Note[], kind: "say" | "tell"): string[] {
  const text = (word: Word): string =>
    typeof word === "string" ? word : "actor" in word ? word.actor : renderValue(word.term.value);
  return notes.flatMap((note) => (note.kind === kind ? note.words.map(text).join("") : []));
}
