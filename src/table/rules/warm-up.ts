import type { InSteps } from "../../game/load/in-steps.ts";
import { mapInSteps } from "../../game/load/in-steps.ts";
import type { Command, CommandOf } from "../protocol/command.ts";
import { COMMAND } from "../protocol/command.ts";
import { fitted } from "../protocol/forms/misfit.ts";
import type { History } from "../state/history.ts";
import type { Change } from "../state/patch.ts";
import { patched, reversed } from "../state/patch.ts";
import type { TableState } from "../state/state.ts";
import { find } from "../state/state.ts";
import type { LiveSnapshot } from "../transaction.ts";
import { visibleCondition } from "../visibility/visible-condition.ts";
import { workOutRuleChange } from "./new-rules.ts";
import { playersRules } from "./players-rules.ts";
import { buildRules } from "./rules.ts";

/**
 * For a command that changes the rules, the steps that fill the table's caches, after which deciding it and sending the
 * new views is quick. Any other command needs none.
 */
export function warmUp(table: LiveSnapshot, seat: string, input: unknown): InSteps<void> | undefined {
  const { state, history } = table;
  const isPossible = ["table.rules", "undo", "redo"].includes(Object(input).type);
  const fit = isPossible && find(state.seats, seat)?.role === "gm" ? fitted(COMMAND, input) : undefined;
  if (!fit || "misfit" in fit) return undefined;
  const command = fit.value;
  if (command.type === "table.rules") return forNewRules(table, command);

  const changes = changesRetraced(history, command);
  return changes.some(({ path }) => path[0] === "rules") ? forState(table, patched(state, changes)) : undefined;
}

function changesRetraced({ done, undone }: History, command: Command): readonly Change[] {
  if (command.type !== "undo") return undone.at(-1)?.changes ?? [];
  return reversed(done.findLast(({ id }) => id === (command.entry ?? id))?.changes ?? []);
}

function* forNewRules(table: LiveSnapshot, command: CommandOf<"table.rules">): InSteps<void> {
  const { rules, sheets } = yield* workOutRuleChange(table, command);
  if (typeof rules === "string") return;
  const edits = [...sheets].map(([id, value]) => ({ path: ["actors", id, "data"], value }));
  yield* forState(table, { ...patched(table.state, edits), rules });
}

function* forState({ cache }: LiveSnapshot, { rules, actors }: TableState): InSteps<void> {
  if (!(yield* buildRules(rules)).ok) return;
  yield;
  playersRules(rules);
  yield;
  yield* mapInSteps(Object.entries(actors), ([id, { data }]) => visibleCondition(cache, rules, id, data));
}
