import { metered } from "../formula/meter.ts";
import { COMMAND, type Command, type CommandOf } from "./command.ts";
import { HANDLERS } from "./commands/index.ts";
import { Draft, type Moment, type Outcome, type Sender } from "./draft.ts";
import type { Entry } from "./entry.ts";
import type { Ping, Refusal } from "./messages.ts";
import { overLimit } from "./over-limit.ts";
import { Asking, type Progress } from "./replay.ts";
import { forbidden } from "./rights.ts";
import { isRuleFault } from "./rules.ts";
import { find, type Pending, type TableState } from "./state.ts";
import type { World } from "./world.ts";

export type Decision =
  | { readonly kind: "entry"; readonly entry: Entry; readonly created: readonly string[] }
  | { readonly kind: "ping"; readonly ping: Ping }
  | ({ readonly kind: "refused" } & Refusal);

type Answering = CommandOf<"pending.dice" | "pending.rest" | "pending.area">;

/** What comes of a command, as yet unchecked. It changes nothing. */
export function decide(start: Moment, seat: string, input: unknown, world: World): Decision {
  const sender = senderOf(start.state, seat);
  if (!sender) return refused("You no longer have a seat at this table.");
  const { data: command, error } = COMMAND.safeParse(input);
  if (error) {
    const [issue] = error.issues;
    return refused(`The table cannot use that command's ${issue?.path.join(" ") || "form"}: ${issue?.message}.`);
  }
  const reason = forbidden(start.state, sender, command);
  if (reason !== undefined) return refused(reason);
  if (command.type === "map.ping") return { kind: "ping", ping: { type: "ping", by: sender.name, at: command.at } };
  const draft = new Draft(start, sender, command, world);
  return isAnswer(command) ? resume(draft, command) : run(draft);
}

function senderOf(state: TableState, id: string): Sender | undefined {
  const seat = find(state.seats, id);
  return seat && { ...seat, id };
}

function isAnswer(command: Command): command is Answering {
  return command.type === "pending.dice" || command.type === "pending.rest" || command.type === "pending.area";
}

/** `pending` is the id of the pending command that this one replays. */
function run(draft: Draft, pending?: string): Decision {
  const { command } = draft;
  try {
    const handlers = HANDLERS as { readonly [type: string]: (draft: Draft, command: Command) => Outcome };
    const outcome = metered(() => handlers[command.type]?.(draft, command) ?? overLimit(draft));
    if (outcome !== undefined) return refused(outcome);
    if (pending !== undefined) draft.set(["pending", pending]);
    return accepted(draft);
  } catch (error) {
    if (error instanceof Asking) return suspended(draft, error, pending);
    if (isRuleFault(error)) return refused(draft.isGm || !meetsOthers(command) ? error.message : STUCK);
    throw error;
  }
}

const STUCK = "The rules cannot work that out. The GM will see why by trying it.";

/** A rule's fault may quote any number that it read, and these commands read those of others. */
function meetsOthers(command: Command): boolean {
  if (command.type === "check") return command.opponent !== undefined;
  return ["act", "call.roll", "gear.give"].includes(command.type) || command.type.startsWith("fight.");
}

function suspended({ start, sender, command, world, replay }: Draft, { question }: Asking, id?: string): Decision {
  const isBusy = Object.values(start.state.pending).some((it) => it.seat === sender.id);
  if (id === undefined && isBusy) return refused("Your last roll is still waiting for an answer. Finish that first.");
  const draft = new Draft(start, sender, command, world);
  draft.set(["pending", id ?? world.mint()], { seat: sender.id, command, ...replay.progress, question });
  return accepted(draft);
}

function resume(answerer: Draft, answer: Answering): Decision {
  const { start, world } = answerer;
  const pending = find(start.state.pending, answer.pending);
  if (!pending || !(answerer.isGm || pending.question.seat === answerer.sender.id)) {
    return refused("That roll is no longer waiting for you.");
  }
  const progress = advanced(pending, answer, answerer.sender.id);
  if (typeof progress === "string") return refused(progress);
  const sender = senderOf(start.state, pending.seat);
  const reason = sender ? forbidden(start.state, sender, { ...pending.command, ...NOT_TYPED }) : "Its seat is gone.";
  const decision =
    sender && reason === undefined
      ? run(new Draft(start, sender, pending.command, world, progress), answer.pending)
      : refused(reason ?? "");
  if (decision.kind !== "refused") return decision;
  // The table has moved on. Refusing the answer would leave the question standing for good.
  answerer.set(["pending", answer.pending]);
  answerer.marks.readers = [pending.seat];
  answerer.say(`The roll could not be finished. ${decision.reason}`);
  return accepted(answerer);
}

/** A roll that began with typed dice can still be finished after they are turned off. */
const NOT_TYPED: object = { typed: false };

function advanced({ answers, minted, rolling, question }: Pending, answer: Answering, by: string): Progress | string {
  if (answer.type === "pending.area") {
    if (question.kind !== "area") return "The table is asking for a die.";
    return { answers: [...answers, { inside: [...new Set(answer.inside)] }], minted, rolling };
  }
  if (question.kind !== "die") return "The table is asking who is inside the area.";
  if (answer.type === "pending.rest") return { answers, minted, rolling: [...rolling, question.seat] };
  const { sides } = question;
  if (answer.face < 1 || answer.face > sides) return `A d${sides} shows 1 to ${sides}, not ${answer.face}.`;
  return { answers: [...answers, { sides, face: answer.face, roller: null, typedBy: by }], minted, rolling };
}

function accepted(draft: Draft): Decision {
  return { kind: "entry", entry: draft.entry(), created: draft.created };
}

function refused(refusal: Refusal | string): Decision {
  return { kind: "refused", ...(typeof refusal === "string" ? { reason: refusal } : refusal) };
}
