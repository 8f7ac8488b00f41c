import { Frame } from "../../formula/run/frame.ts";
import { newLocals } from "../locals.ts";
import { NO_DICE } from "../state/instance.ts";
import { peace } from "../surroundings.ts";
import type { Attempt } from "./check.ts";
import { fillInputs } from "./inputs.ts";

export function isUnskilled({ check, actor, inputs }: Attempt): boolean {
  const frame = new Frame(NO_DICE, actor, newLocals(check.opposed ?? check.plain, actor));
  return actor.meter.run(() => {
    const refusal = fillInputs(check.inputs, inputs, actor, frame, peace([actor]), true);
    return refusal === undefined && (check.unskilled?.run(frame) ?? false);
  });
}
