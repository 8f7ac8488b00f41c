import type { Dice } from "../formula/frame.ts";
import type { Note } from "../rules/note.ts";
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
  const { scene } = fight;
  const own = scene.dice;
  const notes: Note[] = [];
  Object.assign(scene, { notes, dice: dice ?? own });
  const unfinished = arena.play(number) ?? null;
  const winner = unfinished === null ? (fight.winner ?? null) : null;
  if (unfinished === null) notes.push({ kind: "end", winner });
  Object.assign(scene, { notes: undefined, dice: own });
  const names = Object.fromEntries(fight.combatants.map(({ actor }) => [actor.id, actor.name]));
  return { winner, rounds: fight.round, unfinished, names, notes };
}
