import { review } from "../../character/review.ts";
import { surprise } from "../../character/surprise.ts";
import { seededDice } from "../../formula/dice.ts";
import { Meter } from "../../formula/meter.ts";
import type { DataMap } from "../../game/data.ts";
import { buildGame, type Game } from "../../game/game.ts";
import { loadActor } from "../../rules/load.ts";
import { previewCheck } from "../../rules/preview.ts";
import { fieldsOf, reading } from "../sheet/reading.ts";
import { safely } from "../sheet/safely.ts";
import type { Playable } from "./verdict.ts";

/** Milliseconds. A real game takes a few dozen. */
const SLOW = 750;

export function rehearse(game: Game): Playable {
  const made = game.characters[0]?.data ?? safely(() => surprise(game, seededDice(1)));
  const sample = { name: "Sample", ...made };
  // The first try also pays for warming up, which the page does only once.
  return { doc: game.doc, sample, slow: isSlow(game, sample) && isSlow(game, sample) };
}

/** Does here, and times, what the page will do to show the game. */
function isSlow(game: Game, sample: DataMap): boolean {
  const start = performance.now();
  buildGame(game.doc);
  const meter = new Meter();
  const show = (): boolean => {
    const actor = safely(() => loadActor(game, "", sample, meter));
    if (actor) {
      for (const thing of actor.everything) for (const field of fieldsOf(thing)) reading(thing, field);
      for (const check of game.checks) safely(() => previewCheck({ check, actor, inputs: [] }));
      review(actor);
    }
    // Throws if the limit was passed above, where a rule's faults are let go.
    meter.charge(0);
    return true;
  };
  const withinLimit = safely(() => meter.run(show));
  return !withinLimit || performance.now() - start > SLOW;
}
