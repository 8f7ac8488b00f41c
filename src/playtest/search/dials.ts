// The ways in which new legal characters differ, each as a dial that can be turned on one actor.

import { ownFields } from "../../character/choices.ts";
import { holdingFields, wares } from "../../character/gear.ts";
import { boughtFields, restore, stateOf } from "../../character/points/purchase.ts";
import type { Value } from "../../formula/value.ts";
import type { DataMap } from "../../game/document/data.ts";
import type { Method } from "../../game/model/building.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import { chances } from "../../odds/chances.ts";
import type { Actor } from "../../rules/state/actor.ts";
import type { Instance } from "../../rules/state/instance.ts";
import { loadActor } from "../../rules/state/load.ts";
import type { Audit } from "../audit.ts";
import { LegalValues } from "./legal-values.ts";
import { wholeNumbers } from "./possible.ts";
import { SearchLimit } from "./search-limit.ts";

/** How many characters show how points get spent. At least half of them are random. */
const SAMPLES = 8;

export interface Dial {
  readonly instance: Instance;
  readonly fields: readonly Field[];
  /** From low to high, where that means anything. */
  readonly stops: readonly DialStop[];
  /** Where the stops' shares come from. A number that nothing bounds is `open`, and its stops are only guesses. */
  readonly source: "rolled" | "legal" | "sampled" | "open";
}

export interface DialStop {
  /** For each of the dial's fields. */
  readonly values: readonly (Value | undefined)[];
  readonly share: number;
}

export function turn({ instance, fields }: Dial, { values }: DialStop): void {
  restore(
    instance,
    fields.map((field, index) => [field, values[index]]),
  );
}

/** `level` runs from 0, for its first stop, to 1. */
export function turnToLevel(dial: Dial, level: number): void {
  turn(dial, dial.stops[Math.round(level * (dial.stops.length - 1))] as DialStop);
}

/** The characters behind a `sampled` dial. */
export function sampleOf(audit: Audit): DataMap[] {
  const ready = audit.game.characters.slice(0, SAMPLES / 2).map(({ data }) => data);
  return [...audit.characters(SAMPLES - ready.length), ...ready];
}

/** The dials of a blank `actor`. */
export function dialsOf(audit: Audit, actor: Actor): Dial[] {
  const { game } = audit;
  const legal = new LegalValues(audit, new SearchLimit(Infinity));
  const sample = game.purchases.length > 0 ? sampleOf(audit).map((data) => loadActor(game, "", data)) : [];
  const known = new Map<Field, Omit<Dial, "instance">[]>();
  const things = actor.everything.filter(({ entityType }) => entityType.kind !== "list");
  return things.flatMap((instance) => {
    const { entityType } = instance;
    const method = game.methods.find((each) => each.for === entityType);
    const bought = boughtFields(game, entityType).filter((field) => !field.of);
    const chosen = [...(method && entityType.main ? [entityType.main] : []), ...ownFields(instance)];
    const dials = chosen
      .filter((field) => !bought.includes(field) && !field.sheet)
      .flatMap((field) => {
        if (!known.has(field))
          known.set(field, ownDial(audit, legal, field, field === entityType.main ? method : undefined));
        return known.get(field) ?? [];
      });
    const held = instance === actor ? holdingFields(actor).flatMap((field) => heldDial(actor, field)) : [];
    return [...dials, ...held, ...boughtDial(instance, bought, sample)].map((dial) => ({ ...dial, instance }));
  });
}

function evenly(
  field: Field,
  values: readonly (Value | undefined)[],
  source: Dial["source"],
): Omit<Dial, "instance">[] {
  const stops = values.map((value) => ({ values: [value], share: 1 / values.length }));
  return stops.length > 0 ? [{ fields: [field], stops, source }] : [];
}

function ownDial(audit: Audit, legal: LegalValues, field: Field, method: Method | undefined): Omit<Dial, "instance">[] {
  if (method?.roll) {
    const { totals, chances: shares } = chances(method.roll.node, loadActor(audit.game, "", {}).newFrame()).total;
    return [
      {
        fields: [field],
        source: "rolled",
        stops: totals.map((total, index) => ({ values: [total], share: shares[index] ?? 0 })),
      },
    ];
  }
  if (method?.array)
    return evenly(
      field,
      method.array.toSorted((a, b) => a - b),
      "legal",
    );
  if (field.type.kind !== "number") {
    const isAsked = field.when === undefined && field.choices.length > 0;
    return evenly(field, isAsked ? field.choices.map(({ key }) => key) : [], "legal");
  }
  const allowed = legal.allowed(field);
  const { values } = wholeNumbers(
    Math.max(allowed.low, method?.min ?? -Infinity),
    Math.min(allowed.high, method?.max ?? Infinity),
  );
  if (values) return evenly(field, values, "legal");
  const stated = audit.stock.flatMap((it) =>
    it.entityType === field.entityType && !it.owner.isCreature ? it.number(field) : [],
  );
  if (stated.length > 0)
    return evenly(
      field,
      [...new Set(stated)].sort((a, b) => a - b),
      "legal",
    );
  return field.formula ? [] : evenly(field, [0, 10], "open");
}

/** The one class, or other thing, that a character picks from a list. */
function heldDial(actor: Actor, field: Field): Omit<Dial, "instance">[] {
  return field.type.kind === "list" ? [] : evenly(field, wares(actor, field), "legal");
}

function boughtDial(instance: Instance, fields: readonly Field[], sample: readonly Actor[]): Omit<Dial, "instance">[] {
  const twins = sample.flatMap((other) => other.everything.find(({ path }) => path === instance.path) ?? []);
  if (fields.length === 0 || twins.length === 0) return [];
  const states = new Map<string, DialStop>();
  for (const twin of twins) {
    const key = stateOf(twin, fields);
    states.set(key, {
      values: fields.map(({ index }) => twin.base(index)),
      share: (states.get(key)?.share ?? 0) + 1 / twins.length,
    });
  }
  const height = ({ values }: DialStop): number => values.reduce((sum: number, value) => sum + (Number(value) || 0), 0);
  return [{ fields, source: "sampled", stops: [...states.values()].sort((a, b) => height(a) - height(b)) }];
}
