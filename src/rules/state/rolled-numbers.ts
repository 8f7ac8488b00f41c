import { Frame } from "../../formula/run/frame.ts";
import { isMap } from "../../game/document/data.ts";
import { docOf } from "../../game/document/doc.ts";
import { DocCursor } from "../../game/document/doc-cursor.ts";
import { Problems } from "../../game/document/problem.ts";
import { readDice } from "../../game/load/sheet/instance-data.ts";
import type { GameFormula } from "../../game/model/formula.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import type { RunContext } from "../run-context.ts";
import { noteRoll } from "../steps/steps.ts";
import type { Actor } from "./actor.ts";

/** The numbers that a creature lists under `rolled`, such as its health. */
export function rolledNumbers({ game: { vocabulary }, extra }: Actor): { field: Field; dice: GameFormula }[] {
  return Object.entries(isMap(extra.rolled) ? extra.rolled : {}).flatMap(([key, text]) => {
    const field = vocabulary.character.member(key);
    return field ? { field, dice: readDice(field, new DocCursor(docOf(text ?? 0), new Problems()), vocabulary) } : [];
  });
}

export function rollNumbers(context: RunContext, actor: Actor): void {
  for (const { field, dice } of rolledNumbers(actor)) {
    const frame = new Frame(context, actor, [actor]);
    actor.set(field, context.notes ? noteRoll(dice, frame, field.label, actor).value : dice.run(frame));
  }
}
