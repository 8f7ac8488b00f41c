import { holdingFields } from "../../../character/gear.ts";
import { sameName } from "../../../formula/suggest.ts";
import { pilesOf } from "../../../game/load/play/holding-steps.ts";
import type { RandomTable } from "../../../game/model/random.ts";
import { EntityType } from "../../../game/model/sheet/entity-type.ts";
import type { Note } from "../../../rules/notes/note.ts";
import { deal, shuffleIfDue } from "../../../rules/random/decks.ts";
import { drawFrom } from "../../../rules/random/tables.ts";
import { loadActor } from "../../../rules/state/load.ts";
import { gameOf } from "../../rules/rules.ts";
import type { LogNote } from "../../state/journal-entry.ts";
import { withLoadedActors } from "../../state/loaded-actors.ts";
import type { Handlers, Transaction } from "../../transaction.ts";

export const DRAWS: Handlers<"table.draw" | "table.shuffle"> = {
  "table.draw": (transaction, { table, column, actor: id, audience }) =>
    withLoadedActors(transaction, (loaded) => {
      const { game, context, notes } = loaded;
      const pile = findPile(transaction, table);
      if (!pile) return noPile(table);
      transaction.address(audience, id === undefined ? [] : [id]);
      const actor = id === undefined ? loadActor(game, "", { name: transaction.sender.name }) : loaded.actor(id);
      if (id === undefined) actor.join(loaded.company);

      if (pile instanceof EntityType) {
        const field = holdingFields(actor).find(({ of, type }) => of === pile && type.kind === "list");
        if (id !== undefined && !field) return `${actor.name} has nowhere to hold ${pile.about.label.toLowerCase()}.`;
        shuffleIfDue(context, pile, actor);
        deal(context, pile, actor, 1, field && id !== undefined ? { holder: actor, field } : undefined);
      } else drawFrom(context, pile, actor, { column });
      if (id === undefined)
        transaction.notes.push(...notes.splice(0).flatMap((note) => withoutActor(note, transaction)));
      return undefined;
    }),

  "table.shuffle"(transaction, { table }) {
    const pile = findPile(transaction, table);
    if (!pile) return noPile(table);
    transaction.set(["piles", pile.key]);
    if (pile instanceof EntityType) transaction.say(`Shuffled: ${pile.about.label}`);
    else transaction.sayToGm(`Every row is back on ${pile.label}`);
    return undefined;
  },
};

/** To a player, a table that is the GM's does not exist. */
function findPile({ state, isGm }: Transaction, name: string): RandomTable | EntityType | undefined {
  const piles = pilesOf(gameOf(state.rules).vocabulary);
  return piles.find((pile) => sameName(pile.key, name) && (isGm || (!(pile instanceof EntityType) && pile.open)));
}

function noPile(name: string): string {
  return `There is no random table called “${name}” to roll on.`;
}

/** A draw that no character makes runs on a blank one. What it says is the table's, and what befalls it is left out. */
function withoutActor(note: Note, transaction: Transaction): LogNote[] {
  if (!("actor" in note) || note.actor !== "") return [note];
  if (note.kind === "held")
    return note.verb === "draws" ? [{ kind: "event", words: [`Turned up: ${note.names.join(", ")}`] }] : [];
  if (note.kind !== "say" && note.kind !== "tell") return [];
  const words = note.words.map((word) =>
    typeof word === "object" && "actor" in word && word.actor === "" ? transaction.sender.name : word,
  );
  return [{ kind: "event", words, ...(note.kind === "tell" && { secret: true }) }];
}
