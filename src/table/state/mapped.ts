import type { ById } from "./state.ts";

/** Leaves out what maps to nothing. */
export function mapped<From, To>(items: ById<From>, map: (item: From, id: string) => To | undefined): ById<To> {
  return Object.fromEntries(
    Object.entries(items).flatMap(([id, item]) => {
      const result = map(item, id);
      return result === undefined ? [] : [[id, result]];
    }),
  );
}
