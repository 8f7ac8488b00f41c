import { constant, field } from "../../formula/check/nodes.ts";
import {
  Bindings,
  type Local,
  membersOf,
  type Names,
  newLocal,
  type Scope,
  within,
} from "../../formula/check/scope.ts";
import type { Node } from "../../formula/check/tree.ts";
import { FormulaError } from "../../formula/error.ts";
import type { EntityType } from "../model/sheet/entity-type.ts";
import type { Field } from "../model/sheet/field.ts";
import type { SheetKind } from "../model/sheet/sheet-kind.ts";
import type { Vocabulary } from "../model/sheet/vocabulary.ts";

/** A scope in which bare names are those of one character. */
export interface GameScope extends Scope {
  readonly vocabulary: Vocabulary;
  readonly self: Node;
  /** It is the opposing side of a check. */
  readonly opponent: boolean;
  /** The dice and procedures that are being written out in place here, so that none can contain itself. */
  readonly inside: readonly string[];
}

/** The scope of a new frame, whose local 0 is one instance of `entityType`: the character, or something that it has. */
export function frameScope(vocabulary: Vocabulary, entityType: EntityType): GameScope & { readonly it: Local } {
  const self: Node = { kind: "self", type: vocabulary.character.type };
  const scope: GameScope = {
    vocabulary,
    self,
    opponent: false,
    inside: [],
    names: characterNames(vocabulary, self, entityType.kind === "character" ? { only: vocabulary.reading } : undefined),
    tables: vocabulary.tables,
    locals: { count: 0 },
    noDice: undefined,
    roller: undefined,
    purpose: "roll",
  };
  const it = newLocal(scope, entityType.one, entityType.type);
  return { ...(entityType.kind === "character" ? scope : within(scope, membersOf(it, false))), it };
}

/** The same frame, seen by the character `self`, with none of the local names. */
export function seenBy(scope: GameScope, self: Node): GameScope {
  const roller = self.kind === "self" ? undefined : self;
  return { ...scope, self, roller, names: characterNames(scope.vocabulary, self, undefined) };
}

export function withoutDice<S extends Scope>(scope: S, why: string): S {
  return { ...scope, noDice: why };
}

/** `sheets` says which kind of sheet `self` is, where that is known. Another kind's fields then have no bare name. */
function characterNames(
  vocabulary: Vocabulary,
  self: Node,
  sheets: { only: SheetKind | undefined } | undefined,
): Names[] {
  const { character, groups } = vocabulary;
  const isForeign = ({ sheet }: Field): boolean => sheets !== undefined && sheet !== undefined && sheet !== sheets.only;
  const supplied: Names = {
    yields: true,
    find(name: string, _: Scope, at: number): Node | undefined {
      const [foreign, slot] = [character.member(name)?.sheet, character.supplied(name)];
      if (!foreign) return slot && field(self, slot);
      const link = vocabulary.links.find((it) => it.link === foreign.key)?.key ?? foreign.key;
      throw new FormulaError(
        `'${name}' is on the ${foreign.key}'s sheet; reach it by a link, as in ${link}.${name}`,
        at,
      );
    },
    list: (): readonly string[] => [...character.suppliedSlots.keys()],
  };
  const own: Names = {
    prefix: "self",
    find(name: string): Node | undefined {
      const slot = character.member(name);
      const isEntry = slot?.kind === "inner" && slot.type.kind === "subject";
      return slot && !isEntry && !isForeign(slot) ? field(self, slot) : undefined;
    },
    list: (): readonly string[] => character.memberNames(),
  };
  const entries = groups.map(
    (group): Names => ({
      prefix: group.key,
      find(name: string): Node | undefined {
        const slot = character.member(`${group.one}.${name}`);
        return slot && field(self, slot);
      },
      list: (): readonly string[] => group.entryNames(),
    }),
  );
  return [new Bindings().add("self", self), own, ...entries, optionNames(vocabulary), vocabulary.diceNames, supplied];
}

function optionNames({ options }: Vocabulary): Names {
  const names = new Bindings({ prefix: "option" });
  for (const { key, label, choices, value, isUnfolded } of options) {
    const known = constant(value, label);
    const native = { name: key, run: () => value };
    const node: Node = isUnfolded ? { kind: "native", type: known.type, native, args: [] } : known;
    names.add(
      key,
      choices.length > 0 ? { ...node, type: { kind: "text", choices: choices.map(({ key }) => key) } } : node,
    );
  }
  return names;
}
