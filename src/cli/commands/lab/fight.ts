import { FormulaError } from "../../../formula/error.ts";
import type { Dice } from "../../../formula/run/frame.ts";
import { arenaOf } from "../../../lab/run/arena.ts";
import { type Story, storyOf } from "../../../lab/run/story.ts";
import type { Note } from "../../../rules/notes/note.ts";
import { noteText } from "../../../table/log/log-text.ts";
import { Unusable } from "../../exit.ts";
import { withDice } from "../../input/dice.ts";
import { readTrial, type TrialFlags } from "../../input/trial.ts";
import { print } from "../../output/print.ts";
import { seedOf } from "../../worker-pool.ts";

export function run(name: string, flags: TrialFlags & { number?: number }): void {
  const { trial } = readTrial(name, flags);
  const { number = 1 } = flags;
  const listed = flags.dice !== undefined;
  const seed = listed ? 0 : seedOf(flags);
  const arena = arenaOf(trial, seed);
  const story = listed ? withDice(flags, (dice) => storyOf(arena, number, strict(dice))) : storyOf(arena, number);
  const { winner, rounds, unfinished } = story;
  const log = linesOf(story.notes, story, 0);
  const title = listed ? trial.encounter.label : `${trial.encounter.label}: fight ${number} of seed ${seed}`;
  print(flags, { winner, rounds, unfinished, ...(!listed && { seed, number }), log }, () =>
    [
      title,
      ...log.map((line) => (line.startsWith(" ") ? line : `\n${line}`)),
      ...(unfinished ? [`\nUnfinished. ${unfinished}`] : []),
    ].join("\n"),
  );
}

/** A fault in the listed dice stops the command, where a fault in the rules only leaves the fight unfinished. */
function strict(dice: Dice): Dice {
  return {
    draw(...die): number {
      try {
        return dice.draw(...die);
      } catch (error) {
        throw error instanceof FormulaError ? new Unusable(error.message) : error;
      }
    },
  };
}

function linesOf(notes: readonly Note[], story: Story, depth: number): string[] {
  return notes.flatMap((note) => {
    const level = note.kind === "round" || note.kind === "end" ? 0 : note.kind === "turn" ? 1 : depth + 2;
    const inner = "notes" in note ? linesOf(note.notes, story, depth + 1) : [];
    return ["  ".repeat(level) + noteText(note, story.names), ...inner];
  });
}
