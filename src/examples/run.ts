import { listedDice } from "../formula/dice/dice.ts";
import { FormulaError } from "../formula/error.ts";
import type { Dice } from "../formula/run/frame.ts";
import { Meter } from "../formula/run/meter.ts";
import { nearest, unknown } from "../formula/suggest.ts";
import type { FilePosition } from "../game/document/doc.ts";
import { DocCursor } from "../game/document/doc-cursor.ts";
import { type Problem, Problems } from "../game/document/problem.ts";
import type { Game } from "../game/model/game.ts";
import { RuleError } from "../rules/errors.ts";
import type { Note } from "../rules/notes/note.ts";
import { playBuy, playCreate } from "./building.ts";
import { expectWords } from "./compare.ts";
import { ExampleRun, readCast } from "./example-run.ts";
import { allNotes, expectAll } from "./expect.ts";
import { EXAMPLE_KEYS, PLAY_KEYS, type PlayKind, SHARED_KEYS } from "./keys.ts";
import { ListedChooser } from "./listed-chooser.ts";
import { type Play, playAction, playCheck, playEnd, playFight, playJoin, playMove, playRule } from "./play.ts";
import { Variants } from "./variants.ts";

export interface ExampleResult {
  readonly name: string;
  readonly text: string;
  readonly at: FilePosition | undefined;
  /** What is wrong with how it is written, and each expectation that did not hold. With none, it passed. */
  readonly problems: readonly Problem[];
}

/** One step of an example, with what came of it. */
export interface Beat {
  readonly step: DocCursor;
  readonly kind: PlayKind | undefined;
  /** The name of whoever took it. */
  readonly actor: string;
  readonly notes: readonly Note[];
  readonly refusal: string | undefined;
}

const KINDS = Object.keys(PLAY_KEYS) as PlayKind[];

const PLAYS: Partial<Record<PlayKind, Play>> = {
  create: playCreate,
  buy: playBuy,
  check: playCheck,
  act: playAction,
  fight: playFight,
  join: playJoin,
  move: playMove,
  end: playEnd,
};

/** Dice for a step that expects a refusal. Drawing one fails the example, since the rules allowed the step. */
const UNWANTED: Dice = {
  draw(): number {
    throw new RuleError("expected a refusal, and the rules allowed this and went on to roll");
  },
};

/** Plays a game's worked examples. Each starts from the options' defaults, whatever the game was built with. */
export function runExamples(game: Game): ExampleResult[] {
  const variants = new Variants(game);
  const section = new DocCursor(game.doc, new Problems()).get("examples");
  if (section.doc?.kind !== "map") return section.only([]).problems.count > 0 ? [resultOf(section)] : [];
  return section.doc.pairs.map(({ key, at, value }) => {
    const example = new DocCursor(value, new Problems(), key, at);
    runExample(example, game, variants);
    return resultOf(example, at);
  });
}

/** Plays one example step by step, for a book to tell. One that does not pass gives nothing. */
export function playExample({ doc, key }: DocCursor, game: Game): Beat[] | undefined {
  const example = new DocCursor(doc, new Problems(), key);
  const beats: Beat[] = [];
  runExample(example, game, new Variants(game), beats);
  return example.problems.count === 0 ? beats : undefined;
}

function resultOf(cursor: DocCursor, at = cursor.doc?.at): ExampleResult {
  return { name: cursor.key, text: cursor.get("text").text() ?? "", at, problems: cursor.problems.list() };
}

function runExample(example: DocCursor, game: Game, variants: Variants, beats: Beat[] = []): void {
  const cast = readCast(example.only(EXAMPLE_KEYS).get("characters"), game);
  const steps = example.need("steps").items();
  for (const step of steps) checkKeys(step);
  const expects = steps.some((step) => step.get("expect").pairs().length > 0 || step.get("refused").present);
  if (example.problems.count === 0 && !expects) example.failKey("this example has no 'expect:', so it shows nothing");
  const variant = variants.with(example.get("options"));
  if (!variant || example.problems.count > 0) return;
  const meter = new Meter();
  const run = attempt(example, meter, () => new ExampleRun(variant, cast, meter));
  for (const step of steps) {
    const restarted = kindOf(step) === "restart" ? variants.with(example.get("options"), step.get("options")) : null;
    if (!run || restarted === undefined) return;
    if (restarted) run.restart(restarted);
    // After a step that could not be played, the later ones would only fail because of it.
    if (!attempt(step, meter, () => runStep(step, run, beats))) return;
  }
}

function kindOf(step: DocCursor): PlayKind | undefined {
  return KINDS.find((kind) => step.get(kind).doc);
}

function checkKeys(step: DocCursor): void {
  const kind = kindOf(step);
  const word = step.isMap ? step.pairs().find(({ key }) => !nearest(key, SHARED_KEYS))?.key : (step.text() ?? "");
  if (kind) step.only([kind, ...PLAY_KEYS[kind], ...SHARED_KEYS]);
  else if (word === undefined) step.only(SHARED_KEYS);
  else step.fail(step.isMap ? unknown("step", word, KINDS) : "a step has a colon in it, as in 'end: turn'");
}

/** Gives whether the step could be played as written. */
function runStep(step: DocCursor, run: ExampleRun, beats: Beat[]): boolean {
  const kind = kindOf(step);
  const actor = run.who(step.get("who"));
  const faces = step
    .get("dice")
    .items()
    .flatMap((roll) => roll.items().map((face) => face.number() ?? Number.NaN));
  if (!actor || faces.includes(Number.NaN)) return false;
  const refused = step.get("refused");
  const dice = listedDice(faces);
  run.context.dice = faces.length === 0 && refused.present ? UNWANTED : dice;
  run.context.notes = [];
  const chooser = new ListedChooser(step.get("choices"));
  run.context.chooser = chooser;
  const played = kind === undefined || kind === "restart" ? {} : (PLAYS[kind] ?? playRule)(step, actor, run);
  if (!played) return false;
  if (refused.present) expectWords(refused, played.refusal === undefined ? [] : [played.refusal]);
  else if (played.refusal !== undefined) return step.fail(`this was refused: ${played.refusal}`) ?? false;
  dice.finish();
  chooser.finish();
  beats.push({ step, kind, actor: actor.name, notes: run.context.notes, refusal: played.refusal });
  const notes = allNotes(run.context.notes);
  expectAll(step.get("expect"), { ...played, run, notes, actor: run.now(actor) });
  return true;
}

function attempt<T>(cursor: DocCursor, meter: Meter, work: () => T): T | undefined {
  try {
    return meter.run(work);
  } catch (error) {
    if (error instanceof FormulaError || error instanceof RuleError) return cursor.fail(error.message);
    throw error;
  }
}
