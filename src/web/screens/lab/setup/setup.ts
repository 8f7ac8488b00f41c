import type { DataMap } from "../../../../game/document/data.ts";
import { plainAbout } from "../../../../game/model/about.ts";
import type { Encounter, Member } from "../../../../game/model/encounter.ts";
import type { Game } from "../../../../game/model/game.ts";
import type { Results } from "../../../../lab/report/results.ts";
import { simulate, usualFights } from "../../../../lab/run/simulate.ts";
import type { Trial } from "../../../../lab/run/trial.ts";
import { refuseSides } from "../../../../lab/vary/setting.ts";
import type { Rules } from "../../../../table/state/state.ts";
import type { Workers } from "../work/workers.ts";

const DISTANCE = 20;

/** What every kind of study starts from. Without `fights` or `seed`, each run picks its own. */
export interface LabSetup {
  readonly encounter: Encounter;
  readonly options: Rules["options"];
  readonly fights?: number | undefined;
  readonly seed?: number | undefined;
}

/** A trial that has been played, with all that it takes to play any of its fights again. */
export interface PlayedTrial {
  readonly trial: Trial;
  readonly seed: number;
  readonly results: Results;
}

export function trialOf({ doc }: Game, { options, encounter }: LabSetup): Trial {
  return { doc, options, encounter };
}

/** Simulates each trial. If any is a refusal (a string), returns the first such and plays none. */
export async function playAll(
  wanted: readonly (Trial | string)[],
  setup: LabSetup,
  workers: Workers,
  progress: (share: number) => void,
): Promise<PlayedTrial[] | string> {
  const trials = wanted.filter((trial) => typeof trial !== "string");
  const refusal = wanted
    .map((trial) => (typeof trial === "string" ? trial : refuseSides(trial.encounter.sides)))
    .find((reason) => reason !== undefined);
  if (refusal !== undefined) return refusal;
  const { fights = usualFights(trials), seed = Math.floor(Math.random() * 1e6) } = setup;
  const all = await simulate(trials, { fights, seed, progress }, workers);
  return trials.map((trial, index) => ({ trial, seed, results: all[index] as Results }));
}

export function memberOf(data: DataMap, like?: Member): Member {
  return { at: undefined, hidden: false, tactics: "simple", fleeBelow: 0, ...like, data, count: 1 };
}

export function blankEncounter(): Encounter {
  const sides = ["Red", "Blue"].map((name) => ({ name, members: [] }));
  return { ...plainAbout("", "Your own encounter"), distance: DISTANCE, sides };
}
