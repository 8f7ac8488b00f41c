import { sameName } from "../../formula/suggest.ts";
import { LIMITS } from "../../game/limits.ts";
import type { EntityType } from "../../game/model/sheet/entity-type.ts";
import type { Cast } from "./effects.ts";
import { inReach } from "./effects.ts";
import type { Holder, Holdings } from "./holdings.ts";
import { type Generated, WORK } from "./machine.ts";
import type { Stacks } from "./stacks.ts";

interface DeckRules extends Cast {
  /** The offset of a cell for each name, which counts its copies that are out. */
  readonly pile: number;
  /** Gives an actor's roster of cards, if characters can hold them. */
  readonly heldBy: Generated | undefined;
  readonly name: Generated;
}

/** Where cards go. Without `into`, they are turned up. */
interface Hand {
  /** By actor and then by name, the row of a new card. */
  readonly rows: readonly (readonly number[])[];
  readonly into: { readonly place: Holder; readonly stacks: Stacks } | undefined;
}

/** Deals cards. This is `rules/random/decks.ts`, for a compiled fight. A card is the place of its name in `names`. */
export class CompiledDeck {
  readonly names: readonly string[];
  /** Each card of the deck in order, and how many copies of it come earlier. */
  private readonly cards: Int32Array;
  private readonly copies: Int32Array;
  private readonly titles: readonly number[];
  private readonly byTitle: ReadonlyMap<number, number>;
  private readonly due: readonly number[];
  private readonly held: Int32Array;
  private readonly left: Int32Array;

  constructor(
    private readonly holdings: Holdings,
    private readonly list: EntityType,
    private readonly rules: DeckRules,
  ) {
    const { cards = [], shuffleAfter = [] } = list.deck ?? {};
    const names = [...new Set(cards)];
    const seen = names.map(() => 0);
    this.names = names;
    this.cards = Int32Array.from(cards, (name) => names.indexOf(name));
    this.copies = this.cards.map((card) => (seen[card] as number)++);
    this.titles = names.map((name) => holdings.machine.texts.idOf(name));
    this.byTitle = new Map(this.titles.map((title, card) => [title, card]));
    this.due = names.flatMap((name, card) => (shuffleAfter.some((each) => sameName(each, name)) ? card : []));
    this.held = new Int32Array(names.length);
    this.left = new Int32Array(cards.length);
  }

  /** Gives the last card dealt. `owner` is the holder's, or for cards that are turned up, the actor. */
  deal(actor: number, count: number, { rows, into }: Hand, holder: number, owner: number): number {
    const { holdings, rules } = this;
    const { machine } = holdings;
    const dealt: number[] = [];
    let last = 0;
    while (dealt.length < Math.min(count, LIMITS.cards)) {
      let left = this.findLeft(actor);
      if (left === 0) {
        this.shuffle();
        for (const card of into ? [] : dealt) (machine.cells[rules.pile + card] as number)++;
        left = this.findLeft(actor);
      }
      if (left === 0) break;
      machine.spend(WORK.step);
      const card = this.left[machine.dice.draw(left, actor) - 1] as number;
      // A card that someone holds is out from now on, whatever has been shuffled.
      for (let each = 0; rules.heldBy && each < this.held.length; each++)
        machine.cells[rules.pile + each] = this.outOf(each);
      (machine.cells[rules.pile + card] as number)++;
      const row = rows[owner - 1]?.[card] as number;
      last = into
        ? into.stacks.add(into.place, holder, row, this.titles[card] as number, 1)
        : holdings.create(holdings.blueprint(this.list.index, row));
      dealt.push(card);
    }
    return last;
  }

  shuffleIfDue(actor: number): void {
    if (this.due.length === 0) return;
    const { cells } = this.holdings.machine;
    this.countHeld(actor);
    if (this.due.some((card) => (cells[this.rules.pile + card] as number) > (this.held[card] as number)))
      this.shuffle();
  }

  private shuffle(): void {
    this.holdings.machine.cells.fill(0, this.rules.pile, this.rules.pile + this.names.length);
  }

  private outOf(card: number): number {
    return Math.max(this.holdings.machine.cells[this.rules.pile + card] as number, this.held[card] as number);
  }

  /** Lists the cards that are left, and gives their number. */
  private findLeft(actor: number): number {
    const { cards, copies, left } = this;
    let count = 0;
    this.countHeld(actor);
    for (let at = 0; at < cards.length; at++)
      if ((copies[at] as number) >= this.outOf(cards[at] as number)) left[count++] = cards[at] as number;
    return count;
  }

  private countHeld(actor: number): void {
    const { rules, held } = this;
    const { cells, lists } = this.holdings.machine;
    if (!rules.heldBy) return;
    held.fill(0);
    const cast = actor > rules.combatants ? { ...rules, combatants: 0 } : rules;
    for (const holder of inReach(cast, cells, actor)) {
      const roster = rules.heldBy.run(holder);
      for (let at = roster + 2; at <= roster + (lists[roster] as number); at += 2) {
        const card = this.byTitle.get(rules.name.run(lists[at] as number));
        if (card !== undefined) (held[card] as number)++;
      }
    }
  }
}
