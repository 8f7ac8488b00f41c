import { sameName } from "../formula/suggest.ts";
import type { Doc } from "../game/doc.ts";
import type { Field } from "../game/field.ts";
import type { Problem } from "../game/problem.ts";
import type { Shape } from "../game/shape.ts";
import type { Thing } from "../rules/thing.ts";

/** Something wrong with a sheet, or doubtful in it. */
export interface Finding {
  readonly message: string;
  /** The keys that lead to what it is about, in the character's data. */
  readonly path: readonly string[];
  /** The groups and lists in which it can be mended. */
  readonly shapes?: readonly Shape[];
}

export function about(thing: Thing, message: string, field?: Field): Finding {
  return {
    message,
    path: [...thing.path.split("/"), field?.key ?? ""].filter((key) => key !== ""),
    shapes: [thing.shape],
  };
}

/** Places a finding at the nearest thing to it that the file states. */
export function locate({ message, path }: Finding, doc: Doc): Problem {
  let [here, at] = [doc, doc.at];
  for (const key of path) {
    const pair = here.kind === "map" ? here.pairs.find((each) => sameName(each.key, key)) : undefined;
    const next = here.kind === "list" ? here.items[Number(key) - 1] : pair?.value;
    if (!next) break;
    [here, at] = [next, pair?.at ?? next.at];
  }
  return at ? { message, at } : { message };
}
