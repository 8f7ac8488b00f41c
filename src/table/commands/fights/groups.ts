import type { Fight } from "../../../combat/fight.ts";
import type { Note } from "../../../rules/notes/note.ts";
import { Actor } from "../../../rules/state/actor.ts";
import type { Joiner } from "../../fights/creatures.ts";
import type { CommandOf } from "../../protocol/command.ts";
import type { LoadedActors } from "../../state/loaded-actors.ts";
import type { HandlerResult, Transaction } from "../../transaction.ts";
import { readIntent } from "../rolls/rolls.ts";
import { moveCombatant } from "../scenes/moves.ts";

const SMALLEST_GROUP = 3;

/** The group of each joiner that has one: like creatures of one side, which the GM plays and has not hidden. */
export function groupsAmong(transaction: Transaction, fight: Fight, joiners: readonly Joiner[]): Map<string, string> {
  const alike = joiners.flatMap(({ id, side }) => {
    const record = transaction.record(id);
    const { stock, seat } = record;
    return stock === null || seat !== null || record.hidden ? [] : { id, side, group: stock };
  });
  const isWith = (one: { side: string; group?: string }) => (other: typeof one) =>
    one.side === other.side && one.group === other.group;
  const grouped = alike.filter(
    (it) => alike.filter(isWith(it)).length >= SMALLEST_GROUP || fight.combatants.some(isWith(it)),
  );
  return new Map(grouped.map(({ id, group }) => [id, group]));
}

type GroupTurn = CommandOf<"fight.group">["turns"][number];

/** Plays each member's turn as it was planned, and folds them into one line of the log. */
export function playGroup(loaded: LoadedActors, fight: Fight, turns: readonly GroupTurn[]): HandlerResult {
  const { notes } = loaded;
  const first = notes.length;
  const members = fight.actingGroup.filter(({ actor }) => !loaded.transaction.record(actor.id).hidden);
  const { round } = fight;
  const played: string[] = [];
  let last = first;
  while (fight.active && members.includes(fight.active) && fight.round === round && !fight.decided) {
    const { active } = fight;
    const turn = turns.find(({ member }) => member === active.actor.id);
    if (!turn) break;
    const { member: actor, action, inputs = {} } = turn;
    const intent = action === undefined ? undefined : readIntent(loaded, { type: "act", actor, action, inputs });
    // The GM is asked again, rather than a blow being spent on someone who has just fallen.
    if (
      played.length > 0 &&
      (typeof intent === "string" || intent?.inputs.some((it) => it instanceof Actor && it.isOut))
    )
      break;
    if (typeof intent === "string") return intent;
    const refusal =
      (turn.to && moveCombatant(loaded.transaction, fight, active, turn.to, false)) ?? (intent && fight.act(intent));
    if (refusal !== undefined) loaded.afterword.push(`${active.actor.name} could not do as planned. ${refusal}`);
    played.push(actor);
    last = notes.length;
    if (fight.active === active && !fight.decided) fight.endTurn();
  }
  // Those whom the party has yet to see are not counted, since the players read the count.
  const seen = played.filter((id) => !loaded.isHidden(loaded.actor(id)));
  const leader = seen[0] ?? played[0];
  if (leader === undefined) return "It is not that group's turn.";
  notes.splice(first, last - first, ...folded(notes.slice(first, last), leader, Math.max(0, seen.length - 1)));
  return undefined;
}

/** Who has fallen is said again outside the fold, where nobody can miss it. */
function folded(notes: readonly Note[], actor: string, others: number): Note[] {
  const within = (note: Note): Note[] => [note, ...("notes" in note ? note.notes.flatMap(within) : [])];
  const actions = notes.flatMap((note) => (note.kind === "action" && note.target !== undefined ? note : []));
  const hits = actions.filter((action) => within(action).find((it) => it.kind === "check")?.success);
  const struck = [...new Set(hits.flatMap(({ target }) => target ?? []))].flatMap((id, index) => [
    index === 0 ? ", on " : ", ",
    { actor: id },
  ]);
  const who = others === 0 ? " acts" : ` and ${others} ${others === 1 ? "other" : "others"} act`;
  const tally = actions.length > 0 ? `: ${hits.length} of ${actions.length} succeed` : "";
  const inside = notes.filter(({ kind }) => kind !== "turn");
  const fallen = notes.flatMap(within).filter(({ kind }) => kind === "out");
  return [{ kind: "group", words: [{ actor }, who + tally, ...struck], notes: inside }, ...fallen];
}
