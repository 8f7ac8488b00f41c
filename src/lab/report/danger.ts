import { arenaOf } from "../run/arena.ts";
import type { Trial } from "../run/trial.ts";

/** How a fight tends to go for its first side. Each is a count of fights. */
export interface Danger {
  readonly fights: number;
  readonly wins: number;
  /** Those in which at least one of the side was out of action at the end. */
  readonly falls: number;
  /** Those that were stopped at a limit, as when a shut door keeps the sides apart. */
  readonly unfinished: number;
}

/** An unfinished fight is the slowest kind. When this many are all that there has been, more would tell nothing. */
const HOPELESS = 10;

/** Plays fights for as long as `goesOn` says, given how many have been played. */
export function dangerOf(trial: Trial, goesOn: (fights: number) => boolean): Danger {
  const arena = arenaOf(trial, 1);
  const { fight } = arena;
  const party = trial.encounter.sides[0]?.name;
  let [fights, wins, falls, unfinished] = [0, 0, 0, 0];
  while (goesOn(fights) && !(fights === HOPELESS && unfinished === fights)) {
    const isFinished = arena.play(++fights) === undefined;
    if (!isFinished) unfinished++;
    else if (fight.winner === party) wins++;
    if (fight.combatants.some(({ side, actor }) => side === party && actor.isOut)) falls++;
  }
  return { fights, wins, falls, unfinished };
}

/** Such as "The party wins 8 in 10, and someone goes down in half." */
export function dangerText({ fights, wins, falls, unfinished }: Danger, hasWalls = false): string {
  if (unfinished > fights / 2) {
    const advice = hasWalls ? " Nobody in them opens a door, so open any between the sides, and ask again." : "";
    return `Most of these fights never end.${advice}`;
  }
  const [won, fell] = [wins, falls].map((count) => Math.round((10 * count) / fights));
  const winning = won === 10 ? "wins nearly every time" : won === 0 ? "hardly ever wins" : `wins ${won} in 10`;
  const falling =
    fell === 10
      ? "someone goes down in nearly every fight"
      : fell === 0
        ? "it is rare for anyone to go down"
        : `someone goes down in ${fell === 5 ? "half" : `${fell} in 10`}`;
  return `The party ${winning}, and ${falling}.`;
}
