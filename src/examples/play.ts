import type { Fight } from "../combat/fight.ts";
import { move } from "../combat/movement.ts";
import { sameName, unknown } from "../formula/suggest.ts";
import type { Check } from "../game/checks.ts";
import type { DataMap } from "../game/data.ts";
import { dataOf } from "../game/doc.ts";
import type { Input } from "../game/inputs.ts";
import { withoutKeys } from "../game/merge.ts";
import { Part } from "../game/part.ts";
import { readRoutine } from "../game/steps.ts";
import { performAction } from "../rules/action.ts";
import type { Actor } from "../rules/actor.ts";
import { rollCheck } from "../rules/check.ts";
import { readGiven } from "../rules/input-data.ts";
import type { Given } from "../rules/inputs.ts";
import { type Preview, previewAction, previewCheck } from "../rules/preview.ts";
import { runRoutine } from "../rules/steps.ts";
import { SHARED_KEYS } from "./keys.ts";
import type { Stage } from "./stage.ts";

/** What came of a step, apart from the notes that it wrote. */
export interface Played {
  readonly refusal?: string | undefined;
  readonly odds?: Preview["odds"];
}

/** Plays one kind of step. Where the step is at fault, it notes the problem and gives `undefined`. */
export type Play = (step: Part, actor: Actor, stage: Stage) => Played | undefined;

/** `check:` names a check, or an entry to roll with the game's usual check. */
export const playCheck: Play = (step, actor, stage) => {
  const { checks, roles } = stage.game;
  const written = step.need("check");
  const name = written.text() ?? "";
  const [first] = roles.check?.inputs ?? [];
  const named = checks.find(({ key }) => sameName(key, name));
  const entry = !named && first?.of && actor.find(first.of, name) ? { [first.key]: name } : undefined;
  const check: Check | undefined = named ?? (entry && roles.check);
  const known = [...checks.map(({ key }) => key), ...(first?.of?.entryNames() ?? [])];
  if (!check) return written.fail(unknown("check", name, known));
  const inputs = readInputs(step.get("with"), check.inputs, actor, stage, entry);
  const other = step.get("against").present ? stage.named(step.get("against")) : undefined;
  const theirs = other && readInputs(step.get("their"), check.inputs, other, stage);
  if (!inputs || (step.get("against").present && !theirs)) return undefined;
  const attempt = { check, actor, inputs, opponent: other && theirs && { actor: other, inputs: theirs } };
  const odds = wantsOdds(step) ? previewCheck(attempt, stage.scene.ground).odds : undefined;
  const result = rollCheck(stage.scene, attempt);
  return { odds, refusal: typeof result === "string" ? result : undefined };
};

export const playAction: Play = (step, actor, stage) => {
  const { scene, fight } = stage;
  const offers = actor.offers.map((offer) => ({ key: offer.id, offer }));
  const offer = step.need("act").pick(offers, "action")?.offer;
  const inputs = offer && readInputs(step.get("with"), offer.action.inputs, actor, stage);
  if (!offer || !inputs) return undefined;
  const intent = { offer, inputs, distance: step.get("distance").number() };
  const odds = wantsOdds(step) ? previewAction(scene.ground, intent).odds : undefined;
  return { odds, refusal: fight ? fight.act(intent) : performAction(scene, intent) };
};

/** With `at:` the fight is on a map. */
export const playFight: Play = (step, _, stage) => {
  if (stage.fight) return step.fail("a fight is already going on; put 'end: fight' or 'restart: yes' before this");
  const places = new Map(
    step
      .get("at")
      .pairs()
      .map((place) => [stage.named(place.keyPart()), place.point()]),
  );
  const fight = stage.openFight(places.size > 0);
  for (const side of step.need("fight").pairs()) {
    for (const member of side.names()) {
      const actor = stage.named(member);
      if (!actor) return undefined;
      fight.join(actor, side.key, places.get(actor));
    }
  }
  fight.start();
  return {};
};

export const playJoin = inFight((step, _, stage, fight) => {
  const [actor, side] = [stage.named(step.need("join")), step.need("side").text()];
  if (!actor || side === undefined) return undefined;
  fight.join(actor, side, step.get("at").point());
  return {};
});

/** A distance, or on a map a place. */
export const playMove = inFight((step, actor, _, fight) => {
  const written = step.need("move");
  const to = fight.placed ? written.point() : written.number();
  const combatant = fight.find(actor) ?? step.fail(`${actor.name} is not in this fight`);
  return combatant && to !== undefined ? { refusal: move(fight, combatant, to) } : undefined;
});

export const playEnd = inFight((step, _, stage, fight) => {
  const what = step.need("end").choice(["turn", "fight"], "thing to end");
  if (what === "turn") fight.endTurn();
  if (what === "fight") {
    fight.end();
    stage.makePeace();
  }
  return what && {};
});

/** A step that could stand in one of the game's actions. */
export const playRule: Play = (step, actor, stage) => {
  const { scope, frame } = stage.view(actor);
  const before = step.problems.count;
  const routine = readRoutine(new Part(step.doc && withoutKeys(step.doc, SHARED_KEYS), step.problems), scope);
  if (step.problems.count > before) return undefined;
  stage.scene.begin();
  runRoutine(routine, frame);
  return {};
};

function inFight(play: (step: Part, actor: Actor, stage: Stage, fight: Fight) => Played | undefined): Play {
  return (step, actor, stage) =>
    stage.fight ? play(step, actor, stage, stage.fight) : step.fail("this needs a 'fight:' step before it");
}

function wantsOdds(step: Part): boolean {
  return step.get("expect").get("chance").present;
}

function readInputs(
  given: Part,
  inputs: readonly Input[],
  actor: Actor,
  stage: Stage,
  known: DataMap = {},
): Given | undefined {
  const data = { ...known, ...Object.fromEntries(given.pairs().map(({ key, doc }) => [key, doc && dataOf(doc)])) };
  const read = readGiven(inputs, data, actor, stage.scene.ground);
  return typeof read === "string" ? given.fail(read) : read;
}
