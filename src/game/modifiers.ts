import { readsSlot } from "../formula/entries.ts";
import { Bindings, newLocal, within } from "../formula/scope.ts";
import { sameName } from "../formula/suggest.ts";
import { FLAG, NUMBER } from "../formula/value.ts";
import { type About, readAbout } from "./about.ts";
import { type Field, fieldsRead } from "./field.ts";
import { type Formula, readFormula, readOptional } from "./formula.ts";
import { KEYS } from "./keys.ts";
import type { Part } from "./part.ts";
import { frameScope, type GameScope, withoutDice } from "./scope.ts";
import type { Shape } from "./shape.ts";
import { readTarget } from "./targets.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** In the order in which they apply. */
export const STAGES = ["set", "multiply", "divide", "add", "min", "max"] as const;

/** Its formulas run with their source in local 0, then the thing changed, or else the check's inputs. */
export interface Modifier extends About {
  /** What it changes, as written. */
  readonly change: string;
  readonly target: number;
  /** The one entry that it changes, when it does not change them all. */
  readonly entry: string | undefined;
  readonly when: Formula<boolean> | undefined;
  readonly stage: (typeof STAGES)[number];
  readonly amount: Formula<number>;
  readonly round: "up" | "down" | undefined;
  /** It applies again for each like thing. Otherwise only the first of them counts. */
  readonly stacks: boolean;
  /** Its amount is for one piece of a stack, and has not already allowed for the quantity. */
  readonly perPiece: boolean;
  /** The field that it changes, unless that is a check's total. */
  readonly field: Field | undefined;
  /** The fields that its effect depends on. */
  readonly reads: readonly Field[];
}

/** Rules of one kind, either by name or as a plain list, in which case they have no name. */
export function namedParts(section: Part, keys: readonly string[], main: string): { part: Part; about: About }[] {
  const listed = !section.isMap || section.get(main).present;
  return (listed ? section.items() : section.pairs()).map((part) => ({
    part: part.only(keys),
    about: readAbout(part, listed ? "" : part.key),
  }));
}

export function readModifiers(section: Part, source: Shape, vocabulary: Vocabulary): Modifier[] {
  return namedParts(section, KEYS.modifier, "change").flatMap(({ part, about }) => {
    const stages = STAGES.filter((stage) => part.get(stage).present);
    if (stages.length === 0)
      part.failKey("a modifier needs one of 'add:', 'multiply:', 'divide:', 'set:', 'min:' or 'max:'");
    const round = part.get("round").choice(["up", "down"], "rounding");
    if (round && !stages.includes("multiply") && !stages.includes("divide")) {
      part
        .get("round")
        .failKey("'round:' goes with 'multiply:' or 'divide:'; to round an amount, use floor or ceil in it");
    }
    const stacks = part.get("stacks").flag() ?? true;
    return part
      .need("change")
      .names()
      .flatMap((change) => {
        const aim = readAim(change, source, vocabulary);
        if (!aim) return [];
        const { scope, field, target, entry } = aim;
        const when = readOptional<boolean>(part.get("when"), scope, FLAG);
        return stages.map((stage): Modifier => {
          const amount = readFormula<number>(part.get(stage), scope, NUMBER);
          const { active, quantity } = source;
          const reads = [
            active ?? [],
            quantity ?? [],
            fieldsRead(amount.node),
            when ? fieldsRead(when.node) : [],
          ].flat();
          if (field) for (const read of reads) vocabulary.link(read, field);
          const perPiece = stacks && quantity !== undefined && !readsSlot(amount.node, quantity);
          const rule = { target, entry, when, stage, amount, round, stacks, perPiece, field, reads };
          return { ...about, change: change.text() ?? "", ...rule };
        });
      });
  });
}

interface Aim {
  readonly scope: GameScope;
  readonly field: Field | undefined;
  readonly target: number;
  readonly entry: string | undefined;
}

function readAim(change: Part, source: Shape, vocabulary: Vocabulary): Aim | undefined {
  const scope = withoutDice(frameScope(vocabulary, source), "roll them in a step, and give an effect that amount");
  const names = new Bindings({ prefix: "input" });
  const check = vocabulary.checks.find(({ key }) => sameName(`${key}.total`, change.text() ?? ""));
  if (check) {
    for (const { key, label, type } of check.inputs) names.add(key, newLocal(scope, label, type));
    return { scope: within(scope, names), field: undefined, target: check.target, entry: undefined };
  }
  const found = readTarget(change, vocabulary);
  if (!found) return undefined;
  const { field, entry } = found;
  if (field.kind === "track") return change.fail(`'${field.key}' is a track; modify the value that is its limit`);
  if (field.type.kind !== "number") return change.fail(`'${field.key}' is no number, so it cannot be modified`);
  const changed = newLocal(scope, field.shape.one, field.shape.type);
  if (field.shape !== source && field.shape.kind !== "character") names.add(field.shape.one, changed);
  return { scope: within(scope, names), field, target: field.target, entry };
}
