import { constant, field } from "../../formula/check/nodes.ts";
import { Bindings, newLocal, within } from "../../formula/check/scope.ts";
import type { Node } from "../../formula/check/tree.ts";
import { hasDice } from "../../formula/check/walk.ts";
import { sameName } from "../../formula/suggest.ts";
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
    mount: cursor.get("mount").pick(vocabulary.links, "link to a character"),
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
  if (cursor.isMap) cursor.only(KEYS.initiative);
  const isTurnless = cursor.get("turns").flag() === false || (!cursor.isMap && sameName(cursor.text() ?? "", "none"));
  const deck = cursor.get("draw").pick(
    vocabulary.entityTypes.filter((list) => list.deck),
    "deck",
  );
  const card = deck && newLocal(scope, deck.one, deck.type);
  const order = deck?.member("order");
  const written =
    cursor.isMap && !deck && !isTurnless ? cursor.need("roll") : isTurnless ? cursor.get("") : cursor.main("roll");
  const rolled = readOptional<number>(
    written,
    card ? within(scope, new Bindings().add(card.label, card)) : scope,
    NUMBER,
  );
  return {
    ...readAbout(cursor, "initiative"),
    isTurnless,
    deck,
    every: cursor.get("every").choice(["fight", "round"], "interval") ?? "fight",
    by: cursor.get("by").choice(["combatant", "side"], "roller") ?? "combatant",
    roll: rolled ?? formulaOf(card && order ? field(card, order) : constant(0)),
    ties: cursor
      .get("ties")
      .items()
      .map((tie) => {
        const formula = readFormula<number>(tie, { ...scope, purpose: TIE_BREAK }, NUMBER);
        return { formula, rolled: hasDice(formula.node) };
      }),
  };
}
