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
  /** Room to work in, since effects come and go in most turns. */
  private readonly things: number[] = [];
  private readonly parts: Blueprint[] = [];
  private readonly ranks: number[] = [];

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

  /** Takes `lost` out of what a field holds, and puts `gained` at the end. Either may be 0. */
  change(holder: Holder, thing: number, lost: number, gained: number): void {
    const { machine } = this;
    const { cells, lists } = machine;
    const cell = holder.offset + thing;
    if (holder.isList) {
      const before = (cells[cell] as number) | 0;
      const size = lists[before] as number;
      const after = machine.newList(size + Number(gained !== 0) - Number(lost !== 0));
      let next = after + 1;
      for (let at = before + 1; at <= before + size; at++) if (lists[at] !== lost) lists[next++] = lists[at] as number;
      if (gained !== 0) lists[next] = gained;
      cells[cell] = after;
    } else cells[cell] = gained;
    const one = this.blueprintOf(holder.type, gained || lost);
    const other = this.blueprintOf(holder.type, lost || gained);
    if (one.holders.length + other.holders.length > 0) this.relist(one.owner);
    else if (one.rules.length + other.rules.length > 0)
      this.relist(one.owner, one === other ? one.rules : [...one.rules, ...other.rules]);
    this.forgetAll.run(one.owner);
  }

  /** Has an actor work out its values and list its rules afresh. */
  refresh(actor: number): void {
    this.relist(actor);
    this.forgetAll.run(actor);
  }

  /** The field that holds a thing, and the thing that has that field. */
  holderOf(type: number, thing: number): { holder: Holder; thing: number } | undefined {
    const size = this.gather(this.blueprintOf(type, thing).owner);
    for (let at = 0; at < size; at++) {
      const each = this.things[at] as number;
      for (const { place } of (this.parts[at] as Blueprint).holders) {
        if (place?.type === type && this.held(place, each).includes(thing)) return { holder: place, thing: each };
      }
    }
    return undefined;
  }

  /** Lists an actor's changing rosters again: all of them, or those that some rules are in. */
  private relist(actor: number, only?: Blueprint["rules"]): void {
    if (this.rosters.length === 0) return;
    const size = this.gather(actor);
    this.machine.spend(WORK.part * size);
    if (only) for (const { roster } of only) this.list(actor, roster, size);
    else for (let roster = 0; roster < this.rosters.length; roster++) this.list(actor, roster, size);
  }

  /** Sorts by insertion, which keeps equal ranks in the order gathered. */
  private list(actor: number, roster: number, size: number): void {
    const { machine, ranks } = this;
    const { lists } = machine;
    const list = machine.newList(0);
    let count = 0;
    for (let at = 0; at < size; at++) {
      const { rules } = this.parts[at] as Blueprint;
      for (let index = 0; index < rules.length; index++) {
        const entry = rules[index] as Blueprint["rules"][number];
        if (entry.roster !== roster) continue;
        // It takes up two more cells: the rule, and the thing that gives it.
        machine.newList(1);
        let place = count++;
        for (; place > 0 && (ranks[place - 1] as number) > entry.rank; place--) {
          ranks[place] = ranks[place - 1] as number;
          lists[list + 1 + 2 * place] = lists[list - 1 + 2 * place] as number;
          lists[list + 2 + 2 * place] = lists[list + 2 * place] as number;
        }
        ranks[place] = entry.rank;
        lists[list + 1 + 2 * place] = entry.rule;
        lists[list + 2 + 2 * place] = this.things[at] as number;
      }
    }
    lists[list] = 2 * count;
    machine.cells[(this.rosters[roster] as number) + actor] = list;
  }

  /** Fills `things` and `parts` with an actor and its things, in the order of `Actor.everything`, and gives their number. */
  private gather(actor: number): number {
    const { things, parts } = this;
    const { cells, lists } = this.machine;
    things[0] = actor;
    parts[0] = this.blueprint(0, actor);
    let size = 1;
    for (let at = 0; at < size; at++) {
      const { holders } = parts[at] as Blueprint;
      for (let index = 0; index < holders.length; index++) {
        const { place, first } = holders[index] as Blueprint["holders"][number];
        const held = place ? (cells[place.offset + (things[at] as number)] as number) | 0 : 0;
        const count = !place ? first.length : place.isList ? (lists[held] as number) : Number(held !== 0);
        for (let nth = 0; nth < count; nth++, size++) {
          const thing = !place
            ? (first[nth] as Blueprint).row
            : place.isList
              ? (lists[held + 1 + nth] as number)
              : held;
          things[size] = thing;
          parts[size] = place ? this.blueprintOf(place.type, thing) : (first[nth] as Blueprint);
        }
      }
    }
    return size;
  }

  private store({ offset, isList }: Holder, holder: number, things: readonly number[]): void {
    this.machine.cells[offset + holder] = isList ? this.machine.listOf(things) : (things[0] ?? 0);
  }
}
