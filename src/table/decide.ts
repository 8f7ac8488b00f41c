import { COMMAND, type Command } from "./command.ts";
import { HANDLERS } from "./commands/index.ts";
import { Draft, type Moment, type Outcome, type Sender } from "./draft.ts";
import type { Entry } from "./entry.ts";
import { fitted } from "./forms/misfit.ts";
import type { Ping, Refusal } from "./messages.ts";
import { overLimit } from "./over-limit.ts";
import { type Answering, advanced, corrections, hasRolled, holdsTurn, isAnswer, mayAnswer } from "./pending.ts";
import { Asking, type Progress } from "./replay.ts";
import { forbidden } from "./rights.ts";
import { isRuleFault } from "./rules.ts";
import { find, type Pending, type TableState } from "./state.ts";
import type { World } from "./world.ts";

export type Decision =
  | { readonly kind: "entry"; readonly entry: Entry; readonly created: readonly string[] }
  | { readonly kind: "ping"; readonly ping: Ping }
  | ({ readonly kind: "refused" } & Refusal);

/** What comes of a command, as yet unchecked. It changes nothing. */
export function decide(start: Moment, seat: string, input: unknown, world: World): Decision {
  const sender = senderOf(start.state, seat);
  if (!sender) return refused("You no longer have a seat at this table.");
  const fit = fitted(COMMAND, input);
  if ("misfit" in fit) return refused(fit.misfit);
  const command = fit.value;
  const reason = forbidden(start.state, sender, command);
  if (reason !== undefined) return refused(reason);
  if (command.type === "map.ping") return { kind: "ping", ping: { type: "ping", by: sender.name, at: command.at } };
  const draft = new Draft(start, sender, command, world);
  return isAnswer(command) ? resume(draft, command) : begin(draft);
}

const STILL_WAITING = "Your last roll is still waiting for an answer. Finish that first.";

function begin(draft: Draft): Decision {
  const { start, command, sender } = draft;
  const holding = Object.values(start.state.pending).find((pending) => holdsTurn(pending, command, sender));
  if (holding) {
    const awaited = holding.question.kind === "area" ? "to hear who is inside its area" : "for a die";
    return refused(`The turn cannot end while an action is waiting ${awaited}.`);
  }
  const decision = run(draft);
  return decision.kind === "entry" && voidsOwnDice(draft) ? refused(STILL_WAITING) : decision;
}

function senderOf(state: TableState, id: string): Sender | undefined {
  const seat = find(state.seats, id);
  return seat && { ...seat, id };
}

/** `pending` is the id of the pending command that this one replays. */
function run(draft: Draft, pending?: string): Decision {
  const { command } = draft;
  try {
    const handlers = HANDLERS as { readonly [type: string]: (draft: Draft, command: Command) => Outcome };
    const outcome = handlers[command.type]?.(draft, command) ?? overLimit(draft);
    if (outcome !== undefined) return refused(outcome);
    if (pending !== undefined) draft.set(["pending", pending]);
    for (const sentence of corrections(draft.replay.progress.answers)) draft.sayToGm(sentence);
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
  if (id === undefined && isBusy) return refused(STILL_WAITING);
  const draft = new Draft(start, sender, command, world);
  draft.set(["pending", id ?? world.mint()], { seat: sender.id, command, ...replay.progress, question });
  return accepted(draft);
}

function resume(answerer: Draft, answer: Answering): Decision {
  const { start, world } = answerer;
  const pending = find(start.state.pending, answer.pending);
  if (!pending || !mayAnswer(pending, answer, answerer.sender)) {
    return refused("That roll is no longer waiting for you.");
  }
  const progress = advanced(pending, answer, answerer.sender.id);
  if (typeof progress === "string") return refused(progress);
  const again = reopened(start, pending, world, progress);
  const decision = typeof again === "string" ? refused(again) : run(again, answer.pending);
  if (decision.kind !== "refused") return decision;
  // The table has moved on. Refusing the answer would leave the question standing for good.
  answerer.set(["pending", answer.pending]);
  answerer.marks.readers = [pending.seat];
  answerer.say(`The roll could not be finished. ${decision.reason}`);
  return accepted(answerer);
}

/** A draft in which to replay a pending command, or why its seat may no longer give it. */
function reopened(start: Moment, { seat, command }: Pending, world: World, progress: Progress): Draft | string {
  const sender = senderOf(start.state, seat);
  if (!sender) return "Its seat is gone.";
  return (
    forbidden(start.state, sender, { ...command, ...NOT_TYPED }) ?? new Draft(start, sender, command, world, progress)
  );
}

/** A roll that began with typed dice can still be finished after they are turned off. */
const NOT_TYPED: object = { typed: false };

/** Whether a player's command would void the dice of their own waiting roll, as dropping its weapon would. */
function voidsOwnDice({ start, state, sender, isGm, world }: Draft): boolean {
  if (isGm || state === start.state) return false;
  return Object.entries(start.state.pending).some(([id, pending]) => {
    if (pending.seat !== sender.id || !hasRolled(pending)) return false;
    return !keepsAnswers({ ...start, state }, id, pending, world) && keepsAnswers(start, id, pending, world);
  });
}

/** Replays a pending command as a trial, which stops at the first new die. */
function keepsAnswers(start: Moment, id: string, pending: Pending, { now }: World): boolean {
  const face = (): never => {
    throw new Asking(pending.question);
  };
  const trial = reopened(start, pending, { now, face, mint: () => "" }, pending);
  if (typeof trial === "string" || run(trial, id).kind === "refused") return false;
  return trial.replay.progress.answers.length === pending.answers.length;
}

function accepted(draft: Draft): Decision {
  return { kind: "entry", entry: draft.entry(), created: draft.created };
}

function refused(refusal: Refusal | string): Decision {
  return { kind: "refused", ...(typeof refusal === "string" ? { reason: refusal } : refusal) };
}
