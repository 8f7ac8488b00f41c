import type { Actor, Offer } from "../../../rules/state/actor.ts";
import { refuseAction } from "../../../rules/steps/action.ts";
import type { Surroundings } from "../../../rules/surroundings.ts";
import type { View } from "../../../table/visibility/view.ts";
import { safely } from "../context/safely.ts";
import { closeUp, planOf } from "./filled-action.ts";

/** The most targets that are tested against the action's requirements. */
const MOST_TRIED = 24;
const NEED = { out: 0, hurt: 1, unhurt: 2 };

/**
 * Whom to preselect, of `targets` in their usual order. `expected` is the one picked on the map, or aimed at last.
 * An action that is not for enemies alone goes to one whom its requirements allow. Where those allow only the hurt,
 * it is taken to be help, and goes to the ally who is worst off.
 */
export function likelyTarget(
  surroundings: Surroundings,
  offer: Offer,
  targets: readonly Actor[],
  { actors }: View,
  expected?: unknown,
): Actor | undefined {
  const { target, requires } = offer.action;
  const needOf = ({ id }: Actor): number => NEED[actors[id]?.condition ?? "unhurt"];
  const isHostile = target?.relation === "enemy";
  const usual = targets.find((other) => other.id === expected && !(isHostile && needOf(other) === NEED.out));
  if (!target || target.default) return usual;
  if (isHostile || requires.length === 0) return usual ?? targets[0];

  const byNeed = targets.toSorted((a, b) => needOf(a) - needOf(b));
  const tried = new Set([...(usual ? [usual] : []), ...byNeed.slice(0, MOST_TRIED)]);
  const verdicts = new Map([...tried].map((other) => [other, allows(surroundings, offer, other)]));
  const having = (verdict: boolean | undefined): Actor[] =>
    targets.filter((other) => tried.has(other) && verdicts.get(other) === verdict);
  const open = [having(true), having(undefined)].find((some) => some.length > 0) ?? targets;
  if (usual && open.includes(usual)) return usual;
  if (having(true).some((other) => needOf(other) === NEED.unhurt)) return open[0];
  const isStranger = (other: Actor): number => Number(!surroundings.related(offer.source.owner, other, "ally"));
  const isUnhurt = (other: Actor): number => Number(needOf(other) === NEED.unhurt);
  return open.toSorted(
    (a, b) => isUnhurt(a) - isUnhurt(b) || isStranger(a) - isStranger(b) || needOf(a) - needOf(b),
  )[0];
}

/** Whether the rules would allow it from close by. `undefined` when that rests on a secret number. */
function allows(surroundings: Surroundings, offer: Offer, { id }: Actor): boolean | undefined {
  const close = closeUp(surroundings);
  const { intent } = planOf(close, offer, { [offer.action.target?.key ?? ""]: id });
  return safely(() => refuseAction(close, intent) === undefined);
}
