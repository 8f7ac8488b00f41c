import type { Meter } from "../../formula/run/meter.ts";
import { nameKey } from "../../formula/suggest.ts";
import type { Value } from "../../formula/value.ts";
import type { Game } from "../../game/model/game.ts";
import type { Action } from "../../game/model/play/action.ts";
import type { Reaction } from "../../game/model/play/event.ts";
import type { EntityType, Traits } from "../../game/model/sheet/entity-type.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import type { Outside, SheetKind } from "../../game/model/sheet/sheet-kind.ts";
import type { Company, FightFacts } from "./company.ts";
import { Instance } from "./instance.ts";
import type { ActiveModifier } from "./modifiers.ts";
import { modifierRank } from "./modifiers.ts";
import type { OwnLinks } from "./own-links.ts";

/** An action, and the thing that gives it to a character. */
export interface Offer {
  /** Unique among one character's offers. */
  readonly id: string;
  readonly action: Action;
  readonly source: Instance;
}

/** What one event does to a character. */
export interface Response {
  readonly resets: { readonly instance: Instance; readonly field: Field }[];
  readonly reactions: { readonly reaction: Reaction; readonly source: Instance }[];
}

const NONE: readonly Instance[] = [];

/** A character or creature. */
export class Actor extends Instance {
  /** By event index. */
  responses: readonly (Response | undefined)[] = [];
  offers: readonly Offer[] = [];
  effects: readonly Instance[] = NONE;
  /** Itself, its entries and all that it holds. */
  everything: readonly Instance[] = [this];
  /** Counts its changes. */
  clock = 0;
  /** The latest `stamp` among its entries and held instances. */
  partsStamp = 0;
  /** The `stamp` of its last change to a non-passing field. While it stays the same, going back has less to undo. */
  steadyStamp = 0;
  /** Its last known index in a fight's combatants, which `Fight.find` tries first. */
  listed = 0;
  /** How many modifiers are being worked out inside one another. */
  depth = 0;
  /** How many more levels of working a cited value should carry. */
  detail = 0;
  /** It stands in for one whose numbers are hidden. Reading any throws `Unknown`. */
  unknown = false;

  /** Set once any of its things has a modifier of its own. */
  ownLinks: OwnLinks | undefined = undefined;
  /** Its kind of sheet, unless it is a character or a creature. */
  kind: SheetKind | undefined = undefined;
  company: Company | undefined = undefined;
  fight: FightFacts | undefined = undefined;
  /** Only the GM knows of it, so it is not among the `enemies` of anyone who is in sight. */
  isHidden = false;
  /** Those who have followed a link to it, and so may have cached its numbers. */
  followers: Set<Actor> | undefined = undefined;
  private hasFollowed = false;
  private outIndex: number;
  private byType: readonly (readonly Instance[])[] = [];

  constructor(
    readonly game: Game,
    id: string,
    /** Shared with the others in its run. */
    public meter: Meter,
  ) {
    super(game.vocabulary.character, undefined, undefined, id, "", false);
    this.outIndex = game.roles.out.index;
  }

  get isOut(): boolean {
    return (this.slots[this.outIndex] ?? this.derive(this.outIndex)) === true;
  }

  get isCreature(): boolean {
    return this.get(this.game.vocabulary.builtIn.creature) === true;
  }

  /** A sheet with no health, such as a crew's, is nobody's target. */
  get hasBody(): boolean {
    return this.outIndex !== this.game.vocabulary.builtIn.never.index;
  }

  /** For the loader, before anything is worked out. */
  become(kind: SheetKind): void {
    const { roles, vocabulary } = this.game;
    this.kind = kind;
    this.traits.splice(0, 1, kind.traits);
    if (!roles.health || !kind.fields.has(roles.health)) this.outIndex = vocabulary.builtIn.never.index;
  }

  /** Takes it into a company, and out of whatever company and fight it was in. */
  join(company: Company | undefined): void {
    this.company = company;
    this.fight = undefined;
    this.forgetLinked();
  }

  /** The sheets that it links to. */
  linked(): Actor[] {
    return this.game.vocabulary.links.flatMap((field) => this.linkedBy(field) ?? []);
  }

  /** The value of a slot that comes from the fight or from a link. */
  readOutside(field: Field, outside: Outside): Value {
    if (outside.kind !== "link") {
      const fight = this.fight ?? this.company?.fight?.();
      return outside.kind === "round"
        ? (fight?.round ?? 0)
        : (fight?.othersOf(this, outside.kind === "allies") ?? NONE);
    }
    const other = this.linkedBy(field);
    this.hasFollowed = true;
    if (!other) return null;
    this.enlist(other);
    other.followers ??= new Set();
    other.followers.add(this);
    return other;
  }

  distanceTo(other: Actor): number | undefined {
    return (this.fight ?? this.company?.fight?.())?.distance(this, other);
  }

  /** Has everyone who has cached its numbers work them out afresh. */
  tellFollowers(): void {
    const { followers } = this;
    this.followers = undefined;
    for (const follower of followers ?? []) follower.forgetLinked();
  }

