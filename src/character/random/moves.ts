// The single steps by which a random character is mended, and spends what no purchase takes.

import type { Value } from "../../formula/value.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import type { Instance } from "../../rules/state/instance.ts";
import { ownFields } from "../choices.ts";
import { buyGear, heldNamed, holdingFields, returnGear, wareNamed } from "../gear.ts";
import { givesScores } from "../methods.ts";
import type { Ledger } from "../points/ledger.ts";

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
  for (const instance of actor.everything.filter(
    ({ entityType, entry }) => entityType.kind !== "list" && !entry?.hidden,
  )) {
    for (const field of [...ownFields(instance), ...typedScore(instance)].filter(wanted)) {
      const moves = byField.get(field) ?? [];
      moves.push(...movesOf(instance, field));
      byField.set(field, moves);
    }
  }
  return [...byField.values()].filter((moves) => moves.length > 0);
}

/** The purchases that set any of those fields. */
export function purchaseMoves(ledger: Ledger, wanted: (field: Field) => boolean, things: readonly Instance[]): Move[] {
  const purchases = ledger.actor.game.purchases.filter(({ sets }) => sets.some(({ field }) => wanted(field)));
  return purchases.flatMap((purchase) =>
    things
      .filter(({ entityType }) => entityType === purchase.for)
      .map(
        (instance) => () =>
          ledger.buy(purchase, instance) === undefined ? () => ledger.takeBack(instance) : undefined,
      ),
  );
}

function take(owner: Ledger["actor"], field: Field, name: string): ReturnType<Move> {
  const isFull = field.type.kind === "list" ? heldNamed(owner, field, name).length > 0 : owner.get(field) !== null;
  const ware = isFull ? undefined : wareNamed(owner, field, name);
  return ware && buyGear(field, ware) === undefined ? () => returnGear(field, ware) : undefined;
}

/** A group's main number, unless it is rolled. */
function typedScore({ entityType, owner }: Instance): Field[] {
  const method = owner.game.methods.find((each) => each.for === entityType);
  return method && !givesScores(method) && entityType.main ? [entityType.main] : [];
}

function movesOf(instance: Instance, field: Field): Move[] {
  const setting =
    (next: () => Value | undefined): Move =>
    () => {
      const [before, value] = [instance.stored[field.index], instance.applies(field) ? next() : undefined];
      if (value === undefined || value === instance.base(field.index)) return undefined;
      instance.set(field, value);
      return () => instance.set(field, before);
    };
  const { kind } = field.type;
  if (kind === "number") return [setting(() => raised(instance, field))];
  if (kind === "flag") return [setting(() => true)];
  if (!field.of) return field.choices.map(({ key }) => setting(() => key));
  return instance.owner.all(field.of).map((entry) =>
    setting(() => {
      if (kind !== "list") return entry;
      return instance.things(field).includes(entry) ? undefined : [...instance.things(field), entry];
    }),
  );
}

function raised(instance: Instance, field: Field): number | undefined {
  const value = (instance.base(field.index) as number) + 1;
  const byMethod = instance.owner.game.methods.find((method) => method.for.main === field)?.max ?? Infinity;
  return value <= Math.min(byMethod, field.max ? instance.number(field.max) : Infinity) ? value : undefined;
}
