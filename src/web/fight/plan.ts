import type { Fight } from "../../combat/fight.ts";
import type { DataMap } from "../../game/data.ts";
import { actionQuestions, type Intent, offersOn, refuseAction } from "../../rules/action.ts";
import { Actor, type Offer } from "../../rules/actor.ts";
import type { Ground } from "../../rules/ground.ts";
import { inputData } from "../../rules/input-data.ts";
import type { Question } from "../../rules/inputs.ts";
import type { View } from "../../table/view.ts";
import { answersTo, givenOf } from "../sheet/inputs-form.tsx";
import { safely } from "../sheet/safely.ts";

/** An action with every input filled in. */
export interface Plan {
  readonly questions: readonly Question[];
  readonly answers: DataMap;
  readonly intent: Intent;
  readonly target: Actor | undefined;
  readonly refusal: string | undefined;
}

function planned(ground: Ground, offer: Offer, data: DataMap, distance: number | undefined): Plan {
  const { action, source } = offer;
  const given = (answers: DataMap): Intent["inputs"] => givenOf(action.inputs, answers, source.owner, ground);
  const questions = safely(() => actionQuestions(ground, offer, given(data))) ?? [];
  const answers = answersTo(questions);
  const intent = { offer, inputs: given(answers), distance };
  const target = questions.find(({ input }) => input === action.target)?.value;
  const refusal = safely(() => refuseAction(ground, intent));
  return { questions, answers, intent, refusal, target: target instanceof Actor ? target : undefined };
}

/**
 * Fills in what `data` leaves open. Of the things that could be used, such as weapons, it takes the first that the
 * rules allow: the one used last, then those carried, then those that one is born with.
 */
export function planOf(ground: Ground, offer: Offer, data: DataMap, distance?: number): Plan {
  const plain = planned(ground, offer, data, distance);
  const open = plain.questions.find(
    ({ input }) => input.of?.kind === "list" && !input.default && !input.optional && data[input.key] === undefined,
  );
  if (!open) return plain;
  const { key } = open.input;
  const last = habitsOf(offer)[key];
  const rank = (thing: Question["choices"][number]): number => (inputData(thing) === last ? -1 : Number(thing.innate));
  const plans = open.choices
    .toSorted((a, b) => rank(a) - rank(b))
    .map((thing) => planned(ground, offer, { ...data, [key]: inputData(thing) }, distance));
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
export function targetsOf(ground: Ground, offer: Offer, { actors }: View): Actor[] {
  const { owner } = offer.source;
  const asked = planned(ground, offer, {}, undefined).questions.find(({ input }) => input === offer.action.target);
  const isOut = ({ id }: Actor): number => Number(actors[id]?.condition === "out");
  const away = (other: Actor): number => ground.distance(owner, other) ?? 0;
  return (asked?.choices ?? [])
    .filter((choice) => choice instanceof Actor)
    .sort((a, b) => isOut(a) - isOut(b) || away(a) - away(b));
}

/** The same ground with everyone within reach, to ask what the rules would say but for the distance. */
export function closeUp(ground: Ground): Ground {
  const { fighting } = ground;
  return { fighting, actors: () => ground.actors(), related: ground.related.bind(ground), distance: () => 0 };
}

/** An actor's menu. Moving takes the dash by itself, and what there is nothing to use with is left out. */
export function menuOf(fight: Fight, actor: Actor): Offer[] {
  const { dash } = fight.game.roles;
  const lacks = ({ input, value }: Question): boolean => input.of !== undefined && !input.optional && value === null;
  return (safely(() => offersOn(fight, actor)) ?? []).filter(
    (offer) => offer.action !== dash && !planned(fight, offer, {}, undefined).questions.some(lacks),
  );
}
