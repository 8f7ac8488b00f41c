import type { Value } from "../formula/value.ts";
import type { Routine } from "../game/model/play/step.ts";
import type { Instance } from "./state/instance.ts";

export function newLocals(routine: Routine, source: Instance): Value[] {
  const locals = new Array<Value>(routine.size);
  locals[0] = source;
  return locals;
}
