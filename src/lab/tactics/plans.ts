import type { Combatant } from "../../combat/combatant.ts";
import type { Fight } from "../../combat/fight.ts";
import type { Value } from "../../formula/value.ts";
import type { Action } from "../../game/model/play/action.ts";
import type { Step } from "../../game/model/play/step.ts";
import { branchesOf } from "../../game/model/play/step.ts";
import type { Given, InputPrompt } from "../../rules/checks/inputs.ts";
import type { Offer } from "../../rules/state/actor.ts";
import { actionPrompts, type Intent, offersOn, rangeOf } from "../../rules/steps/action.ts";
import { usable } from "./attack.ts";

/** Targets tried for an action that harms or heals. */
const TARGETS = 4;
/** Ways tried of filling in one action's other inputs. */
const VARIANTS = 8;

/** A legal action, after whatever move it needs. */
export interface TurnPlan extends Intent {
  readonly target: Combatant | undefined;
  /** How near the target to go first. */
  readonly within: number;
}

export interface Plans {
  /** These harm or heal at once. */
  readonly direct: readonly TurnPlan[];
  /** These pay off later, if at all. */
  readonly setups: readonly TurnPlan[];
}

/** What a combatant could do next, going no farther than `stride`. */
export function plansOf(fight: Fight, me: Combatant, stride: number): Plans {
  const { attacks, dash, ready, harm } = fight.game.roles;
  const [direct, setups]: [TurnPlan[], TurnPlan[]] = [[], []];
  const harms = (step: Step): boolean =>
    step.kind === "raise" || ("spot" in step && harm.some(({ field }) => field === step.spot.field));
  const lasts = (step: Step): boolean => "spot" in step || "effect" in step;
  for (const offer of offersOn(fight, me.actor)) {
    const { action } = offer;
    if (action === dash || ready.includes(action)) continue;
    const { steps } = action.routine;
    if (attacks.includes(action) || anyStep(steps, harms)) direct.push(...plansFor(fight, me, offer, stride, TARGETS));
    else if (anyStep(steps, lasts)) setups.push(...plansFor(fight, me, offer, stride, 1));
  }
  return { direct, setups };
}

/** The same plan with each answer to an input that may be left empty, such as where to aim. */
export function refinements(fight: Fight, plan: TurnPlan): TurnPlan[] {
  return actionPrompts(fight, plan.offer, plan.inputs)
    .filter(({ input }) => input.optional && input.of?.kind === "group" && !input.gm)
    .flatMap((question) => question.choices.slice(0, VARIANTS).map((choice) => answered(plan, question, choice)));
}

export function answered<T extends Intent>(intent: T, { input }: InputPrompt, value: Value): T {
  const { inputs } = intent.offer.action;
  return { ...intent, inputs: inputs.map((each, index) => (each === input ? value : intent.inputs[index])) };
}

function plansFor(fight: Fight, me: Combatant, offer: Offer, stride: number, most: number): TurnPlan[] {
  const { action } = offer;
  const plans: TurnPlan[] = [];
  let reached = 0;
  for (const target of targetsOf(fight, me, action)) {
    const aimed = action.inputs.map((input) => (input === action.target ? target?.actor : undefined));
    const distance = target ? me.token.distanceTo(target.token) : 0;
    const nearer = target ? closing(target, distance, stride) : 0;
    const found = variants(fight, offer, aimed).flatMap((inputs): TurnPlan[] => {
      const within = Math.min(distance, rangeOf(fight, { offer, inputs }) ?? Infinity);
      if (distance - within > stride || !usable(fight, { offer, inputs })) return [];
      const plan = { offer, inputs, target, within };
      return action.distance !== undefined && nearer < within ? [plan, { ...plan, within: nearer }] : [plan];
    });
    plans.push(...found);
    if (found.length > 0 && ++reached === most) break;
  }
  return plans;
}

/** The distance to close to: adjacent if one move gets there, or else beyond the target's own move if possible. */
function closing({ actor }: Combatant, distance: number, stride: number): number {
  const { speed } = actor.game.roles;
  const theirReach = 1 + (speed ? actor.number(speed) : stride);
  return distance - stride <= 1 ? 1 : Math.max(distance - stride, distance > theirReach ? theirReach + 1 : 1);
}

/** Enemies who are nearest come first, and so do friends who are nearest to an enemy. */
function targetsOf(fight: Fight, me: Combatant, { target }: Action): (Combatant | undefined)[] {
  const relation = target?.relation;
  if (!relation) return [undefined];
  const enemies = fight.combatants.filter(({ side, standing }) => side !== me.side && standing);
  const friends = fight.combatants.filter(({ side, gone }) => side === me.side && !gone);
  const danger = (friend: Combatant): number =>
    Math.min(...enemies.map((enemy) => friend.token.distanceTo(enemy.token)));
  return [...enemies, ...friends]
    .filter(({ actor }) => fight.related(me.actor, actor, relation))
    .map((other) => ({ other, distance: other.side === me.side ? danger(other) : me.token.distanceTo(other.token) }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ other }) => other);
}

/** The input combinations to try: each held item, named choice and yes or no. Group entries keep their defaults. */
function variants(fight: Fight, offer: Offer, given: Given): Given[] {
  let intents: Intent[] = [{ offer, inputs: given }];
  for (const input of offer.action.inputs) {
    const named = input.type.kind === "flag" && !input.default ? [false, true] : input.choices.map(({ key }) => key);
    if (input.gm || (input.of?.kind !== "list" && named.length === 0)) continue;
    intents = intents.flatMap((intent) => {
      const question = actionPrompts(fight, offer, intent.inputs).find((each) => each.input === input);
      const values: readonly Value[] = input.of ? (question?.choices ?? []) : named;
      return question && values.length > 0 ? values.map((value) => answered(intent, question, value)) : [intent];
    });
    intents = intents.slice(0, VARIANTS);
  }
  return intents.map(({ inputs }) => inputs);
}

function anyStep(steps: readonly Step[], test: (step: Step) => boolean): boolean {
  return steps.some((step) => test(step) || branchesOf(step).some((inner) => anyStep(inner, test)));
}
