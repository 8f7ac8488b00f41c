import { Frame } from "../../formula/run/frame.ts";
import type { Value } from "../../formula/value.ts";
import type { Action } from "../../game/model/play/action.ts";
import { fillInputs } from "../../rules/checks/inputs.ts";
import { newLocals } from "../../rules/locals.ts";
import type { Actor, Offer } from "../../rules/state/actor.ts";
import { type Instance, NO_DICE } from "../../rules/state/instance.ts";
import { actionPrompts, type Intent, refuseAction } from "../../rules/steps/action.ts";
import type { Surroundings } from "../../rules/surroundings.ts";

/** One of the game's plain attacks with one weapon. It is made once, and aimed anew each turn. */
export class Attack implements Intent {
  readonly inputs: (Value | undefined)[];
  /** The actions that make its weapon usable again. */
  readonly readying: readonly Intent[];
  private readonly slot: number;
  private readonly frame: Frame;

  constructor(
    readonly offer: Offer,
    readonly weapon: Instance | undefined,
    surroundings: Surroundings,
  ) {
    const { action, source } = offer;
    this.inputs = holding(action, weapon);
    this.slot = action.target ? action.inputs.indexOf(action.target) : -1;
    this.readying = offersOf(source.owner, source.owner.game.roles.ready).map((ready) => ({
      offer: ready,
      inputs: holding(ready.action, weapon),
    }));
    this.frame = new Frame(NO_DICE, source.owner, newLocals(action.routine, source));
    fillInputs(action.inputs, this.inputs, source.owner, this.frame, surroundings, true);
  }

  /** Gives how far it reaches against that target. */
  aim(target: Actor): number {
    const { range, target: input } = this.offer.action;
    if (input === undefined) return Infinity;
    this.inputs[this.slot] = target;
    this.frame.locals[input.index] = target;
    return range === undefined ? Infinity : range.read(this.frame);
  }
}

/** In the order in which the weapons are listed, with those that nobody chose to carry last. */
export function attacksOf(actor: Actor, surroundings: Surroundings): Attack[] {
  const attacks = offersOf(actor, actor.game.roles.attacks).flatMap((offer) => {
    const question = actionPrompts(surroundings, offer, []).find(({ input }) => input.of?.kind === "list");
    const weapons = question ? [...question.choices, ...(question.input.optional ? [undefined] : [])] : [undefined];
    return weapons.map((weapon) => new Attack(offer, weapon, surroundings));
  });
  const rank = ({ weapon }: Attack): number =>
    weapon ? actor.everything.indexOf(weapon) + (weapon.innate ? actor.everything.length : 0) : Number.MAX_SAFE_INTEGER;
  return attacks.sort((a, b) => rank(a) - rank(b));
}

/** Whether nothing but distance could stand in the way of an action. */
export function usable(surroundings: Surroundings, intent: Intent): boolean {
  const together: Surroundings = {
    fighting: surroundings.fighting,
    actors: () => surroundings.actors(),
    related: (actor, other, relation) => surroundings.related(actor, other, relation),
    distance: () => 0,
  };
  return refuseAction(together, intent) === undefined;
}

export function offersOf(actor: Actor, actions: readonly (Action | undefined)[]): Offer[] {
  return actions.flatMap((action) => actor.offers.find((offer) => offer.action === action) ?? []);
}

function holding({ inputs }: Action, weapon: Instance | undefined): (Value | undefined)[] {
  const slot = inputs.findIndex(({ of }) => of?.kind === "list" && of === weapon?.entityType);
  return inputs.map((_, index) => (index === slot ? weapon : undefined));
}
