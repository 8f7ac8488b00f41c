import type { Fight } from "../../../combat/fight.ts";
import type { DataMap } from "../../../game/document/data.ts";
import { inputData } from "../../../rules/checks/input-data.ts";
import type { InputPrompt } from "../../../rules/checks/inputs.ts";
import { Actor, type Offer } from "../../../rules/state/actor.ts";
import { offersOn } from "../../../rules/state/offers.ts";
import { actionPrompts, type Intent, refuseAction } from "../../../rules/steps/action.ts";
import type { Surroundings } from "../../../rules/surroundings.ts";
import type { View } from "../../../table/visibility/view.ts";
import { safely } from "../context/safely.ts";
import { answersTo, givenOf } from "../inputs/inputs-form.tsx";

/** An action with every input filled in. */
export interface FilledAction {
  readonly questions: readonly InputPrompt[];
  readonly answers: DataMap;
  readonly intent: Intent;
  readonly target: Actor | undefined;
  readonly refusal: string | undefined;
}

function planned(surroundings: Surroundings, offer: Offer, data: DataMap, distance: number | undefined): FilledAction {
  const { action, source } = offer;
  const given = (answers: DataMap): Intent["inputs"] => givenOf(action.inputs, answers, source.owner, surroundings);
  const questions = safely(() => actionPrompts(surroundings, offer, given(data))) ?? [];
  const answers = answersTo(questions);
  const intent = { offer, inputs: given(answers), distance };
  const target = questions.find(({ input }) => input === action.target)?.value;
  const refusal = safely(() => refuseAction(surroundings, intent));
  return { questions, answers, intent, refusal, target: target instanceof Actor ? target : undefined };
}

/**
 * Fills in what `data` leaves open. Of the things that could be used, such as weapons, it takes the first that the
 * rules allow: the one used last, then those carried, then those that one is born with.
 */
export function planOf(surroundings: Surroundings, offer: Offer, data: DataMap, distance?: number): FilledAction {
  const plain = planned(surroundings, offer, data, distance);
  const open = plain.questions.find(
    ({ input }) => input.of?.kind === "list" && !input.default && !input.optional && data[input.key] === undefined,
  );
  if (!open) return plain;
  const { key } = open.input;
  const last = habitsOf(offer)[key];
  const rank = (instance: InputPrompt["choices"][number]): number =>
    inputData(instance) === last ? -1 : Number(instance.innate);
  const plans = open.choices
    .toSorted((a, b) => rank(a) - rank(b))
    .map((instance) => planned(surroundings, offer, { ...data, [key]: inputData(instance) }, distance));
  return plans.find(({ refusal }) => refusal === undefined) ?? plans[0] ?? plain;
}

const habits = new Map<string, DataMap>();

/** The answers that an actor last gave for an action. */
export function habitsOf({ id, source }: Offer): DataMap {
  return habits.get(`${source.owner.id} ${id}`) ?? {};
}

export function keepHabits({ id, source }: Offer, answers: DataMap): void {
  habits.set(`${source.owner.id} ${id}`, answers);
}

/** Whom an action can be aimed at: those still standing first, and then the nearest. */
export function targetsOf(surroundings: Surroundings, offer: Offer, { actors }: View): Actor[] {
  const { owner } = offer.source;
  const asked = planned(surroundings, offer, {}, undefined).questions.find(
    ({ input }) => input === offer.action.target,
  );
  const isOut = ({ id }: Actor): number => Number(actors[id]?.condition === "out");
  const away = (other: Actor): number => surroundings.distance(owner, other) ?? 0;
  return (asked?.choices ?? [])
    .filter((choice) => choice instanceof Actor)
    .sort((a, b) => isOut(a) - isOut(b) || away(a) - away(b));
}

/** The same surroundings with everyone within reach, to ask what the rules would say but for the distance. */
export function closeUp(surroundings: Surroundings): Surroundings {
  const { fighting } = surroundings;
  return {
    fighting,
    actors: () => surroundings.actors(),
    related: surroundings.related.bind(surroundings),
    distance: () => 0,
  };
}

/** The actions in an actor's menu. It omits the dash, which moving takes itself, and any whose input has no choices. */
export function menuOf(fight: Fight, actor: Actor): Offer[] {
  const { dash } = fight.game.roles;
  const lacks = ({ input, value }: InputPrompt): boolean => input.of !== undefined && !input.optional && value === null;
  return (safely(() => offersOn(fight, actor)) ?? []).filter(
    (offer) => offer.action !== dash && !planned(fight, offer, {}, undefined).questions.some(lacks),
  );
}
