import { sameName } from "../formula/suggest.ts";
import type { Doc } from "../game/document/doc.ts";
import type { Problem } from "../game/document/problem.ts";
import type { EntityType } from "../game/model/sheet/entity-type.ts";
import type { Field } from "../game/model/sheet/field.ts";
import type { Instance } from "../rules/state/instance.ts";

/** Something wrong with a sheet, or doubtful in it. */
export interface Finding {
  readonly message: string;
  /** The keys that lead to what it is about, in the character's data. */
  readonly path: readonly string[];
  /** The groups and lists in which the player can fix the problem. */
  readonly shapes?: readonly EntityType[];
}

export function about(instance: Instance, message: string, field?: Field): Finding {
  return {
    message,
    path: [...instance.path.split("/"), field?.key ?? ""].filter((key) => key !== ""),
    shapes: [instance.entityType],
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
