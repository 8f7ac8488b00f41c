import type { Dice } from "../../formula/run/frame.ts";
import type { Note } from "../../rules/notes/note.ts";
import type { Arena } from "./arena.ts";

/** One fight, blow by blow. */
export interface Story {
  readonly winner: string | null;
  readonly rounds: number;
  /** The limit that stopped it, if it is unfinished. */
  readonly unfinished: string | null;
  /** By the ids in the notes. */
  readonly names: { readonly [id: string]: string };
  readonly notes: readonly Note[];
}

/** Plays the fight of that number again, this time with its working. `dice` take the place of its own. */
export function storyOf(arena: Arena, number: number, dice?: Dice): Story {
  const { fight } = arena;
  const { context } = fight;
  const own = context.dice;
  const notes: Note[] = [];
  Object.assign(context, { notes, dice: dice ?? own });
  const unfinished = arena.play(number) ?? null;
  const winner = unfinished === null ? (fight.winner ?? null) : null;
  if (unfinished === null) notes.push({ kind: "end", winner });
  Object.assign(context, { notes: undefined, dice: own });
  const names = Object.fromEntries(fight.combatants.map(({ actor }) => [actor.id, actor.name]));
  return { winner, rounds: fight.round, unfinished, names, notes };
}
