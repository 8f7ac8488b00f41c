// Fields, values, tracks and entries that no rule reads.

import { boughtFields } from "../../character/points/purchase.ts";
import type { Node } from "../../formula/check/tree.ts";
import { walk } from "../../formula/check/walk.ts";
import { nameKey } from "../../formula/suggest.ts";
import { DocCursor } from "../../game/document/doc-cursor.ts";
import { Problems } from "../../game/document/problem.ts";
import type { Rule } from "../../game/model/building.ts";
import type { Game } from "../../game/model/game.ts";
import type { EntityType, Traits } from "../../game/model/sheet/entity-type.ts";
import { Field, fieldsRead } from "../../game/model/sheet/field.ts";
import { loadActor } from "../../rules/state/load.ts";
import type { Audit } from "../audit.ts";
import { pathOfType } from "../audit.ts";
import type { Examined, Flaw } from "../finding.ts";
import {
  allCosts,
  allFields,
  allTraits,
  fieldsWritten,
  formulasIn,
  namesSpelled,
  nodesOf,
  playFormulas,
} from "../search/formulas.ts";
import { orSkip } from "../search/search-limit.ts";

interface Idle {
  readonly name: string;
  readonly text: string;
  readonly size: number;
  readonly path: readonly string[];
}

/** A formula, and the fields that it does not count as reading, because it is there only for their sake. */
interface Reader {
  readonly nodes: readonly Node[];
  readonly serves: readonly Field[];
}

export function findUnused(audit: Audit): Examined {
  const skipped: string[] = [];
  const idle = orSkip("What no rule reads", skipped, () => idleIn(audit.unfolded));
  const command = audit.again("unused");
  const flaws = idle.map(
    ({ name, text, size, path }): Flaw => ({
      kind: "unused",
      subjects: [name],
      text,
      size,
      command,
      place: audit.place(...path),
    }),
  );
  return { flaws, skipped };
}

function idleIn(audit: Audit): Idle[] {
  const { game } = audit;
  const played = nodesOf(playFormulas(audit));
  const readers = [{ nodes: played, serves: [] }, ...fieldReaders(game), ...buildingReaders(game)];
  const read = new Set([
    ...readers.flatMap(({ nodes, serves }) => fieldsAmong(nodes).filter((field) => !serves.includes(field))),
    ...game.roles.harm.map(({ field }) => field),
    ...[game.roles.movement, game.roles.mount].flatMap((field) => field ?? []),
    // A cost is refused when its track cannot pay, which one with no end always can.
    ...allCosts(audit).flatMap(({ field }) => (field.goesUp && !field.max ? [] : field)),
  ]);
  const inPlay = [...played, ...fieldReaders(game).flatMap(({ nodes }) => nodes)];
  const everywhere = readers.flatMap(({ nodes }) => nodes);
  return [
    ...idleFields(audit, read),
    ...game.vocabulary.groups.flatMap((group) => idleEntries(audit, group, read, inPlay, everywhere)),
    ...idleThings(audit, namesSpelled(everywhere)),
  ];
}

function fieldsAmong(nodes: readonly Node[]): Field[] {
  return nodes.flatMap((node) => (node.kind === "field" && node.slot instanceof Field ? node.slot : []));
}

function fieldReaders(game: Game): Reader[] {
  const fields = allFields(game);
  const ownerOf = new Map(
    fields.flatMap((it) => [it.when, it.min, it.max, it.start].map((inner) => [inner, it] as const)),
  );
  return fields.map((field) => ({
    nodes: nodesOf(formulasIn([field.formula, field.spent])),
    serves: [ownerOf.get(field) ?? field],
  }));
}

/** Buying a number, or keeping it within bounds, is not using it. */
function buildingReaders({ methods, budgets, purchases, rules }: Game): Reader[] {
  const bounded = ({ test }: Rule): Field[] => {
    const fields = [...new Set(fieldsRead(test.node))].filter(({ kind }) => kind !== "inner");
    return fields.length === 1 && fields[0]?.kind === "field" && fields[0].entityType.kind !== "list" ? fields : [];
  };
  return [
    { nodes: nodesOf(formulasIn([methods, budgets])), serves: [] },
    ...purchases.map((it) => ({ nodes: nodesOf(formulasIn(it)), serves: it.sets.map(({ field }) => field) })),
    ...rules.map((rule) => ({ nodes: walk(rule.test.node), serves: bounded(rule) })),
  ];
}

