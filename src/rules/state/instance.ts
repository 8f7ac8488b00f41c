import type { Term } from "../../formula/explain/term.ts";
import { add } from "../../formula/run/arithmetic.ts";
import { Frame, type Tray } from "../../formula/run/frame.ts";
import type { Subject, Unrolled, Value } from "../../formula/value.ts";
import type { DataMap } from "../../game/document/data.ts";
import { LIMITS } from "../../game/limits.ts";
import type { GameFormula } from "../../game/model/formula.ts";
import type { EntityType, Entry, Traits } from "../../game/model/sheet/entity-type.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import { RuleError, Unknown } from "../errors.ts";
import { cite } from "../notes/working.ts";
import type { Actor } from "./actor.ts";
import { type ActiveModifier, addedDice, applyModifiers, explainModifiers } from "./modifiers.ts";

/** For formulas that the checker has shown to have no dice. */
export const NO_DICE: Tray = {
  draw(): number {
    throw new Error("a formula without dice drew one");
  },
  raise(): void {},
};

const NO_MODIFIERS: readonly (readonly ActiveModifier[] | undefined)[] = [];

/** Anything with slots: a character, one of its entries, or something that it holds. */
export class Instance implements Subject {
  /** What each field is just now, cached until something that it is worked out from changes. */
  readonly slots: (Value | undefined)[];
  /** The state: what has been chosen, or has changed in play. */
  readonly stored: (Value | undefined)[];
  /** What the game gives it where nothing is stored. */
  readonly given: (Value | undefined)[];
  /** The GM's last word, by field index. */
  overrides: Map<number, Value> | undefined = undefined;
  /** Stored data that is no field's, kept as it came. */
  extra: DataMap = {};
  readonly traits: Traits[];
  modifiers = NO_MODIFIERS;
  /** The owner's `clock` at this instance's last change. If the stamp is the same, so is the state. */
  stamp = 0;
  readonly owner: Actor;
  /** True if it is not on its character's sheet. Nothing would invalidate its cached values, so it caches none. */
  detached = false;
  /** Loads what a field mentions. That waits until it is read, since entries may mention one another in a circle. */
  loadMention: ((field: Field) => Value | undefined) | undefined = undefined;
  /** By index, the full level that each track's stored level is measured against. It stays the same through play. */
  fullLevels: number[] | undefined = undefined;
  private frame: Frame | undefined = undefined;

  constructor(
    readonly entityType: EntityType,
    owner: Actor | undefined,
    readonly entry: Entry | undefined,
    /** Its key among its neighbors. */
    readonly id: string,
    /** The keys that lead to it in its character's data, joined by slashes. */
    readonly path: string,
    /** It comes with something else, as an ability does with a class, and cannot be dropped. */
    readonly innate: boolean,
  ) {
    this.owner = owner ?? (this as Instance as Actor);
    this.slots = Array.from(entityType.fields, () => undefined);
    this.stored = this.slots.slice();
    this.given = this.slots.slice();
    this.traits = entry ? [entityType.traits, entry.traits] : [entityType.traits];
  }

  get name(): string {
    return this.get(this.entityType.name) as string;
  }

  get text(): string {
    return typeof this.extra.text === "string" ? this.extra.text : (this.entry?.text ?? "");
  }

  /** Equipped, unlocked, or whatever else its list asks before it counts. */
  get active(): boolean {
    const { active } = this.entityType;
    return active === undefined || this.get(active) === true;
  }

  /** Its quantity, or 1 for what is not carried. */
  get pieces(): number {
    const { quantity } = this.entityType;
    return quantity === undefined ? 1 : this.number(quantity);
  }

  /** Only its own player and the GM may know that it is held, as with a card in a hand. */
  get isPrivate(): boolean {
    return this.owner.entityType.member(this.path.split("/")[0] ?? "")?.isPrivate === true;
  }

  get(field: Field): Value {
    const value = this.slots[field.index];
    return value === undefined ? this.derive(field.index) : value;
  }

  number(field: Field): number {
    return this.get(field) as number;
  }

  /** The things in a field, whether it takes one or many. */
  things(field: Field): readonly Instance[] {
    const value = this.get(field);
    return value instanceof Instance ? [value] : Array.isArray(value) ? value : [];
  }

  /** Whether this thing has the field, and has it unlocked. */
  applies(field: Field): boolean {
    const kind = this.entityType.kind === "character" ? this.owner.kind : undefined;
    if (kind ? !kind.fields.has(field) : field.sheet !== undefined) return false;
    return (field.only?.includes(this.name) ?? true) && (field.when === undefined || this.get(field.when) === true);
  }

  /** Stores a value, or with `undefined` goes back to the default. A track stays within its bounds. */
  set(field: Field, value: Value | undefined): void {
    if (field.kind === "track" && value !== undefined) this.setLevel(field, value as number);
    else if (field.link !== undefined) this.store(field, value instanceof Instance ? value.id : (value ?? undefined));
    else this.store(field, value);
  }

  setLevel(track: Field, level: number): void {
    const clamped = this.clamp(track, level);
    // A lowered maximum can leave the stored level out of bounds. Pushing against that bound must not overwrite it.
    const hidden = clamped === level ? undefined : this.storedLevel(track);
    const isStuck = hidden !== undefined && this.clamp(track, hidden) === clamped;
    if (!isStuck) this.stored[track.index] = track.followsMax ? add(clamped, 0 - this.drift(track)) : clamped;
    this.slots[track.index] = clamped;
    this.changed(track);
  }

