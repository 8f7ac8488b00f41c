import type { Fight } from "../combat/fight.ts";
import { move } from "../combat/movement.ts";
import { sameName, unknown } from "../formula/suggest.ts";
import type { DataMap } from "../game/document/data.ts";
import { dataOf } from "../game/document/doc.ts";
import { DocCursor } from "../game/document/doc-cursor.ts";
import { withoutKeys } from "../game/document/merge.ts";
import { readRoutine } from "../game/load/play/steps.ts";
import type { Check } from "../game/model/play/check.ts";
import type { Input } from "../game/model/play/input.ts";
import { rollCheck } from "../rules/checks/check.ts";
import { readGiven } from "../rules/checks/input-data.ts";
import type { Given } from "../rules/checks/inputs.ts";
import { type Preview, previewAction, previewCheck } from "../rules/checks/preview.ts";
import type { Actor } from "../rules/state/actor.ts";
import { performAction } from "../rules/steps/action.ts";
import { runRoutine } from "../rules/steps/steps.ts";
import type { ExampleRun } from "./example-run.ts";
import { SHARED_KEYS } from "./keys.ts";

/** What came of a step, apart from the notes that it wrote. */
export interface PlayResult {
  readonly refusal?: string | undefined;
  readonly odds?: Preview["odds"];
}

/** Plays one kind of step. Where the step is at fault, it notes the problem and gives `undefined`. */
export type Play = (step: DocCursor, actor: Actor, run: ExampleRun) => PlayResult | undefined;

/** `check:` names a check, or an entry to roll with the game's usual check. */
export const playCheck: Play = (step, actor, run) => {
  const { checks, roles } = run.game;
  const written = step.need("check");
  const name = written.text() ?? "";
  const [first] = roles.check?.inputs ?? [];
  const named = checks.find(({ key }) => sameName(key, name));
  const entry = !named && first?.of && actor.find(first.of, name) ? { [first.key]: name } : undefined;
  const check: Check | undefined = named ?? (entry && roles.check);
  const known = [...checks.map(({ key }) => key), ...(first?.of?.entryNames() ?? [])];
  if (!check) return written.fail(unknown("check", name, known));
  const inputs = readInputs(step.get("with"), check.inputs, actor, run, entry);
  const other = step.get("against").present ? run.named(step.get("against")) : undefined;
  const theirs = other && readInputs(step.get("their"), check.inputs, other, run);
  if (!inputs || (step.get("against").present && !theirs)) return undefined;
  const attempt = { check, actor, inputs, opponent: other && theirs && { actor: other, inputs: theirs } };
  const odds = wantsOdds(step) ? previewCheck(attempt, run.context.surroundings).odds : undefined;
  const result = rollCheck(run.context, attempt);
  return { odds, refusal: typeof result === "string" ? result : undefined };
};

export const playAction: Play = (step, actor, run) => {
  const { context, fight } = run;
  const offers = actor.offers.map((offer) => ({ key: offer.id, offer }));
  const offer = step.need("act").pick(offers, "action")?.offer;
  const inputs = offer && readInputs(step.get("with"), offer.action.inputs, actor, run);
  if (!offer || !inputs) return undefined;
  const intent = { offer, inputs, distance: step.get("distance").number() };
  const odds = wantsOdds(step) ? previewAction(context.surroundings, intent).odds : undefined;
  return { odds, refusal: fight ? fight.act(intent) : performAction(context, intent) };
};

/** Where one stands who is given no place on a map. */
const ORIGIN = { x: 0, y: 0 };

/** With `at:` the fight is on a map. */
export const playFight: Play = (step, _, run) => {
  if (run.fight) return step.fail("a fight is already going on; put 'end: fight' or 'restart: yes' before this");
  const places = new Map(
    step
      .get("at")
      .pairs()
      .map((place) => [run.named(place.keyPart()), place.point()]),
  );
  const fight = run.openFight(places.size > 0);
  for (const side of step.need("fight").pairs()) {
    for (const member of side.names()) {
      const actor = run.named(member);
      if (!actor) return undefined;
      fight.join(actor, side.key, places.get(actor) ?? ORIGIN);
    }
  }
  fight.start();
  return {};
};

export const playJoin = inFight((step, _, run, fight) => {
  const [actor, side] = [run.named(step.need("join")), step.need("side").text()];
  if (!actor || side === undefined) return undefined;
  fight.join(actor, side, step.get("at").point() ?? ORIGIN);
  return {};
});

/** A distance, or on a map a place. */
export const playMove = inFight((step, actor, _, fight) => {
  const written = step.need("move");
  const to = fight.placed ? written.point() : written.number();
  const combatant = fight.find(actor) ?? step.fail(`${actor.name} is not in this fight`);
  return combatant && to !== undefined ? { refusal: move(fight, combatant, to) } : undefined;
});

export const playEnd = inFight((step, _, run, fight) => {
  const what = step.need("end").choice(["turn", "fight"], "thing to end");
  if (what === "turn") fight.endTurn();
  if (what === "fight") {
    fight.end();
    run.makePeace();
  }
  return what && {};
});

/** A step that could stand in one of the game's actions. */
export const playRule: Play = (step, actor, run) => {
  const { scope, frame } = run.view(actor);
  const before = step.problems.count;
  const routine = readRoutine(new DocCursor(step.doc && withoutKeys(step.doc, SHARED_KEYS), step.problems), scope);
  if (step.problems.count > before) return undefined;
  run.context.begin();
  runRoutine(routine, frame);
  return {};
};

function inFight(play: (step: DocCursor, actor: Actor, run: ExampleRun, fight: Fight) => PlayResult | undefined): Play {
  return (step, actor, run) =>
    run.fight ? play(step, actor, run, run.fight) : step.fail("this needs a 'fight:' step before it");
}

function wantsOdds(step: DocCursor): boolean {
  return step.get("expect").get("chance").present;
}

function readInputs(
  given: DocCursor,
  inputs: readonly Input[],
  actor: Actor,
  run: ExampleRun,
  known: DataMap = {},
): Given | undefined {
  const data = { ...known, ...Object.fromEntries(given.pairs().map(({ key, doc }) => [key, doc && dataOf(doc)])) };
  const read = readGiven(inputs, data, actor, run.context.surroundings);
  return typeof read === "string" ? given.fail(read) : read;
}
