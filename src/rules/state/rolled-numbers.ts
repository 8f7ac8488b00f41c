import { Frame } from "../../formula/run/frame.ts";
import { isMap } from "../../game/document/data.ts";
import { docOf } from "../../game/document/doc.ts";
import { DocCursor } from "../../game/document/doc-cursor.ts";
import { Problems } from "../../game/document/problem.ts";
import { readDice } from "../../game/load/sheet/instance-data.ts";
import type { RunContext } from "../run-context.ts";
import { noteRoll } from "../steps/steps.ts";
import type { Actor } from "./actor.ts";

/** Rolls the numbers that a creature lists under `rolled`, such as its health. */
export function rollNumbers(context: RunContext, actor: Actor): void {
  const { vocabulary } = actor.game;
  for (const [key, text] of Object.entries(isMap(actor.extra.rolled) ? actor.extra.rolled : {})) {
    const field = vocabulary.character.member(key);
    if (!field) continue;
    const formula = readDice(field, new DocCursor(docOf(text ?? 0), new Problems()), vocabulary);
    const frame = new Frame(context, actor, [actor]);
    actor.set(field, context.notes ? noteRoll(formula, frame, field.label, actor).value : formula.run(frame));
  }
}
