import { expose } from "comlink";
import type { Grid } from "../../../../lab/report/grid.ts";
import { type OddsTableRequest, oddsTables } from "../../../../lab/report/odds-table.ts";
import { arenaOf } from "../../../../lab/run/arena.ts";
import { tallyOf } from "../../../../lab/run/batch.ts";
import { type Story, storyOf } from "../../../../lab/run/story.ts";
import type { Trial } from "../../../../lab/run/trial.ts";
import { rulesFor } from "../../../../lab/run/trial.ts";

const chores = {
  tally: tallyOf,
  story: ({ trial, seed, number }: { trial: Trial; seed: number; number: number }): Story =>
    storyOf(arenaOf(trial, seed), number),
  odds: (asked: Pick<Trial, "doc" | "options"> & { question: OddsTableRequest }): Grid[] | string =>
    oddsTables(rulesFor(asked), asked.question),
};

export type Chores = typeof chores;
expose(chores);
