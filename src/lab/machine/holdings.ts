import { LIMITS } from "../../game/limits.ts";
import { type Generated, giveUp, type Machine, WORK } from "./machine.ts";

/** The cell in which a thing keeps what one of its fields holds. */
export interface Holder {
  readonly offset: number;
  /** The index of the entity type that it holds. */
  readonly type: number;
  /** Its cell has the address of a list, and not of one thing. */
  readonly isList: boolean;
}

/** A rule that a thing adds to a roster: its number there, and its rank in an actor's list. */
export interface RosterEntry {
  readonly rule: number;
  readonly rank: number;
}

/** What one row of things is made of. */
export interface Blueprint {
  readonly row: number;
  readonly owner: number;
  readonly isInnate: boolean;
  /** The cells of a new one. */
  readonly record: readonly number[];
  /** Its entries in the rosters that change. */
  readonly rules: readonly (RosterEntry & { readonly roster: number })[];
  /** What it holds at first. Without a place that never changes, and only the things that matter here are listed. */
  readonly holders: readonly { readonly place: Holder | undefined; readonly first: readonly Blueprint[] }[];
}

/** Makes and moves the things that come and go in a compiled fight, and keeps the rosters in step with them. */
export class Holdings {
  /** By entity type, and then by row from 1. */
  private blueprints: readonly (readonly Blueprint[])[] = [];
  private rosters: readonly number[] = [];

  constructor(
    readonly machine: Machine,
    private readonly forgetAll: Generated,
    /** The cell that counts at least as many things as anyone holds. */
    private readonly countCell: number,
  ) {}

  /** `rosters` has the offset of each changing roster's cells. */
  describe(blueprints: Holdings["blueprints"], rosters: readonly number[]): void {
    this.blueprints = blueprints;
    this.rosters = rosters;
  }

  blueprint(type: number, row: number): Blueprint {
    return this.blueprints[type]?.[row - 1] as Blueprint;
  }

  blueprintOf(type: number, thing: number): Blueprint {
    return this.blueprint(type, this.machine.cells[thing] as number);
  }

  /** A new thing, with all that comes with it. */
  create({ record, holders }: Blueprint): number {
    const thing = this.machine.newRecord(record);
    for (const { place, first } of holders)
      this.store(
        place as Holder,
        thing,
        first.map((each) => this.create(each)),
      );
    return thing;
  }

  /** Notes that a step has added a thing, or with -1 removed one, and gives up near the limit on what one can hold. */
  count(more: number): void {
    const { cells } = this.machine;
    cells[this.countCell] = (cells[this.countCell] as number) + more;
    if ((cells[this.countCell] as number) > LIMITS.held / 2) giveUp();
  }

  held({ offset, isList }: Holder, holder: number): number[] {
    const cell = (this.machine.cells[offset + holder] as number) | 0;
    return isList ? this.machine.itemsOf(cell) : cell === 0 ? [] : [cell];
  }

  /** Changes what a field holds. `moved` are the things that it gains or loses. */
  replace(place: Holder, holder: number, things: readonly number[], moved: readonly number[]): void {
    let [owner, hasRules] = [0, false];
    for (const thing of moved) {
      const blueprint = this.blueprintOf(place.type, thing);
      owner = blueprint.owner;
      hasRules ||= blueprint.rules.length + blueprint.holders.length > 0;
    }
    this.store(place, holder, things);
    this.refresh(owner, hasRules);
  }

  /** Has an actor work its values out afresh, and if its rules have changed, list those again. */
  refresh(actor: number, hasNewRules: boolean): void {
    this.forgetAll.run(actor);
    if (!hasNewRules || this.rosters.length === 0) return;
    const { machine } = this;
    const found: { roster: number; rule: number; rank: number; thing: number }[] = [];
    this.visit(actor, (thing, { rules }) => {
      for (const { roster, rule, rank } of rules) {
        let at = found.length;
        while (at > 0 && (found[at - 1] as RosterEntry).rank > rank) at--;
        found.splice(at, 0, { roster, rule, rank, thing });
      }
    });
    machine.spend(WORK.part * found.length);
    for (const [number, offset] of this.rosters.entries()) {
      const pairs: number[] = [];
      for (const { roster, rule, thing } of found) if (roster === number) pairs.push(rule, thing);
      machine.cells[offset + actor] = machine.listOf(pairs);
    }
  }

  /** Goes through an actor and its things, in the order of `Actor.everything`. */
  visit(actor: number, visitor: (thing: number, blueprint: Blueprint) => void): void {
    const [things, blueprints] = [[actor], [this.blueprint(0, actor)]];
    for (let at = 0; at < things.length; at++) {
      const [thing, blueprint] = [things[at] as number, blueprints[at] as Blueprint];
      visitor(thing, blueprint);
      for (const { place, first } of blueprint.holders) {
        const held = place && this.held(place, thing);
        for (let index = 0; index < (held ?? first).length; index++) {
          const part =
            place && held ? this.blueprintOf(place.type, held[index] as number) : (first[index] as Blueprint);
          things.push(held?.[index] ?? part.row);
          blueprints.push(part);
        }
      }
    }
  }

  private store({ offset, isList }: Holder, holder: number, things: readonly number[]): void {
    this.machine.cells[offset + holder] = isList ? this.machine.listOf(things) : (things[0] ?? 0);
  }
}
