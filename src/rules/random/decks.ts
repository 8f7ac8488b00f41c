// A deck has no stored order. Each card is picked by a die from those that are left, so there is no order to keep secret.

import { sameName } from "../../formula/suggest.ts";
import { LIMITS } from "../../game/limits.ts";
import { CARD } from "../../game/model/random.ts";
import type { EntityType } from "../../game/model/sheet/entity-type.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import type { RunContext } from "../run-context.ts";
import type { Actor } from "../state/actor.ts";
import type { Instance } from "../state/instance.ts";
import { loadHeld } from "../state/load.ts";
import { addHeld, noteHeld } from "../steps/holding.ts";

/** Deals to a holder's field, or else face up. An empty deck is shuffled, and if every card is held, fewer are dealt. */
export function deal(
  context: RunContext,
  list: EntityType,
  actor: Actor,
  count: number,
  into?: { holder: Instance; field: Field },
): Instance[] {
  const { deck, key } = list;
  const dealt: Instance[] = [];
  while (deck && dealt.length < Math.min(count, LIMITS.cards)) {
    let left = cardsLeft(context, list, actor);
    if (left.length === 0) {
      context.piles.set(key, into ? [] : dealt.map(({ name }) => name));
      left = cardsLeft(context, list, actor);
    }
    const name = left.length > 0 ? left[context.draw(left.length, actor, CARD) - 1] : undefined;
    if (name === undefined) {
      context.notes?.push({ kind: "say", actor: actor.id, words: [`${list.about.label}: none is left to draw.`] });
      break;
    }
    context.piles.set(key, [...cardsOut(context, list, actor), name]);
    const card = into ? addHeld(into.holder, into.field, { name }) : loadHeld(actor, deck.faceUp, "", { name });
    card.detached ||= !into;
    dealt.push(card);
  }
  noteHeld(context, "draws", dealt);
  return dealt;
}

/** Shuffles a deck if a card that calls for it has been dealt, and is no longer held. */
export function shuffleIfDue({ piles }: RunContext, list: EntityType, actor: Actor): void {
  const isDue = (name: string): boolean => list.deck?.shuffleAfter.some((it) => sameName(it, name)) ?? false;
  if (without(piles.get(list.key) ?? [], cardsHeld(list, actor)).some(isDue)) piles.delete(list.key);
}

function cardsLeft(context: RunContext, list: EntityType, actor: Actor): string[] {
  return without(list.deck?.cards ?? [], cardsOut(context, list, actor));
}

/** A card that someone holds is out, whatever has been shuffled. */
function cardsOut({ piles }: RunContext, list: EntityType, actor: Actor): string[] {
  const out = piles.get(list.key) ?? [];
  return [...out, ...without(cardsHeld(list, actor), out)];
}

function cardsHeld(list: EntityType, actor: Actor): string[] {
  if (!actor.game.vocabulary.character.holders.some(({ of }) => of === list)) return [];
  const inFight = [true, false].flatMap((areAllies) => actor.fight?.othersOf(actor, areAllies) ?? []);
  const everyone = new Set([actor, ...inFight, ...(actor.company?.everyone() ?? [])]);
  return [...everyone].flatMap((holder) => holder.all(list).map(({ name }) => name));
}

/** Takes one copy away for each name in `gone`. */
function without(names: readonly string[], gone: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const name of gone) counts.set(name, (counts.get(name) ?? 0) + 1);
  return names.filter((name) => {
    const count = counts.get(name) ?? 0;
    counts.set(name, count - 1);
    return count <= 0;
  });
}
