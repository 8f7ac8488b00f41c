import { quantityOf } from "../../character/gear.ts";
import type { Review } from "../../character/review.ts";
import { renderValue } from "../../formula/explain/render.ts";
import { shown } from "../../formula/explain/trace.ts";
import type { EntityType } from "../../game/model/sheet/entity-type.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import type { Actor } from "../../rules/state/actor.ts";
import type { Instance } from "../../rules/state/instance.ts";

type Row = readonly string[];

/** A sheet in plain text, laid out from whatever its game declares. */
export function sheetText(actor: Actor, { problems, warnings, balances }: Review): string {
  const { game } = actor;
  const fields = visible(actor);
  const chosen = fields.filter((field) => field.kind === "field" && field.type.kind !== "list" && has(actor, field));
  const single = chosen.flatMap((field) => actor.things(field));
  const worked = fields.filter(({ kind }) => kind !== "field");
  const shapes = game.vocabulary.entityTypes.filter((entityType) => entityType !== actor.entityType);
  const rowsOf = (entityType: EntityType): Row[] => {
    const things = actor.all(entityType).filter((instance) => !single.includes(instance));
    return entityType.kind === "group" ? entryRows(entityType, things) : heldRows(things);
  };
  const budgets = balances.filter(({ total, spent }) => total !== 0 || spent !== 0);
  return [
    [
      `${actor.name} (${game.name})`,
      ...(chosen.length > 0 ? [chosen.map((field) => labeled(actor, field)).join(" · ")] : []),
    ].join("\n"),
    ...shapes
      .filter(({ kind, about }) => kind === "group" && !about.hidden)
      .map((each) => section(each.about.label, rowsOf(each))),
    section(
      "Values",
      worked.map((field) => [field.label, reading(actor, field)]),
    ),
    ...shapes
      .filter(
        (entityType) =>
          entityType.kind === "list" && (!entityType.about.hidden || entityType === game.vocabulary.effects),
      )
      .map((each) => section(each.about.label, rowsOf(each))),
    section(
      "Budgets",
      budgets.map(({ budget, total, spent, left }) => [
        budget.label,
        `${spent} of ${total} spent`,
        left > 0 ? `${left} left` : "",
      ]),
    ),
    section(
      "Warnings",
      warnings.map(({ message }) => [message]),
    ),
    section(
      "Problems",
      problems.map(({ message }) => [message]),
    ) || "This sheet is legal.",
  ]
    .filter((part) => part !== "")
    .join("\n\n");
}

/** A long group lists only the entries that differ from the usual. */
function entryRows(group: EntityType, entries: readonly Instance[]): Row[] {
  const cells = (entry: Instance): string[] =>
    visible(entry)
      .filter((field) => !field.fixed && (field === group.main || field.signed || has(entry, field)))
      .map((field) => (field === group.main ? reading(entry, field) : labeled(entry, field)));
  const rows = entries.filter((entry) => entry.active).map((entry) => ({ entry, cells: cells(entry) }));
  const plain = (instance: Instance): boolean =>
    visible(instance).every(
      (field) => field.fixed || !has(instance, field) || instance.get(field) === field.choices[0]?.key,
    );
  return rows
    .filter(({ entry }) => !plain(entry))
    .map(({ entry, cells: [first = "", ...rest] }) => [entry.name, first, rest.join(", ")]);
}

function heldRows(things: readonly Instance[]): Row[] {
  return things
    .filter((instance) => !instance.entry?.hidden && (instance.active || instance.entityType.carried))
    .map((instance) => {
      const quantity = quantityOf(instance);
      const count = quantity ? instance.number(quantity) : 1;
      const details = visible(instance).flatMap((field) => (has(instance, field) ? labeled(instance, field) : []));
      return [
        count === 1 ? instance.name : `${instance.name} × ${count}`,
        [...details, ...(instance.active ? [] : ["put away"])].join(", "),
      ];
    });
}

export function visible(instance: Instance): Field[] {
  return instance.entityType.fields.filter(
    (field) => field.kind !== "inner" && !field.hidden && field.resets !== "turn" && instance.applies(field),
  );
}

function has(instance: Instance, field: Field): boolean {
  return Boolean(shown(instance.get(field)));
}

function labeled(instance: Instance, field: Field): string {
  const label = instance === instance.owner ? field.label : field.label.toLowerCase();
  return field.type.kind === "flag" ? label : `${label} ${reading(instance, field)}`;
}

function reading(instance: Instance, field: Field): string {
  const value = renderValue(shown(instance.get(field)), field.signed);
  const most = field.kind === "track" && field.max ? ` of ${instance.number(field.max)}` : "";
  return `${value}${most}${field.unit && ` ${field.unit}`}${instance.overrides?.has(field.index) ? " (overridden)" : ""}`;
}

function section(title: string, rows: readonly Row[]): string {
  if (rows.length === 0) return "";
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const lines = rows.map((row) => `  ${row.map((cell, column) => cell.padEnd(width(column))).join("  ")}`.trimEnd());
  return [title, ...lines].join("\n");
}
