import type { Value } from "../../formula/value.ts";
import type { Game } from "../../game/model/game.ts";
import type { Action } from "../../game/model/play/action.ts";
import type { Input } from "../../game/model/play/input.ts";
import type { Step } from "../../game/model/play/step.ts";
import { allSteps } from "../../game/model/play/step.ts";
import type { Relation } from "../../game/model/sheet/relation.ts";
import type { Answer, Answers, Deed, Engine, Fighter } from "../engine/engine.ts";

/** Targets tried for an action that harms or heals. */
const TARGETS = 4;
/** Ways tried of filling in one action's other inputs. */
const VARIANTS = 8;

/** A legal action, after whatever move it needs. */
export interface TurnPlan {
  readonly deed: Deed;
  readonly given: Answers;
  readonly target: Fighter | undefined;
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
export function plansOf(engine: Engine, me: Fighter, stride: number): Plans {
  const plans: { direct: TurnPlan[]; setups: TurnPlan[] } = { direct: [], setups: [] };
  const ranked = byNearness(engine, me);
  for (const deed of me.deeds()) {
    const use = useOf(deed.action, engine.fight.game);
    if (!use) continue;
    const relation = deed.action.target?.relation;
    let left = use === "direct" ? TARGETS : 1;
    for (const target of relation ? ranked : [undefined]) {
      if (target && relation && !isRelated(me, target, relation)) continue;
      if (addPlans(plans[use], { engine, me, stride }, deed, target) && --left === 0) break;
    }
  }
  return plans;
}

/** The same plan with each answer to an input that may be left empty, such as where to aim. */
export function refinements(plan: TurnPlan): TurnPlan[] {
  const plans: TurnPlan[] = [];
  for (const [at, input] of plan.deed.action.inputs.entries()) {
    if (!input.optional || input.of?.kind !== "group" || input.gm) continue;
    for (const choice of plan.deed.prompt(plan.given, input)?.choices.slice(0, VARIANTS) ?? [])
      plans.push(answered(plan, at, choice));
  }
  return plans;
}

export function answered({ deed, given, target, within }: TurnPlan, at: number, answer: Answer): TurnPlan {
  return { deed, given: changed(given, at, answer), target, within };
}

function changed(given: Answers, at: number, answer: Answer): Answers {
  const copy = given.slice();
  copy[at] = answer;
  return copy;
}

const uses = new WeakMap<Action, keyof Plans | undefined>();

/** An action that moves, readies a weapon or changes nothing has no use here. */
function useOf(action: Action, { roles }: Game): keyof Plans | undefined {
  if (uses.has(action)) return uses.get(action);
  const steps = allSteps(action.routine.steps);
  const harms = (step: Step): boolean =>
    step.kind === "raise" || ("spot" in step && roles.harm.some(({ field }) => field === step.spot.field));
  const lasts = (step: Step): boolean => "spot" in step || "effect" in step || "into" in step;
  const use = roles.attacks.includes(action) || steps.some(harms) ? "direct" : steps.some(lasts) ? "setups" : undefined;
  uses.set(action, action === roles.dash || roles.ready.includes(action) ? undefined : use);
  return uses.get(action);
}

interface Planner {
  readonly engine: Engine;
  readonly me: Fighter;
  readonly stride: number;
}

/** Gives whether there was any. */
function addPlans(
  plans: TurnPlan[],
  { engine, me, stride }: Planner,
  deed: Deed,
  target: Fighter | undefined,
): boolean {
  const { action } = deed;
  const before = plans.length;
  const distance = target ? me.token.distanceTo(target.token) : 0;
  const aimed = action.inputs.map((input) => (input === action.target ? target?.answer : undefined));
  for (const given of variants(me, deed, aimed)) {
    if (!deed.isUsable(given)) continue;
    const within = Math.min(distance, deed.range(given));
    if (distance - within > stride) continue;
    plans.push({ deed, given, target, within });
    if (!target || action.distance === undefined) continue;
    const nearer = closing(distance, stride, engine.fight.game.roles.speed ? target.stride : stride);
    if (nearer < within) plans.push({ deed, given, target, within: nearer });
  }
  return plans.length > before;
}

/** The distance to close to: adjacent if one move gets there, or else beyond the target's own move if possible. */
function closing(distance: number, stride: number, theirStride: number): number {
  const theirReach = 1 + theirStride;
  return distance - stride <= 1 ? 1 : Math.max(distance - stride, distance > theirReach ? theirReach + 1 : 1);
}

/** Enemies who are nearest come first, and so do friends who are nearest to an enemy. */
function byNearness({ fighters }: Engine, me: Fighter): Fighter[] {
  const enemies = fighters.filter((other) => other.team !== me.team && other.standing);
  const ranked: Fighter[] = [];
  const distances: number[] = [];
  const place = (other: Fighter, distance: number): void => {
    let at = ranked.length;
    for (; at > 0 && (distances[at - 1] as number) > distance; at--) {
      ranked[at] = ranked[at - 1] as Fighter;
      distances[at] = distances[at - 1] as number;
    }
    ranked[at] = other;
    distances[at] = distance;
  };
  for (const enemy of enemies) place(enemy, me.token.distanceTo(enemy.token));
  for (const friend of fighters) {
    if (friend.team !== me.team || friend.gone) continue;
    place(
      friend,
      enemies.reduce((least, enemy) => Math.min(least, friend.token.distanceTo(enemy.token)), Infinity),
    );
  }
  return ranked;
}

function isRelated(me: Fighter, other: Fighter, relation: Relation): boolean {
  if (relation === "combatant" || relation === "other") return relation === "combatant" || other !== me;
  return (other.team === me.team) === (relation === "ally");
}

/** The input combinations to try: each held item, named choice and yes or no. Group entries keep their defaults. */
function variants(me: Fighter, deed: Deed, aimed: Answers): Answers[] {
  const { inputs } = deed.action;
  let all = [aimed];
  for (let at = 0; at < inputs.length; at++) {
    const input = inputs[at] as Input;
    const isFlag = input.type.kind === "flag" && !input.default;
    if (input.gm || (input.of?.kind !== "list" && !isFlag && input.choices.length === 0)) continue;
    const more: Answers[] = [];
    for (const given of all) {
      const prompt = deed.prompt(given, input);
      const named: readonly Value[] = input.of ? [] : isFlag ? [false, true] : input.choices.map(({ key }) => key);
      const answers = !prompt ? [] : input.of ? prompt.choices : named.map((value) => me.answerOf(value));
      if (answers.length === 0) more.push(given);
      for (const answer of answers) more.push(changed(given, at, answer));
    }
    all = more.length > VARIANTS ? more.slice(0, VARIANTS) : more;
  }
  return all;
}
