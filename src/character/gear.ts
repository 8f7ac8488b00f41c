import { add } from "../formula/run/arithmetic.ts";
import { LIMITS } from "../game/limits.ts";
import type { Entry } from "../game/model/sheet/entity-type.ts";
import type { Field } from "../game/model/sheet/field.ts";
import type { Actor } from "../rules/state/actor.ts";
import type { Instance } from "../rules/state/instance.ts";
import { loadHeld } from "../rules/state/load.ts";
import { refuseCosts } from "../rules/steps/costs.ts";

/** The character's fields that hold things from one of the game's lists, whether one or many. */
export function holdingFields(actor: Actor): Field[] {
  return actor.entityType.fields.filter(
    (field) => field.holds && !field.hidden && !field.fixed && actor.applies(field),
  );
}

/** An instance of each entry for sale, loaded for this character but not added to its sheet. */
export function wares(actor: Actor, field: Field): Instance[] {
  const entries: readonly Entry[] = field.of?.entries ?? [];
  const id = field.type.kind === "list" ? freeId(actor.things(field)) : "";
  return entries.filter(({ hidden }) => !hidden).map(({ key }) => loadHeld(actor, field, id, { name: key }));
}

/** The instance for sale that has this name. */
export function wareNamed(actor: Actor, field: Field, name: string): Instance | undefined {
  const entry = field.of?.entry(name);
  const id = field.type.kind === "list" ? freeId(actor.things(field)) : "";
  return entry && !entry.hidden ? loadHeld(actor, field, id, { name: entry.key }) : undefined;
}

/** What one of a thing takes from each track. */
export function priceOf(
  instance: Instance,
): { readonly payer: Instance; readonly track: Field; readonly amount: number }[] {
  const frame = instance.newFrame();
  return instance.entityType.costs.flatMap(({ of, field, amount }) => {
    const payer = of.run(frame) as Instance | null;
    return payer ? { payer, track: field, amount: amount.run(frame) } : [];
  });
}

export function refuseGear(instance: Instance): string | undefined {
  if (instance.owner.everything.length >= LIMITS.held) return `A character is limited to ${LIMITS.held} things.`;
  return refuseCosts(instance.entityType.costs, instance.newFrame());
}

/** What the character holds by a name, leaving out what came with something else. */
export function heldNamed(actor: Actor, field: Field, name: string): Instance[] {
  return actor.things(field).filter((instance) => instance.name === name && !instance.innate);
}

/** Whether a thing is just as its list has it, so that another from the list can join its stack. */
export function isAsListed(instance: Instance): boolean {
  const { entityType, entry, stored, extra } = instance;
  const own = entityType.fields.filter(({ index }) => index !== entityType.name.index && stored[index] !== undefined);
  const counts = (field: Field): boolean =>
    field === quantityOf(instance) || (entityType.carried && field.key === "equipped");
  return entry !== undefined && Object.keys(extra).length === 0 && own.every((field) => field.holds || counts(field));
}

/** Pays for an item and adds it, or changes nothing and returns the refusal. A single-item field's item is replaced. */
export function buyGear(field: Field, ware: Instance): string | undefined {
  const { owner } = ware;
  const [many, held] = [field.type.kind === "list", owner.things(field)];
  const replaced = many ? [] : held.filter(({ innate }) => !innate);
  for (const instance of replaced) charge(instance, -1);
  const refusal = refuseGear(ware);
  for (const instance of refusal === undefined ? [ware] : replaced) charge(instance, 1);
  if (refusal !== undefined) return refusal;
  const like = heldNamed(owner, field, ware.name).find(isAsListed);
  const quantity = quantityOf(ware);
  if (many && like && quantity) like.set(quantity, like.number(quantity) + 1);
  else owner.set(field, many ? [...held, ware] : ware);
  return undefined;
}

/** Gives one back for what it cost. */
export function returnGear(field: Field, instance: Instance): void {
  const { owner } = instance;
  const quantity = quantityOf(instance);
  charge(instance, quantity ? -Math.min(1, instance.number(quantity)) : -1);
  if (quantity && instance.number(quantity) > 1) instance.set(quantity, instance.number(quantity) - 1);
  else
    owner.set(field, field.type.kind === "list" ? owner.things(field).filter((each) => each !== instance) : undefined);
}

export function quantityOf({ entityType }: Instance): Field | undefined {
  return entityType.carried ? entityType.member("quantity") : undefined;
}

function charge(instance: Instance, times: number): void {
  for (const { payer, track, amount } of priceOf(instance)) {
    payer.set(track, add(payer.base(track.index) as number, times * (track.goesUp ? amount : -amount)));
  }
}

function freeId(held: readonly Instance[]): string {
  return String(held.reduce((most, { id }) => Math.max(most, Number(id) || 0), 0) + 1);
}
