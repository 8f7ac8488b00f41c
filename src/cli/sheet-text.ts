import { quantityOf } from "../character/gear.ts";
import type { Review } from "../character/review.ts";
import { renderValue } from "../formula/render.ts";
import { shown } from "../formula/trace.ts";
import type { Field } from "../game/field.ts";
import type { Shape } from "../game/shape.ts";
import type { Actor } from "../rules/actor.ts";
import type { Thing } from "../rules/thing.ts";

type Row = readonly string[];

/** A sheet in plain text, laid out from whatever its game declares. */
export function sheetText(actor: Actor, { problems, warnings, balances }: Review): string {
  const { game } = actor;
  const fields = visible(actor);
  const chosen = fields.filter((field) => field.kind === "field" && field.type.kind !== "list" && has(actor, field));
  const single = chosen.flatMap((field) => actor.things(field));
  const worked = fields.filter(({ kind }) => kind !== "field");
  const shapes = game.vocabulary.shapes.filter((shape) => shape !== actor.shape);
  const rowsOf = (shape: Shape): Row[] => {
    const things = actor.all(shape).filter((thing) => !single.includes(thing));
    return shape.kind === "group" ? entryRows(shape, things) : heldRows(things);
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
      .filter((shape) => shape.kind === "list" && (!shape.about.hidden || shape === game.vocabulary.effects))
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
function entryRows(group: Shape, entries: readonly Thing[]): Row[] {
  const cells = (entry: Thing): string[] =>
    visible(entry)
      .filter((field) => !field.fixed && (field === group.main || field.signed || has(entry, field)))
      .map((field) => (field === group.main ? reading(entry, field) : labeled(entry, field)));
  const rows = entries.filter((entry) => entry.active).map((entry) => ({ entry, cells: cells(entry) }));
  const plain = (thing: Thing): boolean =>
    visible(thing).every((field) => field.fixed || !has(thing, field) || thing.get(field) === field.choices[0]?.key);
  return rows
    .filter(({ entry }) => !plain(entry))
    .map(({ entry, cells: [first = "", ...rest] }) => [entry.name, first, rest.join(", ")]);
}

function heldRows(things: readonly Thing[]): Row[] {
  return things
    .filter((thing) => !thing.entry?.hidden && (thing.active || thing.shape.carried))
    .map((thing) => {
      const quantity = quantityOf(thing);
      const count = quantity ? thing.number(quantity) : 1;
      const details = visible(thing).flatMap((field) => (has(thing, field) ? labeled(thing, field) : []));
      return [
        count === 1 ? thing.name : `${thing.name} × ${count}`,
        [...details, ...(thing.active ? [] : ["put away"])].join(", "),
      ];
    });
}

export function visible(thing: Thing): Field[] {
  return thing.shape.fields.filter(
    (field) => field.kind !== "inner" && !field.hidden && field.resets !== "turn" && thing.applies(field),
  );
}

function has(thing: Thing, field: Field): boolean {
  return Boolean(shown(thing.get(field)));
}

function labeled(thing: Thing, field: Field): string {
  const label = thing === thing.owner ? field.label : field.label.toLowerCase();
  return field.type.kind === "flag" ? label : `${label} ${reading(thing, field)}`;
}

function reading(thing: Thing, field: Field): string {
  const value = renderValue(shown(thing.get(field)), field.signed);
  const most = field.kind === "track" && field.max ? ` of ${thing.number(field.max)}` : "";
  return `${value}${most}${field.unit && ` ${field.unit}`}${thing.overrides?.has(field.index) ? " (overridden)" : ""}`;
}

function section(title: string, rows: readonly Row[]): string {
  if (rows.length === 0) return "";
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const lines = rows.map((row) => `  ${row.map((cell, column) => cell.padEnd(width(column))).join("  ")}`.trimEnd());
  return [title, ...lines].join("\n");
}
