import { expect, test } from "vitest";
import { wall } from "../board/support.ts";
import { encounterOf, plainGame, played } from "./support.ts";

/** A gunner who needs five shots, three units from a post, with a wall between that has a gap ten units away. */
function shootout(kind?: string) {
  const game = plainGame();
  const encounter = encounterOf(game, {
    sides: { Red: [{ creature: "Gunner", at: [3, 0] }], Blue: [{ creature: "Post", at: [6, 0] }] },
  });
  const walls = [wall(4.5, -0.5, 4.5, 9.5, kind === "window" ? kind : "wall"), wall(4.5, 9.5, 4.5, 11.5, kind)];
  return played(game, { ...encounter, layout: kind && { grid: { width: 12, height: 12, square: 1 }, walls } }, 2);
}

test("the lab fights among a scene's walls", () => {
  // Five shots and two reloads.
  expect([shootout().meanRounds, shootout("window").meanRounds]).toEqual([7, 7]);
  // One turn goes on hurrying to the gap. The next steps round its corner, and shoots.
  expect(shootout("open").meanRounds).toBe(8);
  expect(shootout("shut").unfinished).toBe(2);
});
