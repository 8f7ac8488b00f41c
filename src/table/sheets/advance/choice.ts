import type { z } from "zod";
import { renderValue } from "../../../formula/explain/render.ts";
import { sameName } from "../../../formula/suggest.ts";
import type { Data } from "../../../game/document/data.ts";
import type { Field } from "../../../game/model/sheet/field.ts";
import { labelFor } from "../../../rules/notes/working.ts";
import type { Actor } from "../../../rules/state/actor.ts";
import type { Instance } from "../../../rules/state/instance.ts";
import type { builderChoice } from "../../protocol/forms/building.ts";
import type { Path } from "../../state/patch.ts";

export type BuilderChoice = z.infer<typeof builderChoice>;
export type ChoiceOf<Kind extends BuilderChoice["kind"]> = Extract<BuilderChoice, { kind: Kind }>;

export function thingAt(actor: Actor, path: string): Instance | undefined {
  return actor.everything.find((instance) => instance.path === path);
}

/** Where a field is kept in its character's data. */
export function storedAt({ entityType, id, path }: Instance, field: Field): Path {
  const holder = entityType.kind === "group" ? [entityType.key, id] : path.split("/").filter((key) => key !== "");
  return [...holder, field.key];
}

/** A choice in a few words. It may name what the sheet or the rules no longer have. */
export function choiceText(choice: BuilderChoice, actor: Actor): string {
  const nameAt = (path: string): string => thingAt(actor, path)?.name ?? path.slice(path.indexOf("/") + 1);
  const bought = (key: string, path: string): string => {
    const label = actor.game.purchases.find((each) => sameName(each.key, key))?.label ?? key;
    return path === "" ? label : `${label}: ${nameAt(path)}`;
  };
  const labelAt = (path: string, key: string): string => {
    const instance = thingAt(actor, path);
    const field = instance?.entityType.member(key);
    return instance && field ? labelFor(instance, field) : `${nameAt(path)} ${key}`;
  };
  switch (choice.kind) {
    case "buy":
      return bought(choice.purchase, choice.thing);
    case "takeBack":
      return `Take back ${choice.purchase ? bought(choice.purchase, choice.thing) : nameAt(choice.thing)}`;
    case "raise":
      return `Raise ${labelAt(choice.thing, choice.field)} by ${choice.by}`;
    case "set":
      return choice.value === undefined
        ? `Clear ${labelAt(choice.thing, choice.field)}`
        : `Set ${labelAt(choice.thing, choice.field)} to ${valueText(choice.value)}`;
    case "addEntry":
      return `Add ${choice.name}`;
    case "removeEntry":
      return `Remove ${choice.name}`;
    case "take":
      return `${actor.entityType.member(choice.field)?.of?.costs.length ? "Buy" : "Take"} ${choice.name}`;
    case "putBack":
      return `Put back ${choice.name}`;
    case "pick":
      return `Choose ${choice.name}`;
  }
}

/** Choices in words as one list, in which a run of the same choice is counted. */
export function choicesText(texts: readonly string[]): string {
  const runs: { text: string; count: number }[] = [];
  for (const text of texts) {
    const last = runs.at(-1);
    if (last?.text === text) last.count++;
    else runs.push({ text, count: 1 });
  }
  return runs.map(({ text, count }) => (count > 1 ? `${text} (${count} times)` : text)).join("; ");
}

function valueText(value: Data): string {
  if (Array.isArray(value)) return value.map(valueText).join(", ") || "nothing";
  return typeof value === "object" || value === "" ? "nothing" : renderValue(value);
}
