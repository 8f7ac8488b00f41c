import { plainAbout } from "../../game/about.ts";
import type { DataMap } from "../../game/data.ts";
import type { Encounter, Member } from "../../game/encounter.ts";
import type { Game } from "../../game/game.ts";
import type { Results } from "../../lab/results.ts";
import { refuseSides } from "../../lab/setting.ts";
import { simulate, usualFights } from "../../lab/simulate.ts";
import type { Trial } from "../../lab/trial.ts";
import type { Rules } from "../../table/state.ts";
import type { Handoff } from "./handoff.ts";
import type { Workers } from "./workers.ts";

const DISTANCE = 20;

/** What every kind of study starts from. Without `fights` or `seed`, each run picks its own. */
export interface Setup {
  readonly encounter: Encounter;
  readonly options: Rules["options"];
  readonly fights?: number | undefined;
  readonly seed?: number | undefined;
}

/** A trial that has been played, with all that it takes to play any of its fights again. */
export interface Played {
  readonly trial: Trial;
  readonly seed: number;
  readonly results: Results;
}

export function trialOf({ doc }: Game, { options, encounter }: Setup): Trial {
  return { doc, options, encounter };
}

/** The first that is a refusal stops them all. */
export async function playAll(
  wanted: readonly (Trial | string)[],
  setup: Setup,
  workers: Workers,
  progress: (share: number) => void,
): Promise<Played[] | string> {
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

/** Places count only where everyone has one. */
export function encounterFrom({ name, distance = DISTANCE, sides }: Handoff): Encounter {
  const placed = sides.every(({ members }) => members.every(({ at }) => at));
  return {
    ...plainAbout(name, name),
    distance,
    sides: sides.map((side) => ({
      name: side.name,
      members: side.members.map(({ data, count, at }) => ({ ...memberOf(data), count, at: placed ? at : undefined })),
    })),
  };
}
