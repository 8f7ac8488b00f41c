// A change of rules is the one command whose cost grows with the game, so it can be worked out in steps beforehand.

import type { DataMap } from "../../game/document/data.ts";
import type { Doc } from "../../game/document/doc.ts";
import { LIMITS } from "../../game/limits.ts";
import type { InSteps } from "../../game/load/in-steps.ts";
import type { Game } from "../../game/model/game.ts";
import { saveActor } from "../../rules/state/save.ts";
import type { CommandOf } from "../protocol/command.ts";
import { isSame } from "../state/patch.ts";
import type { Rules, TableState } from "../state/state.ts";
import type { LiveSnapshot } from "../transaction.ts";
import { markOwn } from "./own-rules.ts";
import { changedRules } from "./rule-change.ts";
import { gameOf, isRuleFault, problemsText } from "./rules.ts";

export interface RuleChange {
  /** The table and the command that it was worked out for. */
  readonly state: TableState;
  readonly command: CommandOf<"table.rules">;
  /** The new rules, or why they are refused. */
  readonly rules: Rules | string;
  /** By actor, the sheets that the new version stores differently. */
  readonly sheets: ReadonlyMap<string, DataMap>;
}

export function* workOutRuleChange(table: LiveSnapshot, command: CommandOf<"table.rules">): InSteps<RuleChange> {
  const { state, cache } = table;
  const known = cache.ruleChange;
  const isFresh = known?.state.rules === state.rules && known.state.actors === state.actors;
  if (isFresh && isSame(known.command, command)) return known;

  const rules = yield* readNewRules(state.rules, command);
  const isNewVersion = typeof rules !== "string" && rules.doc !== state.rules.doc;
  const sheets = isNewVersion ? yield* refitSheets(table, gameOf(rules)) : new Map<string, DataMap>();
  cache.ruleChange = { state, command, rules, sheets };
  return cache.ruleChange;
}

function* readNewRules(
  before: Rules,
  { doc: text, options, added }: CommandOf<"table.rules">,
): InSteps<Rules | string> {
  let doc = text === undefined ? undefined : yield* parseDoc(text);
  if (doc === null) return "That is not a game that Rulewright has read.";
  yield;
  if (doc && added) doc = yield* markOwn(gameOf(before).doc, doc);
  yield;
  const changed = yield* changedRules(before, doc, options);
  return changed.ok ? changed.value : problemsText(changed.problems);
}

/** Saves each sheet again under the new rules, because later edits will use the new version's names and structure. */
function* refitSheets({ state, cache }: LiveSnapshot, after: Game): InSteps<Map<string, DataMap>> {
  const sheets = new Map<string, DataMap>();
  for (const [id, { data }] of Object.entries(state.actors)) {
    yield;
    try {
      const was = saveActor(cache.actor(gameOf(state.rules), id, data));
      const now = saveActor(cache.actor(after, id, data));
      if (!isSame(was, now)) sheets.set(id, now);
    } catch (error) {
      // A sheet that the rules cannot load is kept as it is.
      if (!isRuleFault(error)) throw error;
    }
  }
  return sheets;
}

function* parseDoc(text: string): InSteps<Doc | null> {
  try {
    const doc: unknown = JSON.parse(text);
    yield;
    return isDoc(doc, LIMITS.nesting) ? doc : null;
  } catch {
    return null;
  }
}

function isDoc(value: unknown, depth: number): value is Doc {
  const { kind, text, source = "", items, pairs } = Object(value);
  if (kind === "text") return typeof text === "string" && typeof source === "string";
  if (depth === 0) return false;
  if (kind === "list") return Array.isArray(items) && items.every((item) => isDoc(item, depth - 1));
  const isPair = (pair: unknown): boolean =>
    typeof Object(pair).key === "string" && isDoc(Object(pair).value, depth - 1);
  return kind === "map" && Array.isArray(pairs) && pairs.every(isPair);
}
