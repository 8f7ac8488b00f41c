import { constant } from "../../formula/check/nodes.ts";
import type { Node } from "../../formula/check/tree.ts";
import { hasDice } from "../../formula/check/walk.ts";
import { FLAG, NUMBER } from "../../formula/value.ts";
import type { DocCursor } from "../document/doc-cursor.ts";
import { KEYS } from "../document/keys.ts";
import type { Action } from "../model/play/action.ts";
import type { Check } from "../model/play/check.ts";
import { type Initiative, type Roles, TIE_BREAK } from "../model/roles.ts";
import type { Field } from "../model/sheet/field.ts";
import type { Vocabulary } from "../model/sheet/vocabulary.ts";
import { readAbout } from "./about.ts";
import { formulaOf, readFormula, readOptional } from "./formula.ts";
import { readHarm, runOut } from "./harm.ts";
import { frameScope } from "./scope.ts";
import { innerField, valueScope } from "./sheet/fields.ts";
import { readTarget } from "./sheet/targets.ts";

export function readRoles(cursor: DocCursor, checks: readonly Check[], vocabulary: Vocabulary): Roles {
  const { character } = vocabulary;
  const { actions } = character.traits;
  const tracks = character.fields.filter(({ kind }) => kind === "track");
  const scope = valueScope(vocabulary, character);
  const flag = (key: string, otherwise: Node = constant(false)): Field =>
    innerField(character, key, readOptional(cursor.get(key), scope, FLAG) ?? formulaOf(otherwise), vocabulary);
  const some = (key: string): Action[] =>
    cursor
      .get(key)
      .names()
      .flatMap((name) => name.pick(actions, "action") ?? []);
  const speed = readOptional(cursor.only(KEYS.roles).get("speed"), scope, NUMBER);
  const harm = readHarm(cursor.get("health"), vocabulary);
  const last = harm[cursor.get("health").items().length - 1];
  return {
    check: cursor.get("check").pick(checks, "check") ?? checks.find(({ hidden }) => !hidden),
    health: harm[0]?.field,
    harm,
    out: flag("out", last && runOut(last, scope.self, vocabulary)),
    lingering: flag("lingering"),
    speed: speed && innerField(character, "Speed", speed, vocabulary),
    movement: cursor.get("movement").pick(tracks, "track"),
    dash: cursor.get("dash").pick(actions, "action"),
    attacks: some("attacks"),
    ready: some("ready"),
    improvise: cursor
      .get("improvise")
      .pairs()
      .map((number) => ({
        label: number.key,
        default: number.only(KEYS.improvised).get("default").number() ?? 0,
        sets: number
          .need("set")
          .names()
          .flatMap((path) => readTarget(path, vocabulary) ?? []),
      })),
  };
}

/** A game that says nothing has its combatants act in the order listed. */
export function readInitiative(cursor: DocCursor, vocabulary: Vocabulary): Initiative {
  const scope = { ...frameScope(vocabulary, vocabulary.character), purpose: "Initiative" };
  const written = cursor.isMap ? cursor.only(KEYS.initiative).need("roll") : cursor;
  return {
    ...readAbout(cursor, "initiative"),
    every: cursor.get("every").choice(["fight", "round"], "interval") ?? "fight",
    by: cursor.get("by").choice(["combatant", "side"], "roller") ?? "combatant",
    roll: readOptional(written, scope, NUMBER) ?? formulaOf(constant(0)),
    ties: cursor
      .get("ties")
      .items()
      .map((tie) => {
        const formula = readFormula<number>(tie, { ...scope, purpose: TIE_BREAK }, NUMBER);
        return { formula, rolled: hasDice(formula.node) };
      }),
  };
}
