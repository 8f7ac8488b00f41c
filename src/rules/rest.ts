import type { Action } from "../game/actions.ts";

/** An action that is called a rest, or one like sleep: for peace alone, aimed at nobody, and open to one who is out. */
export function isRest({ key, during, target, evenWhenOut }: Action): boolean {
  return /(^|[ _-])rest($|[ _-])/i.test(key) || (during === "peace" && evenWhenOut && !target);
}
