import { hasDice } from "../../formula/check/walk.ts";
import { renderValue } from "../../formula/explain/render.ts";
import { trace } from "../../formula/explain/trace.ts";
import { frameFor } from "../../formula/formula.ts";
import { add } from "../../formula/run/arithmetic.ts";
import type { Game } from "../../game/model/game.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import { labelFor } from "../../rules/notes/working.ts";
import type { Actor } from "../../rules/state/actor.ts";
import { healthTracks, isHealth, roomIn } from "../../rules/state/health.ts";
import type { Instance } from "../../rules/state/instance.ts";
import { typedGameFormula } from "../../rules/typed-formula.ts";
import type { LoadedActors } from "../state/loaded-actors.ts";

/** What someone typed as an amount, worked out. */
export interface Amount {
  readonly by: number;
  /** Whether dice were rolled for it. If so they are in the log, and the command can no longer be refused. */
  readonly rolled: boolean;
}

/** A formula is rolled for `actor`, or for nobody, and counts as 0 if it comes to less. */
export function readAmount(
  loaded: LoadedActors,
  typed: number | string,
  subtract: boolean,
  actor?: Actor,
): Amount | string {
  const signed = (size: number): number => (subtract ? 0 - size : size);
  if (typeof typed === "number") return { by: signed(typed), rolled: false };
  const formula = typedGameFormula(loaded.game, typed, actor);
  const rolled = hasDice(formula.node);
  if (formula.node.type.kind !== "number") return `“${typed}” is not an amount. Type a number, or dice such as 2d6.`;
  const { value, term: working } = trace(formula.node, frameFor(formula, loaded.context));
  const { text, reading, warnings } = formula;
  if (rolled)
    loaded.transaction.notes.push({ kind: "dice", formula: text, working, reading, warnings, actor: actor?.id });
  else if (Number(value) < 0) return `“${typed}” comes to less than 0.`;
  return { by: signed(Math.max(0, Number(value))), rolled };
}

/** Why a stored number cannot change by so much. Harm and healing go as far as they can, but nobody spends what they lack. */
export function refuseAmount(instance: Instance, field: Field, by: number): string | undefined {
  const { game } = instance.owner;
  const label = labelFor(instance, field);
  const from = Number(instance.base(field.index));
  const to = add(from, by);
  if (isWhole(game, field) && Number.isInteger(from) && !Number.isInteger(to)) {
    return `${label} is a whole number, so it cannot change by ${Math.abs(by)}.`;
  }
  if (field.kind !== "track") {
    if (by < 0 && field.min && to < instance.number(field.min)) return `${label} cannot go that low.`;
    return by > 0 && field.max && to > instance.number(field.max) ? `${label} cannot go that high.` : undefined;
  }
  const isHarm = isHealth(instance, field) || field.bands !== undefined || field.dependents.includes(game.roles.out);
  const [taken, left] = [field.goesUp ? by : -by, roomIn({ instance, field })];
  if (isHarm || add(taken, -left) <= 0) return undefined;
  return `${label}: this takes ${renderValue(taken)}, with ${renderValue(left)} left.`;
}

/** Adds to a stored number. Harm that its track has no room for goes on to the game's next. */
export function applyAmount({ context }: LoadedActors, instance: Instance, field: Field, by: number): void {
  const tracks = healthTracks(instance.owner);
  const first = tracks.findIndex((track) => track.instance === instance && track.field === field);
  let harm = field.goesUp ? by : -by;
  if (first < 0 || harm <= 0) {
    context.change(instance, field, by, instance.owner);
    return;
  }
  for (const track of tracks.slice(first)) {
    if (track !== tracks[first] && !track.instance.applies(track.field)) continue;
    const taken = Math.min(harm, roomIn(track));
    if (taken > 0) context.change(track.instance, track.field, track.field.goesUp ? taken : -taken, instance.owner);
    harm = add(harm, -taken);
  }
}

/** Whether only whole numbers make sense for a field. Money and distances take fractions. */
function isWhole({ roles, vocabulary }: Game, field: Field): boolean {
  const { entityType, kind } = field;
  if (field.whole !== undefined) return field.whole;
  if (kind !== "track")
    return field.award || field === entityType.main || (entityType.carried && field.key === "quantity");
  const isPaid = vocabulary.entityTypes.some(({ costs }) => costs.some((cost) => cost.field === field));
  if (isPaid || field === roles.movement || field.unit !== "") return false;
  return field.max !== undefined || roles.harm.some((track) => track.field === field);
}

/** A refusal for each fraction that a sheet stores where only a whole number makes sense. */
export function fractionsIn(actor: Actor): string[] {
  return actor.everything.flatMap((instance) =>
    instance.entityType.storable.flatMap((field) => {
      const value = instance.overrides?.get(field.index) ?? instance.stored[field.index];
      const isFraction = typeof value === "number" && !Number.isInteger(value) && isWhole(actor.game, field);
      return isFraction ? `${labelFor(instance, field)} is a whole number, so it cannot be ${value}.` : [];
    }),
  );
}
