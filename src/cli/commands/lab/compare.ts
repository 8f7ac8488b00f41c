import type { Game } from "../../../game/model/game.ts";
import { differencesGrid, verdictOf } from "../../../lab/report/reports.ts";
import { fightsText, leftovers, type Results } from "../../../lab/report/results.ts";
import type { Trial } from "../../../lab/run/trial.ts";
import { refuseVersions } from "../../../lab/vary/versions.ts";
import { Unusable } from "../../exit.ts";
import { readSetting, readTrial, settled } from "../../input/trial.ts";
import { gridText, report } from "../../output/grid.ts";
import { changesData, resultsData } from "../../output/results-data.ts";
import { playTrials, type RunFlags, seedOf } from "../../worker-pool.ts";

/** The settings after `vs` make B. With no `vs` they all do, and A is the encounter as it stands. */
export async function run(name: string, words: string[], flags: RunFlags): Promise<void> {
  const split = words.findIndex((word) => word.toLowerCase() === "vs");
  const [before, after] = [words.slice(0, Math.max(split, 0)), words.slice(split + 1)];
  if (before.length + after.length === 0) throw new Unusable("Say what to compare, as in name=no vs name=yes.");
  const [one, other] = [trialWith(name, before, flags), trialWith(name, after, flags)];
  const unrelated = refuseVersions(one.game, other.game);
  if (unrelated !== undefined) throw new Unusable(unrelated);
  const trials = [one.trial, other.trial];
  const seed = seedOf(flags);
  const [a, b] = (await playTrials(trials, seed, flags)) as [Results, Results];
  const { changes } = b;
  const grid = differencesGrid(changes);
  const described = (letter: string, settings: string[], results: Results): string =>
    [`${letter}: ${settings.join(", ") || "as it stands"}`, ...leftovers(results)].join("\n   ");
  report(
    flags,
    { seed, sides: changesData(b), a: resultsData(a), b: resultsData(b) },
    [grid],
    [
      `${trials[0]?.encounter.label}: ${fightsText(a.fights)} each, seed ${seed}`,
      `${described("A", before, a)}\n${described("B", after, b)}`,
      gridText(grid),
      ...changes.slice(0, 1).map(verdictOf),
    ],
  );
}

/** `game=` names another version of the game. */
function trialWith(name: string, words: readonly string[], flags: RunFlags): { game: Game; trial: Trial } {
  const settings = words.map(readSetting);
  const version = settings.find(([key]) => key.toLowerCase() === "game");
  const { game, trial } = readTrial(name, version ? { ...flags, game: version[1] } : flags);
  const others = settings.filter((setting) => setting !== version);
  return { game, trial: settled(game, trial, others) };
}
