import { type Review, reviewFile } from "../../character/review.ts";
import { shown } from "../../formula/explain/trace.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import type { Actor } from "../../rules/state/actor.ts";
import type { Instance } from "../../rules/state/instance.ts";
import type { Flags } from "../flags.ts";
import { openCharacter } from "../input/character-file.ts";
import { print } from "../output/print.ts";
import { sheetText, visible } from "../output/sheet-text.ts";

export function run(file: string, flags: Flags): void {
  const actor = openCharacter(file, flags);
  const found = reviewFile(actor);
  actor.meter.run(() => print(flags, sheetData(actor, found), () => sheetText(actor, found)));
}

function sheetData(actor: Actor, { problems, warnings, balances }: Review): object {
  const { game } = actor;
  const numbers = actor.entityType.fields.filter(({ kind, type }) => kind !== "inner" && type.kind === "number");
  const groups = game.vocabulary.groups.map((group) => [
    group.key,
    Object.fromEntries(actor.all(group).map((entry) => [entry.name, valuesOf(entry, visible(entry))])),
  ]);
  return {
    name: actor.name,
    game: game.id,
    values: valuesOf(actor, numbers),
    groups: Object.fromEntries(groups),
    budgets: Object.fromEntries(balances.map(({ budget, ...amounts }) => [budget.key, amounts])),
    problems: problems.map(({ message }) => message),
    warnings: warnings.map(({ message }) => message),
  };
}

function valuesOf(instance: Instance, fields: readonly Field[]): object {
  return Object.fromEntries(fields.map((field) => [field.key, shown(instance.get(field))]));
}
