import { renderValue } from "../formula/explain/render.ts";
import { shown } from "../formula/explain/trace.ts";
import { nameKey, nearest, unknown } from "../formula/suggest.ts";
import { NUMBER } from "../formula/value.ts";
import { DocCursor, parseNumber } from "../game/document/doc-cursor.ts";
import { Problems } from "../game/document/problem.ts";
import { readFormula } from "../game/load/formula.ts";
import { withoutDice } from "../game/load/scope.ts";
import type { CheckOdds } from "../rules/checks/preview.ts";
import type { CheckNote, NamedRoll, Note, RolledSide, Word } from "../rules/notes/note.ts";
import type { Actor } from "../rules/state/actor.ts";
import { expectFindings, expectLegal, expectSpent } from "./building.ts";
import { expectChance, expectNames, expectValue, expectWords } from "./compare.ts";
import type { ExampleRun } from "./example-run.ts";
import type { PlayResult } from "./play.ts";

/** All that there is to look at after a step. */
export interface Aftermath extends PlayResult {
  readonly run: ExampleRun;
  readonly actor: Actor;
  readonly notes: readonly Note[];
}

type Expectation = (cursor: DocCursor, after: Aftermath) => void;

const EXPECTATIONS = new Map<string, Expectation>([
  ["total", ofCheck((cursor, { working }) => expectValue(cursor, working.value))],
  ["goal", ofCheck((cursor, { goal }) => expectValue(cursor, goal?.value ?? null))],
  ["success", ofCheck((cursor, { success }) => expectValue(cursor, success))],
  ["outcome", ofCheck((cursor, { outcome }) => expectValue(cursor, outcome ?? null))],
  ["flags", ofCheck(expectFlags)],
  ["their_total", ofCheck((cursor, { opponent }) => expectValue(cursor, opponent?.working.value ?? null))],
  ["their_flags", ofCheck((cursor, { opponent }) => expectFlags(cursor, opponent))],
  ["chance", expectOdds],
  ["rolled", expectRolled],
  ["said", (cursor, { notes }) => expectWords(cursor, sentences(notes, "say"))],
  ["told", (cursor, { notes }) => expectWords(cursor, sentences(notes, "tell"))],
  ["order", (cursor, { run }) => expectNames(cursor, run.fight?.order.map(({ actor }) => actor.id) ?? [], "in order")],
  ["turn", (cursor, { run }) => expectValue(cursor, run.fight?.active?.actor.id ?? null)],
  ["round", (cursor, { run }) => expectValue(cursor, run.fight?.round ?? 0)],
  ["winner", (cursor, { run }) => expectValue(cursor, run.fight?.winner ?? null)],
  ["legal", (cursor, { actor }) => expectLegal(cursor, actor)],
  ["problem", (cursor, { actor }) => expectFindings(cursor, actor, "problems")],
  ["warning", (cursor, { actor }) => expectFindings(cursor, actor, "warnings")],
  ["spent", (cursor, { actor }) => expectSpent(cursor, actor)],
]);

/** A key that is none of the expectations above is a formula. */
export function expectAll(section: DocCursor, after: Aftermath): void {
  for (const cursor of section.pairs()) (EXPECTATIONS.get(nameKey(cursor.key)) ?? expectFormula)(cursor, after);
}

/** Each note, followed by those inside it. */
export function allNotes(notes: readonly Note[]): Note[] {
  return notes.flatMap((note) => ("notes" in note ? [note, ...allNotes(note.notes)] : note));
}

function expectFormula(cursor: DocCursor, { run, actor }: Aftermath): void {
  const { scope, frame } = run.view(actor);
  const faults = new Problems();
  const dry = withoutDice(scope, "roll them in a step, and expect what was 'rolled:'");
  // An entry such as an attribute stands for its number, unless a name is expected.
  const wanted = cursor.doc?.kind === "text" && parseNumber(cursor.doc.text) !== undefined ? NUMBER : undefined;
  const formula = readFormula(new DocCursor(cursor.keyPart().doc, faults, cursor.key), dry, wanted);
  const slip = nearest(cursor.key, EXPECTATIONS.keys());
  for (const { message, at } of faults.list()) {
    cursor.problems.add(slip ? unknown("expectation", cursor.key, [slip]) : message, at);
  }
  if (faults.count > 0) return;
  const got = formula.run(frame);
  if (formula.node.type.kind !== "list") expectValue(cursor, shown(got));
  else expectNames(cursor, Array.isArray(got) ? got.map(({ name }) => name) : [], "in any order");
}

/** These look at the first check that the step rolled. */
function ofCheck(expect: (cursor: DocCursor, check: CheckNote) => void): Expectation {
  return (cursor, { notes }) => {
    const check = notes.find((note) => note.kind === "check");
    if (check) expect(cursor, check);
    else cursor.failKey(`${cursor.key}: expected a check, and this step rolled none`);
  };
}

function expectFlags(cursor: DocCursor, side: RolledSide | undefined): void {
  expectNames(cursor, side?.flags.map(({ name }) => name) ?? [], "in any order");
}

function expectOdds(section: DocCursor, { odds }: Aftermath): void {
  if (typeof odds !== "object") section.failKey("a chance needs a step that begins with a check");
  else if (section.isMap) expectChances(section, odds);
  else expectChance(section, odds.success);
}

function expectChances(section: DocCursor, odds: CheckOdds): void {
  const known = [
    { key: "success", chance: odds.success },
    ...odds.outcomes.map(({ name, chance }) => ({ key: name, chance })),
    ...odds.flags.filter(({ flag }) => !flag.opponent).map(({ flag, chance }) => ({ key: flag.name, chance })),
  ];
  for (const cursor of section.pairs()) {
    const found = cursor.keyPart().pick(known, "outcome or flag");
    if (found) expectChance(cursor, found.chance);
  }
}

/** A name that was rolled several times is expected as a list. */
function expectRolled(section: DocCursor, { notes }: Aftermath): void {
  for (const cursor of section.pairs()) {
    const isNamed = ({ label }: NamedRoll): boolean => nameKey(label) === nameKey(cursor.key);
    const inSteps = notes.flatMap((note) => (note.kind === "roll" && isNamed(note) ? note : []));
    const inChecks = notes.flatMap((note) => (note.kind === "check" ? (note.rolls?.filter(isNamed) ?? []) : []));
    const named = inSteps.length > 0 ? inSteps : inChecks;
    expectNames(
      cursor,
      named.map(({ working }) => renderValue(working.value)),
      "in order",
    );
  }
}

function sentences(notes: readonly Note[], kind: "say" | "tell"): string[] {
  const text = (word: Word): string =>
    typeof word === "string" ? word : "actor" in word ? word.actor : renderValue(word.term.value);
  return notes.flatMap((note) =>
    note.kind === kind || (note.kind === "drawn" && kind === (note.secret ? "tell" : "say"))
      ? note.words.map(text).join("")
      : [],
  );
}
