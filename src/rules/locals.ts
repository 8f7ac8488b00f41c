import type { Value } from "../formula/value.ts";
import type { Routine } from "../game/step.ts";
import type { Thing } from "./thing.ts";

export function newLocals(routine: Routine, source: Thing): Value[] {
  const locals = new Array<Value>(routine.size);
  locals[0] = source;
  return locals;
}