function idleFields(audit: Audit, read: ReadonlySet<Field>): Idle[] {
  const { game } = audit;
  const changed = new Set([...fieldsWritten(audit), ...allCosts(audit).map(({ field }) => field)]);
  const modified = new Set(allTraits(audit).flatMap(({ modifiers }) => modifiers.map(({ field }) => field)));
  const root = new DocCursor(game.doc, new Problems());
  return allFields(game).flatMap((field) => {
    const { kind, type, entityType, key, sheet } = field;
    const path = [...(sheet ? ["sheets", sheet.key] : pathOfType(entityType, game)), `${kind}s`, key];
    const isDeclared = path.reduce((cursor, name) => cursor.get(name), root).doc !== undefined;
    if (!isDeclared || read.has(field) || type.kind === "text" || field.holds || field.bands || field.link) return [];
    const isBought = boughtFields(game, entityType).includes(field);
    const although = isBought
      ? ", although it can be bought"
      : changed.has(field) || modified.has(field)
        ? ", although rules change it"
        : "";
    const whose = entityType.kind === "character" ? "" : ` of ${entityType.about.label.toLowerCase()}`;
    return {
      name: key,
      text: `No rule reads the ${kind} “${key}”${whose}${although}.`,
      size: isBought ? 0.9 : 0.3,
      path,
    };
  });
}

/** Entries of a group that no formula names, and that nobody can pick for a roll. */
function idleEntries(
  audit: Audit,
  group: EntityType,
  read: ReadonlySet<Field>,
  inPlay: readonly Node[],
  everywhere: readonly Node[],
): Idle[] {
  const { game } = audit;
  const traits = allTraits(audit);
  const askers = [...game.checks.filter(({ hidden }) => !hidden), ...traits.flatMap(({ actions }) => actions)];
  const isPicked =
    askers.some(({ inputs }) => inputs.some(({ of }) => of === group)) ||
    inPlay.some(({ type }) => type.kind === "list" && type.shape === group) ||
    [...read].some(
      ({ of, kind, fixed, entityType }) => of === group && kind === "field" && !fixed && entityType.kind !== "list",
    );
  if (isPicked || hasTraits(group.traits) || !group.fields.some((field) => read.has(field))) return [];
  const pointers = [...read].filter(({ of, kind }) => of === group && kind === "field");
  const pointedAt = [...loadActor(game, "", {}).everything, ...audit.stock].flatMap((thing) =>
    pointers.flatMap((field) => (field.entityType === thing.entityType ? thing.things(field) : [])),
  );
  const named = namesSpelled(everywhere);
  for (const name of [...pointedAt.map((it) => it.name), ...game.roles.harm.map(({ entry }) => entry ?? "")])
    named.add(nameKey(name));
  return group.entries
    .filter((entry) => !named.has(nameKey(entry.key)) && !hasTraits(entry.traits))
    .map(({ key }) => ({
      name: key,
      text: `No rule reads the ${group.one} “${key}”, and no check or action lets anyone pick it.`,
      size: 0.9,
      path: [...pathOfType(group, game), "entries", key],
    }));
}

/** Effects that do nothing, and entries of a list that nobody can come by. */
function idleThings(audit: Audit, named: Set<string>): Idle[] {
  const { game, stock } = audit;
  const { effects, entityTypes, anchors, character } = game.vocabulary;
  for (const name of anchors) named.add(nameKey(name));
  const mute = effects.entries
    .filter(({ key, text, traits }) => !named.has(nameKey(key)) && text === "" && !hasTraits(traits))
    .map(({ key }) => ({
      name: key,
      text: `The effect “${key}” changes nothing, and no rule reads it.`,
      size: 0.6,
      path: ["effects", key],
    }));
  const given = stock.flatMap((thing) =>
    thing.entityType.fields.flatMap((field) => (field.holds ? thing.things(field) : [])),
  );
  for (const { name } of given) named.add(nameKey(name));
  const isGranted = (list: EntityType): boolean =>
    list.kind === "list" &&
    !list.deck &&
    !character.fields.some(({ of }) => of === list) &&
    given.some((it) => it.entityType === list);
  const stranded = entityTypes.filter(isGranted).flatMap((list) =>
    list.entries
      .filter(({ key }) => !named.has(nameKey(key)))
      .map(({ key }) => ({
        name: key,
        text: `Nothing gives the ${list.one} “${key}” to anyone, and no rule reads it.`,
        size: 0.6,
        path: [...pathOfType(list, game), "entries", key],
      })),
  );
  return [...mute, ...stranded];
}

function hasTraits({ modifiers, reactions, actions }: Traits): boolean {
  return modifiers.length + reactions.length + actions.length > 0;
}
