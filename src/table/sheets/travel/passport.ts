// A character can be at several tables, such as the real one and its player's own on a published site. Each copy that
// leaves carries a passport, from which the table that it comes to works out what both sides started from.

import type { DataMap } from "../../../game/document/data.ts";
import type { Actor } from "../../../rules/state/actor.ts";
import { isSame } from "../../state/patch.ts";

/** A character's sheet as it left one table. */
export type Departure = {
  /** Names the table, and the character there. */
  readonly from: string;
  /** One more than that of any copy that the table had taken in. */
  readonly round: number;
  readonly sheet: DataMap;
};

export type Passport = Departure & {
  /** The same for every copy of one character. */
  readonly identity: string;
  readonly game: string;
  /** The last copy that the table it left had taken in. */
  readonly base?: Departure | undefined;
  /** The address of the game's published site. */
  readonly site?: string | undefined;
};

/** What a table keeps of a character's travels. */
export type Travel = {
  readonly identity: string;
  readonly site?: string | undefined;
  /** The last copy from each of a few other tables, the latest first. `edited` is the sheet, if it changed on the way. */
  readonly arrivals: readonly (Departure & { readonly edited?: DataMap | undefined })[];
};

/** A copy that waits for the GM to accept its changes. */
export type Homecoming = {
  readonly id: string;
  /** The seat that brought it. */
  readonly seat: string;
  readonly data: DataMap;
  /** The sheet that both it and the table's come from. */
  readonly base: DataMap;
  /** What the table keeps if it is accepted. */
  readonly travel: Travel;
};

const ARRIVALS_KEPT = 3;

export function placeOf(table: string, actor: string): string {
  return `${table}/${actor}`;
}

export function passportFor(table: string, actor: Actor, sheet: DataMap, travel: Travel | undefined): Passport {
  const { identity = actor.id, site, arrivals = [] } = travel ?? {};
  const [last] = arrivals;
  const round = Math.max(0, ...arrivals.map((it) => it.round)) + 1;
  const base = last && { from: last.from, round: last.round, sheet: last.sheet };
  return { identity, game: actor.game.id, from: placeOf(table, actor.id), round, sheet, base, site };
}

/** The latest sheet that a copy and the character `here` have in common, if they are known to have one. */
export function commonSheet(here: string, travel: Travel | undefined, passport: Passport): DataMap | undefined {
  const arrival = travel?.arrivals.find(({ from }) => from === passport.from);
  const departure = [passport, passport.base].find((it) => it?.from === here);
  if (arrival && arrival.round >= (departure?.round ?? 0)) return arrival.edited ?? arrival.sheet;
  return (departure ?? passport.base)?.sheet;
}

export function afterArrival(travel: Travel | undefined, passport: Passport, data: DataMap): Travel {
  const { identity, from, round, sheet, site = travel?.site } = passport;
  const arrival = { from, round, sheet, ...(!isSame(sheet, data) && { edited: data }) };
  const others = travel?.arrivals.filter((it) => it.from !== from) ?? [];
  return { identity, ...(site && { site }), arrivals: [arrival, ...others].slice(0, ARRIVALS_KEPT) };
}
