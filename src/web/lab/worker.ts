import { arenaOf, rulesFor, tallyOf } from "../../lab/batch.ts";
import type { Grid } from "../../lab/grid.ts";
import { type OddsQuestion, oddsTables } from "../../lab/odds-table.ts";
import { type Story, storyOf } from "../../lab/story.ts";
import type { Trial } from "../../lab/trial.ts";

const chores = {
  tally: tallyOf,
  story: ({ trial, seed, number }: { trial: Trial; seed: number; number: number }): Story =>
    storyOf(arenaOf(trial, seed), number),
  odds: (asked: Pick<Trial, "doc" | "options"> & { question: OddsQuestion }): Grid[] | string =>
    oddsTables(rulesFor(asked), asked.question),
};

export type Chores = typeof chores;
export type Reply<T> = { readonly result: T } | { readonly error: string };

addEventListener("message", ({ data }: MessageEvent<{ chore: keyof Chores; input: never }>) => {
  try {
    postMessage({ result: chores[data.chore](data.input) });
  } catch (error) {
    postMessage({ error: error instanceof Error ? error.message : String(error) });
  }
});