  private forgetLinked(): void {
    if (!this.hasFollowed) return;
    this.hasFollowed = false;
    for (const instance of this.everything) instance.slots.fill(undefined);
    this.tellFollowers();
  }

  /** A link to a sheet that is gone, or is of another kind, is nothing. One that is not set goes to the shared sheet. */
  private linkedBy(field: Field): Actor | undefined {
    const [id, kind] = [this.stored[field.index], this.game.vocabulary.sheet(field.link ?? "")];
    if (typeof id !== "string") return kind?.shared ? this.company?.shared(kind) : undefined;
    const other = this.company?.sheet(id);
    return (other?.unknown || other?.kind === kind) && other !== this ? other : undefined;
  }

  /** Draws another character into its run, so that one limit covers the work of both. */
  enlist(other: Actor): void {
    other.meter = this.meter;
  }

  /** Its entries of a group, or all that it holds from a list. */
  all(entityType: EntityType): readonly Instance[] {
    return this.byType[entityType.index] ?? NONE;
  }

  /** One of those, by its path or any of its names. */
  find(entityType: EntityType, name: string): Instance | undefined {
    const key = nameKey(entityType.entryName(name) ?? name);
    const things = this.all(entityType);
    return things.find(({ path }) => path === name) ?? things.find((instance) => nameKey(instance.name) === key);
  }

  offer(id: string): Offer | undefined {
    return this.offers.find((offer) => nameKey(offer.id) === nameKey(id));
  }

  /** Clears one cached slot in all its instances of one group or list. */
  forget(entityType: EntityType, index: number): void {
    this.meter.charge(this.all(entityType).length);
    for (const instance of this.all(entityType)) instance.slots[index] = undefined;
  }

  /** Updates the actor after a field gains or loses an instance. Effects with no rules skip the full refresh. */
  takeStock(field: Field): void {
    const { vocabulary } = this.game;
    const [before, after] = [this.effects, (this.stored[field.index] ?? NONE) as readonly Instance[]];
    const plain = (effect: Instance): boolean =>
      effect.traits.every(isEmpty) || (before.includes(effect) && after.includes(effect));
    if (field !== vocabulary.builtIn.effects || !before.every(plain) || !after.every(plain)) {
      this.refresh();
      return;
    }
    this.everything = this.everything.filter(({ entityType }) => entityType !== vocabulary.effects).concat(after);
    this.byType = this.byType.with(vocabulary.effects.index, after);
    this.effects = after;
    // Clears each effect's cache, since one restored from a snapshot may hold stale values.
    for (const effect of after) effect.slots.fill(undefined);
  }

  /** Works out afresh what it has, and what all that does for it. */
  refresh(): void {
    const everything: Instance[] = [this];
    const byType = this.game.vocabulary.entityTypes.map((): Instance[] => []);
    for (const instance of everything) {
      this.meter.charge(instance.slots.length);
      instance.slots.fill(undefined);
      byType[instance.entityType.index]?.push(instance);
      for (const { index } of instance.entityType.holders) {
        const held = instance.stored[index] as Instance | readonly Instance[] | undefined;
        if (held instanceof Instance) everything.push(held);
        else if (held) for (const each of held) everything.push(each);
      }
    }
    this.everything = everything;
    this.byType = byType;
    this.effects = this.all(this.game.vocabulary.effects);
    this.gatherTraits();
  }

  private gatherTraits(): void {
    const { events, targets } = this.game.vocabulary;
    const modifiers = new Array<ActiveModifier[] | undefined>(targets.count).fill(undefined);
    const responses = events.map((): Response | undefined => undefined);
    const offers: Offer[] = [];
    const response = (index: number): Response => {
      const found = responses[index] ?? { resets: [], reactions: [] };
      responses[index] = found;
      return found;
    };
    for (const source of this.everything) {
      for (const field of source.entityType.storable) {
        for (const event of field.resetBy)
          response(events.findIndex(({ key }) => key === event)).resets.push({ instance: source, field });
      }
      for (const traits of source.traits) {
        for (const modifier of traits.modifiers) {
          this.meter.charge(1);
          modifiers[modifier.target] ??= [];
          modifiers[modifier.target]?.push({ modifier, source });
        }
        for (const reaction of traits.reactions) response(reaction.event.index).reactions.push({ reaction, source });
        for (const action of traits.actions) {
          const taken =
            source !== this && (traits === source.entityType.traits || offers.some(({ id }) => id === action.key));
          offers.push({ id: taken ? `${source.path}/${action.key}` : action.key, action, source });
        }
      }
    }
    for (const list of modifiers) list?.sort((a, b) => modifierRank(a) - modifierRank(b));
    this.modifiers = modifiers;
    this.responses = responses;
    this.offers = offers;
  }
}

function isEmpty({ modifiers, reactions, actions }: Traits): boolean {
  return modifiers.length + reactions.length + actions.length === 0;
}