  /** A track's stored level as of now, which a lowered maximum may have taken out of bounds. */
  storedLevel(track: Field): number | undefined {
    const stored = this.stored[track.index] as number | undefined;
    const isMeasured = stored !== undefined && this.fullLevels?.[track.index] !== undefined;
    return isMeasured ? add(stored, this.drift(track)) : stored;
  }

  /** Where a track would stand if nothing had touched it. */
  fullLevel(track: Field): number {
    return this.clamp(track, this.unstored(track) as number);
  }

  /** Puts a track back to its start. */
  refill(track: Field): void {
    this.stored[track.index] = undefined;
    this.slots[track.index] = this.fullLevel(track);
    this.changed(track);
  }

  store(field: Field, value: Value | undefined): void {
    const { owner } = this;
    this.stored[field.index] = value;
    this.slots[field.index] = undefined;
    this.changed(field);
    if (field.passing) return;
    owner.steadyStamp = this.stamp;
    if (field.holds || field.index === 0) owner.takeStock(field);
  }

  derive(index: number): Value {
    if (!this.owner.meter.running) return this.deriveAlone(index);
    const field = this.field(index);
    const value = field.kind === "inner" && field.formula ? this.workOut(field.formula) : this.modified(field);
    if (!this.detached && !field.isVolatile) this.slots[index] = value;
    return value;
  }

  /** The value before modifiers. */
  base(index: number): Value {
    const field = this.field(index);
    const stored = this.overrides?.get(index) ?? this.stored[index];
    if (this.owner.unknown && index !== 0 && !(field.kind === "inner" && stored)) throw new Unknown();
    if (field.outside) return this.owner.readOutside(field, field.outside);

    if (field.kind === "track") return this.clamp(field, this.storedLevel(field) ?? (this.unstored(field) as number));
    return stored === undefined ? this.unstored(field) : stored;
  }

  cite(index: number, base: boolean): Term {
    return cite(this, this.field(index), base);
  }

  modify(target: number, value: number, inputs: readonly Value[]): number {
    return applyModifiers(this.modifiers[target] ?? [], value, this.owner, inputs, undefined);
  }

  addedDice(target: number, inputs: readonly Value[]): Unrolled {
    return addedDice(this.modifiers[target] ?? [], this.owner, inputs);
  }

  modifyTerm(target: number, term: Term, inputs: readonly Value[]): Term {
    return explainModifiers(this.modifiers[target] ?? [], term, this.owner, inputs, undefined);
  }

  /** A frame for its own formulas that have no dice. */
  newFrame(): Frame {
    return new Frame(NO_DICE, this.owner, [this]);
  }

  private deriveAlone(index: number): Value {
    return this.owner.meter.run(() => this.derive(index));
  }

  private changed(field: Field): void {
    const { owner } = this;
    this.stamp = ++owner.clock;
    if (this !== (owner as Instance)) owner.partsStamp = this.stamp;
    if (owner.followers !== undefined) owner.tellFollowers();
    const dependents = owner.ownLinks === undefined ? field.dependents : owner.ownLinks.dependents(field);
    for (let i = 0; i < dependents.length; i++) {
      const { entityType, index } = dependents[i] as Field;
      if (entityType === owner.entityType) owner.slots[index] = undefined;
      else owner.forget(entityType, index);
    }
  }

  private modified(field: Field): Value {
    const base = this.base(field.index);
    const modifiers = this.owner.modifiers[field.target];
    return modifiers === undefined || this.overrides?.has(field.index)
      ? base
      : this.guarded(field, modifiers, base as number);
  }

  private unstored(field: Field): Value {
    if (field.mentions) this.given[field.index] ??= this.loadMention?.(field);
    const given = this.given[field.index];
    if (given !== undefined) return given;
    if (field.start) return this.get(field.start);
    return field.formula ? this.workOut(field.formula) : field.blank;
  }

  /** Runs a formula without dice. The cached frame is taken while in use, so a nested call makes its own. */
  workOut(formula: GameFormula): Value {
    this.owner.meter.charge(formula.text.length);
    const frame = this.frame ?? this.newFrame();
    this.frame = undefined;
    const value = formula.run(frame);
    this.frame = frame;
    return value;
  }

  /** The loader finds values that need themselves. Modifiers come and go, so their circles show only in play. */
  private guarded(field: Field, modifiers: readonly ActiveModifier[], base: number): number {
    try {
      if (++this.owner.depth <= LIMITS.chain) return applyModifiers(modifiers, base, this.owner, [this], this.name);
      throw new RuleError(`${field.label} is changed by a modifier that reads it. Use base() to read it unmodified.`);
    } finally {
      this.owner.depth--;
    }
  }

  /** How far a track's full level has moved from the one that it is stored against. */
  private drift(track: Field): number {
    const full = this.fullLevel(track);
    this.fullLevels ??= [];
    this.fullLevels[track.index] ??= full;
    return add(full, 0 - (this.fullLevels[track.index] as number));
  }

  private clamp({ min, max }: Field, level: number): number {
    const capped = max === undefined ? level : Math.min(level, this.number(max));
    return min === undefined ? capped : Math.max(capped, this.number(min));
  }

  private field(index: number): Field {
    return this.entityType.fields[index] as Field;
  }
}
