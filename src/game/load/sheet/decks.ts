import type { Type } from "../../../formula/value.ts";
import { NUMBER } from "../../../formula/value.ts";
import type { DocCursor } from "../../document/doc-cursor.ts";
import { parseNumber } from "../../document/doc-cursor.ts";
import { KEYS } from "../../document/keys.ts";
import { LIMITS } from "../../limits.ts";
import { plainAbout } from "../../model/about.ts";
import type { EntityType } from "../../model/sheet/entity-type.ts";
import { noTraits } from "../../model/sheet/entity-type.ts";
import type { Vocabulary } from "../../model/sheet/vocabulary.ts";
import { builtIn } from "../../model/sheet/vocabulary.ts";

/** Makes a list a deck. With `ranks` and `suits`, it gets a card for each pair, ahead of the entries that it lists. */
export function declareDeck(list: EntityType, cursor: DocCursor, { character }: Vocabulary): void {
  if (!cursor.isMap && !cursor.flag()) return;
  const names = (key: string): string[] =>
    cursor
      .get(key)
      .names()
      .flatMap((name) => name.text() ?? []);
  const [ranks, suits] = [names("ranks"), names("suits")];
  if (cursor.isMap) cursor.only(KEYS.deck);
  if ((ranks.length === 0) !== (suits.length === 0)) cursor.failKey("'ranks:' and 'suits:' go together");
  const faceUp = character.add("inner", list.about, list.type, []);
  faceUp.of = list;
  list.deck = { cards: [], shuffleAfter: names("shuffle_after"), faceUp };

  const slots = {
    order: NUMBER,
    copies: NUMBER,
    ...(ranks.length > 0 && { rank: NUMBER, suit: { kind: "text", choices: suits } as Type }),
  };
  for (const [key, type] of Object.entries(slots)) builtIn(list, key, type).fixed = true;
  if (ranks.length * suits.length > LIMITS.cards) {
    cursor.failKey(`a deck is limited to ${LIMITS.cards} cards`);
    return;
  }
  let rank = 0;
  for (const name of ranks) {
    rank = parseNumber(name) ?? rank + 1;
    for (const suit of suits) {
      const key = `${name} of ${suit}`;
      list.addEntry({ ...plainAbout(key, key), aliases: [], data: { rank, suit }, traits: noTraits() });
    }
  }
}

/** Once its entries have been read. A card's `order` is its place in the deck, unless it gives one. */
export function completeDeck({ deck, entries, one }: EntityType, cursor: DocCursor): void {
  if (!deck) return;
  for (const [index, entry] of entries.entries()) {
    entry.data = { order: index + 1, ...entry.data };
    const copies = Math.floor(Number(entry.data.copies ?? 1));
    if (deck.cards.length + copies > LIMITS.cards) {
      cursor.failKey(`a deck is limited to ${LIMITS.cards} cards`);
      return;
    }
    for (let copy = 0; copy < copies; copy++) deck.cards.push(entry.key);
  }
  if (deck.cards.length === 0)
    cursor.failKey("this deck has no cards; give it 'ranks:' and 'suits:', or list 'entries:'");
  for (const name of cursor.get("shuffle_after").names()) name.pick(entries, one);
}
