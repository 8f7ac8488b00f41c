import { randomCharacter } from "../../../../character/random/random-character.ts";
import { review } from "../../../../character/review.ts";
import { seededDice } from "../../../../formula/dice/dice.ts";
import { Meter } from "../../../../formula/run/meter.ts";
import type { DataMap } from "../../../../game/document/data.ts";
import { buildGame } from "../../../../game/load/game.ts";
import type { Game } from "../../../../game/model/game.ts";
import { previewCheck } from "../../../../rules/checks/preview.ts";
import { loadActor } from "../../../../rules/state/load.ts";
import { safely } from "../../../parts/context/safely.ts";
import { fieldsOf, reading } from "../../../parts/sheet/fields/reading.ts";
import type { Playable } from "./verdict.ts";

/** Milliseconds. A real game takes a few dozen. */
const SLOW = 750;

export function rehearse(game: Game): Playable {
  const made = game.characters[0]?.data ?? safely(() => randomCharacter(game, seededDice(1)));
  const sample = { name: "Sample", ...made };
  // A slow result is timed again, since the first run includes warm-up that the page pays for only once.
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
      for (const instance of actor.everything) for (const field of fieldsOf(instance)) reading(instance, field);
      for (const check of game.checks) safely(() => previewCheck({ check, actor, inputs: [] }));
      review(actor);
    }
    // Throws if the work limit was passed above, where `safely` would have swallowed the error.
    meter.charge(0);
    return true;
  };
  const withinLimit = safely(() => meter.run(show));
  return !withinLimit || performance.now() - start > SLOW;
}
