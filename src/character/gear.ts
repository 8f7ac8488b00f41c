import { add } from "../formula/arithmetic.ts";
import type { Field } from "../game/field.ts";
import { LIMITS } from "../game/limits.ts";
import type { Entry } from "../game/shape.ts";
import type { Actor } from "../rules/actor.ts";
import { refuseCosts } from "../rules/costs.ts";
import { loadHeld } from "../rules/load.ts";
import type { Thing } from "../rules/thing.ts";

/** The character's fields that hold things from one of the game's lists, whether one or many. */
export function holdingFields(actor: Actor): Field[] {
  return actor.shape.fields.filter((field) => field.holds && !field.hidden && !field.fixed && actor.applies(field));
}

/** Each thing for sale as the character would hold it, though it does not yet. */
export function wares(actor: Actor, field: Field): Thing[] {
  const entries: readonly Entry[] = field.of?.entries ?? [];
  const id = field.type.kind === "list" ? freeId(actor.things(field)) : "";
  return entries.filter(({ hidden }) => !hidden).map(({ key }) => loadHeld(actor, field, id, { name: key }));
}

/** One of those, by its name. */
export function wareNamed(actor: Actor, field: Field, name: string): Thing | undefined {
  const entry = field.of?.entry(name);
  const id = field.type.kind === "list" ? freeId(actor.things(field)) : "";
  return entry && !entry.hidden ? loadHeld(actor, field, id, { name: entry.key }) : undefined;
}

/** What one of a thing takes from each track. */
export function priceOf(thing: Thing): { readonly payer: Thing; readonly track: Field; readonly amount: number }[] {
  const frame = thing.newFrame();
  return thing.shape.costs.flatMap(({ of, field, amount }) => {
    const payer = of.run(frame) as Thing | null;
    return payer ? { payer, track: field, amount: amount.run(frame) } : [];
  });
}

export function refuseGear(thing: Thing): string | undefined {
  if (thing.owner.everything.length >= LIMITS.held) return `A character is limited to ${LIMITS.held} things.`;
  return refuseCosts(thing.shape.costs, thing.newFrame());
}

/** What the character holds by a name, leaving out what came with something else. */
export function heldNamed(actor: Actor, field: Field, name: string): Thing[] {
  return actor.things(field).filter((thing) => thing.name === name && !thing.innate);
}

/** Whether a thing is just as its list has it, so that another from the list can join its stack. */
export function isAsListed(thing: Thing): boolean {
  const { shape, entry, stored, extra } = thing;
  const own = shape.fields.filter(({ index }) => index !== shape.name.index && stored[index] !== undefined);
  const counts = (field: Field): boolean => field === quantityOf(thing) || (shape.carried && field.key === "equipped");
  return entry !== undefined && Object.keys(extra).length === 0 && own.every((field) => field.holds || counts(field));
}

/** Pays for a ware and adds it, or changes nothing and gives the refusal. It replaces what a field for one holds. */
export function buyGear(field: Field, ware: Thing): string | undefined {
  const { owner } = ware;
  const [many, held] = [field.type.kind === "list", owner.things(field)];
  const replaced = many ? [] : held.filter(({ innate }) => !innate);
  for (const thing of replaced) charge(thing, -1);
  const refusal = refuseGear(ware);
  for (const thing of refusal === undefined ? [ware] : replaced) charge(thing, 1);
  if (refusal !== undefined) return refusal;
  const like = heldNamed(owner, field, ware.name).find(isAsListed);
  const quantity = quantityOf(ware);
  if (many && like && quantity) like.set(quantity, like.number(quantity) + 1);
  else owner.set(field, many ? [...held, ware] : ware);
  return undefined;
}

/** Gives one back for what it cost. */
export function returnGear(field: Field, thing: Thing): void {
  const { owner } = thing;
  const quantity = quantityOf(thing);
  charge(thing, quantity ? -Math.min(1, thing.number(quantity)) : -1);
  if (quantity && thing.number(quantity) > 1) thing.set(quantity, thing.number(quantity) - 1);
  else owner.set(field, field.type.kind === "list" ? owner.things(field).filter((each) => each !== thing) : undefined);
}

export function quantityOf({ shape }: Thing): Field | undefined {
  return shape.carried ? shape.member("quantity") : undefined;
}

function charge(thing: Thing, times: number): void {
  for (const { payer, track, amount } of priceOf(thing)) {
    payer.set(track, add(payer.base(track.index) as number, times * (track.goesUp ? amount : -amount)));
  }
}

function freeId(held: readonly Thing[]): string {
  return String(held.reduce((most, { id }) => Math.max(most, Number(id) || 0), 0) + 1);
}
