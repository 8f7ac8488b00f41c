import { priceOf, wareNamed } from "../../character/gear.ts";
import type { DataMap } from "../../game/document/data.ts";
import type { Game } from "../../game/model/game.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import type { Instance } from "../../rules/state/instance.ts";
import type { ById } from "../state/state.ts";

/** What the party owns together. */
export type Stash = {
  /** `list` is where a sheet holds such a thing. `item` has no quantity of its own. */
  readonly things: ById<{ readonly list: string; readonly item: DataMap; readonly count: number }>;
  /** By the key of each track that things are paid from. */
  readonly money: ById<number>;
};

export type Shop = {
  readonly name: string;
  /** The share of a thing's price that it gives for one. */
  readonly pays: number;
  /** Without `stock`, a ware never runs out. */
  readonly wares: ById<{ readonly list: string; readonly name: string; readonly stock?: number }>;
};

export const EMPTY_STASH: Stash = { things: {}, money: {} };

/** The lists on a sheet whose things can change hands. A hidden one, such as a body's own weapons, is not among them. */
export function carriedLists({ vocabulary }: Game): Field[] {
  return vocabulary.character.fields.filter(
    ({ holds, fixed, hidden, type, of }) => holds && !fixed && !hidden && type.kind === "list" && of?.carried,
  );
}

/** A game's money is each track of a character that carried things are paid from. */
export function moneyTracks(game: Game): Field[] {
  const costs = carriedLists(game).flatMap(({ of }) => of?.costs ?? []);
  return game.vocabulary.character.fields.filter(
    (track) => !track.goesUp && costs.some(({ field }) => field === track),
  );
}

/** What a shop gives for one of a thing, from each track. Only the game's own list sets a price, never a sheet. */
export function offerFor(thing: Instance, list: Field, { pays }: Shop): { track: Field; amount: number }[] {
  const listed = thing.innate ? undefined : wareNamed(thing.owner, list, thing.entry?.key ?? "");
  const money = moneyTracks(thing.owner.game);
  return (listed ? priceOf(listed) : []).flatMap(({ track, amount }) => {
    // In cents, so that a share such as 0.1 is not rounded down by a whole coin.
    const offer = Math.floor(Math.round(amount * pays * 100) / (Number.isInteger(amount) ? 100 : 1));
    return money.includes(track) && offer > 0 ? { track, amount: Number.isInteger(amount) ? offer : offer / 100 } : [];
  });
}

export function moneyText(track: Field, amount: number): string {
  return `${amount.toLocaleString("en-US")} ${track.label.toLowerCase()}`;
}

export function thingText(name: unknown, count: number): string {
  return count === 1 ? String(name) : `${count} × ${name}`;
}
