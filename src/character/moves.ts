// The single steps by which a random character is mended, and spends what no purchase takes.
import type { Value } from "../formula/value.ts";
import type { Field } from "../game/field.ts";
import type { Thing } from "../rules/thing.ts";
import { ownFields } from "./choices.ts";
import { buyGear, heldNamed, holdingFields, returnGear, wareNamed } from "./gear.ts";
import type { Ledger } from "./ledger.ts";

/** Makes one change and gives the way to undo it, or gives nothing if it cannot be made. */
export type Move = () => (() => void) | undefined;

/** What a player could do to the fields that `wanted` picks out, in one list for each field. */
export function fieldMoves({ actor }: Ledger, wanted: (field: Field) => boolean): Move[][] {
  const byField = new Map<Field, Move[]>();
  for (const field of holdingFields(actor).filter(wanted)) {
    const names = (field.of?.entries ?? []).map(({ key }) => key);
    byField.set(
      field,
      names.map((name) => () => take(actor, field, name)),
    );
  }
  for (const thing of actor.everything.filter(({ shape, entry }) => shape.kind !== "list" && !entry?.hidden)) {
    for (const field of [...ownFields(thing), ...typedScore(thing)].filter(wanted)) {
      const moves = byField.get(field) ?? [];
      moves.push(...movesOf(thing, field));
      byField.set(field, moves);
    }
  }
  return [...byField.values()].filter((moves) => moves.length > 0);
}

/** The purchases that set any of those fields. */
export function purchaseMoves(ledger: Ledger, wanted: (field: Field) => boolean, things: readonly Thing[]): Move[] {
  const purchases = ledger.actor.game.purchases.filter(({ sets }) => sets.some(({ field }) => wanted(field)));
  return purchases.flatMap((purchase) =>
    things
      .filter(({ shape }) => shape === purchase.for)
      .map((thing) => () => (ledger.buy(purchase, thing) === undefined ? () => ledger.takeBack(thing) : undefined)),
  );
}

function take(owner: Ledger["actor"], field: Field, name: string): ReturnType<Move> {
  const isFull = field.type.kind === "list" ? heldNamed(owner, field, name).length > 0 : owner.get(field) !== null;
  const ware = isFull ? undefined : wareNamed(owner, field, name);
  return ware && buyGear(field, ware) === undefined ? () => returnGear(field, ware) : undefined;
}

/** A group's main number, unless it is rolled. */
function typedScore({ shape, owner }: Thing): Field[] {
  const method = owner.game.methods.find((each) => each.for === shape);
  return method && !method.roll && shape.main ? [shape.main] : [];
}

function movesOf(thing: Thing, field: Field): Move[] {
  const setting =
    (next: () => Value | undefined): Move =>
    () => {
      const [before, value] = [thing.stored[field.index], thing.applies(field) ? next() : undefined];
      if (value === undefined || value === thing.base(field.index)) return undefined;
      thing.set(field, value);
      return () => thing.set(field, before);
    };
  const { kind } = field.type;
  if (kind === "number") return [setting(() => raised(thing, field))];
  if (kind === "flag") return [setting(() => true)];
  if (!field.of) return field.choices.map(({ key }) => setting(() => key));
  return thing.owner.all(field.of).map((entry) =>
    setting(() => {
      if (kind !== "list") return entry;
      return thing.things(field).includes(entry) ? undefined : [...thing.things(field), entry];
    }),
  );
}

function raised(thing: Thing, field: Field): number | undefined {
  const value = (thing.base(field.index) as number) + 1;
  const byMethod = thing.owner.game.methods.find((method) => method.for.main === field)?.max ?? Infinity;
  return value <= Math.min(byMethod, field.max ? thing.number(field.max) : Infinity) ? value : undefined;
}
