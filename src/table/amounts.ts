import { add } from "../formula/arithmetic.ts";
import { frameFor } from "../formula/formula.ts";
import { renderValue } from "../formula/render.ts";
import { trace } from "../formula/trace.ts";
import { hasDice } from "../formula/walk.ts";
import type { Field } from "../game/field.ts";
import type { Game } from "../game/game.ts";
import type { Actor } from "../rules/actor.ts";
import { healthTracks, isHealth, roomIn } from "../rules/health.ts";
import type { Thing } from "../rules/thing.ts";
import { typedGameFormula } from "../rules/typed-formula.ts";
import { labelFor } from "../rules/working.ts";
import type { Stage } from "./stage.ts";

/** What someone typed as an amount, worked out. */
export interface Amount {
  readonly by: number;
  /** Its dice are in the log, so the command can no longer be refused. */
  readonly rolled: boolean;
}

/** A formula is rolled for `actor`, or for nobody, and counts as 0 if it comes to less. */
export function readAmount(stage: Stage, typed: number | string, subtract: boolean, actor?: Actor): Amount | string {
  const signed = (size: number): number => (subtract ? 0 - size : size);
  if (typeof typed === "number") return { by: signed(typed), rolled: false };
  const formula = typedGameFormula(stage.game, typed, actor);
  const rolled = hasDice(formula.node);
  if (formula.node.type.kind !== "number") return `“${typed}” is not an amount. Type a number, or dice such as 2d6.`;
  const { value, term: working } = trace(formula.node, frameFor(formula, stage.scene));
  const { text, reading, warnings } = formula;
  if (rolled) stage.draft.notes.push({ kind: "dice", formula: text, working, reading, warnings, actor: actor?.id });
  else if (Number(value) < 0) return `“${typed}” comes to less than 0.`;
  return { by: signed(Math.max(0, Number(value))), rolled };
}

/** Why a stored number cannot change by so much. Harm and healing go as far as they can, but nobody spends what they lack. */
export function refuseAmount(thing: Thing, field: Field, by: number): string | undefined {
  const { game } = thing.owner;
  const label = labelFor(thing, field);
  const from = Number(thing.base(field.index));
  const to = add(from, by);
  if (isWhole(game, field) && Number.isInteger(from) && !Number.isInteger(to)) {
    return `${label} is a whole number, so it cannot change by ${Math.abs(by)}.`;
  }
  if (field.kind !== "track") {
    if (by < 0 && field.min && to < thing.number(field.min)) return `${label} cannot go that low.`;
    return by > 0 && field.max && to > thing.number(field.max) ? `${label} cannot go that high.` : undefined;
  }
  const isHarm = isHealth(thing, field) || field.bands !== undefined || field.dependents.includes(game.roles.out);
  const [taken, left] = [field.goesUp ? by : -by, roomIn({ thing, field })];
  if (isHarm || add(taken, -left) <= 0) return undefined;
  return `${label}: this takes ${renderValue(taken)}, with ${renderValue(left)} left.`;
}

/** Adds to a stored number. Harm that its track has no room for goes on to the game's next. */
export function applyAmount({ scene }: Stage, thing: Thing, field: Field, by: number): void {
  const tracks = healthTracks(thing.owner);
  const first = tracks.findIndex((track) => track.thing === thing && track.field === field);
  let harm = field.goesUp ? by : -by;
  if (first < 0 || harm <= 0) {
    scene.change(thing, field, by, thing.owner);
    return;
  }
  for (const track of tracks.slice(first)) {
    if (track !== tracks[first] && !track.thing.applies(track.field)) continue;
    const taken = Math.min(harm, roomIn(track));
    if (taken > 0) scene.change(track.thing, track.field, track.field.goesUp ? taken : -taken, thing.owner);
    harm = add(harm, -taken);
  }
}

/** Whether only whole numbers make sense for a field. Money and distances take fractions. */
function isWhole({ roles, vocabulary }: Game, field: Field): boolean {
  const { shape, kind } = field;
  if (field.whole !== undefined) return field.whole;
  if (kind !== "track") return field.award || field === shape.main || (shape.carried && field.key === "quantity");
  const isPaid = vocabulary.shapes.some(({ costs }) => costs.some((cost) => cost.field === field));
  if (isPaid || field === roles.movement || field.unit !== "") return false;
  return field.max !== undefined || roles.harm.some((track) => track.field === field);
}

/** A refusal for each fraction that a sheet stores where only a whole number makes sense. */
export function fractionsIn(actor: Actor): string[] {
  return actor.everything.flatMap((thing) =>
    thing.shape.storable.flatMap((field) => {
      const value = thing.overrides?.get(field.index) ?? thing.stored[field.index];
      const isFraction = typeof value === "number" && !Number.isInteger(value) && isWhole(actor.game, field);
      return isFraction ? `${labelFor(thing, field)} is a whole number, so it cannot be ${value}.` : [];
    }),
  );
}
