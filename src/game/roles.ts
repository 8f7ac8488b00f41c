import { constant } from "../formula/nodes.ts";
import type { Node } from "../formula/tree.ts";
import { FLAG, NUMBER } from "../formula/value.ts";
import { hasDice } from "../formula/walk.ts";
import { type About, readAbout } from "./about.ts";
import type { Action } from "./actions.ts";
import type { Check } from "./checks.ts";
import type { Field } from "./field.ts";
import { innerField, valueScope } from "./fields.ts";
import { type Formula, formulaOf, readFormula, readOptional } from "./formula.ts";
import { readHarm, runOut } from "./harm.ts";
import { KEYS } from "./keys.ts";
import type { Part } from "./part.ts";
import { frameScope } from "./scope.ts";
import { readTarget, type Target } from "./targets.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** The label of a roll-off. One would tell a player that someone, perhaps hidden, has the same initiative. */
export const TIE_BREAK = "Tie-break";

/** All that the command line, the map and the tactics know of a game. Each field is the character's. */
export interface Roles {
  /** The check that tapping an entry rolls. That entry is its first input. */
  readonly check: Check | undefined;
  /** The first of `harm`. */
  readonly health: Field | undefined;
  /** The tracks that harm comes off, in order. Those after the first may be an entry's. */
  readonly harm: readonly Target[];
  /** Out of the fight. */
  readonly out: Field;
  /** One who is out may yet come round or get worse, so a table does not end the fight by itself. */
  readonly lingering: Field;
  /** How far one move goes. */
  readonly speed: Field | undefined;
  /** The track that moving spends. Without one, moving is free. */
  readonly movement: Field | undefined;
  /** The action that adds one more move to that track. */
  readonly dash: Action | undefined;
  /** The plain ways to attack. */
  readonly attacks: readonly Action[];
  /** The actions that make a weapon usable again. */
  readonly ready: readonly Action[];
  /** The few numbers from which an opponent is made up on the spot. */
  readonly improvise: readonly { readonly label: string; readonly default: number; readonly sets: readonly Target[] }[];
}

export interface Initiative extends About {
  readonly every: "fight" | "round";
  /** By side, a side's first combatant rolls for all of it. */
  readonly by: "combatant" | "side";
  readonly roll: Formula<number>;
  /** Higher wins each. The last, if it has dice, is rolled until the results differ. */
  readonly ties: readonly { readonly formula: Formula<number>; readonly rolled: boolean }[];
}

export function readRoles(part: Part, checks: readonly Check[], vocabulary: Vocabulary): Roles {
  const { character } = vocabulary;
  const { actions } = character.traits;
  const tracks = character.fields.filter(({ kind }) => kind === "track");
  const scope = valueScope(vocabulary, character);
  const flag = (key: string, otherwise: Node = constant(false)): Field =>
    innerField(character, key, readOptional(part.get(key), scope, FLAG) ?? formulaOf(otherwise), vocabulary);
  const some = (key: string): Action[] =>
    part
      .get(key)
      .names()
      .flatMap((name) => name.pick(actions, "action") ?? []);
  const speed = readOptional(part.only(KEYS.roles).get("speed"), scope, NUMBER);
  const harm = readHarm(part.get("health"), vocabulary);
  const last = harm[part.get("health").items().length - 1];
  return {
    check: part.get("check").pick(checks, "check") ?? checks.find(({ hidden }) => !hidden),
    health: harm[0]?.field,
    harm,
    out: flag("out", last && runOut(last, scope.self, vocabulary)),
    lingering: flag("lingering"),
    speed: speed && innerField(character, "Speed", speed, vocabulary),
    movement: part.get("movement").pick(tracks, "track"),
    dash: part.get("dash").pick(actions, "action"),
    attacks: some("attacks"),
    ready: some("ready"),
    improvise: part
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
export function readInitiative(part: Part, vocabulary: Vocabulary): Initiative {
  const scope = { ...frameScope(vocabulary, vocabulary.character), purpose: "Initiative" };
  const written = part.isMap ? part.only(KEYS.initiative).need("roll") : part;
  return {
    ...readAbout(part, "initiative"),
    every: part.get("every").choice(["fight", "round"], "interval") ?? "fight",
    by: part.get("by").choice(["combatant", "side"], "roller") ?? "combatant",
    roll: readOptional(written, scope, NUMBER) ?? formulaOf(constant(0)),
    ties: part
      .get("ties")
      .items()
      .map((tie) => {
        const formula = readFormula<number>(tie, { ...scope, purpose: TIE_BREAK }, NUMBER);
        return { formula, rolled: hasDice(formula.node) };
      }),
  };
}
