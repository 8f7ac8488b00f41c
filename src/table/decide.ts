import { HANDLERS } from "./commands/index.ts";
import type { TableEnv } from "./env.ts";
import { overLimit } from "./over-limit.ts";
import { keepPeople } from "./pages/people.ts";
import { type Answering, advanced, corrections, hasRolled, holdsTurn, isAnswer, mayAnswer } from "./pending/pending.ts";
import { Asking, type PendingProgress } from "./pending/replay.ts";
import { COMMAND, type Command } from "./protocol/command.ts";
import { fitted } from "./protocol/forms/misfit.ts";
import type { Ping, Refusal } from "./protocol/messages.ts";
import { forbidden } from "./rights.ts";
import { isRuleFault } from "./rules/rules.ts";
import { lookAround } from "./scenes/exploring.ts";
import { watchedScenes } from "./scenes/party.ts";
import { vetHandEdits } from "./sheets/hand-edits.ts";
import type { JournalEntry } from "./state/journal-entry.ts";
import { find, type Pending, type TableState } from "./state/state.ts";
import type { LiveSnapshot } from "./transaction.ts";
import { type HandlerResult, type Sender, Transaction } from "./transaction.ts";

export type Decision =
  | { readonly kind: "entry"; readonly entry: JournalEntry; readonly created: readonly string[] }
  | { readonly kind: "ping"; readonly ping: Ping; readonly scene: string }
  | ({ readonly kind: "refused" } & Refusal);

/** What comes of a command, as yet unchecked. It changes nothing. */
export function decide(start: LiveSnapshot, seat: string, input: unknown, env: TableEnv): Decision {
  const sender = senderOf(start.state, seat);
  if (!sender) return refused("You no longer have a seat at this table.");
  const fit = fitted(COMMAND, input);
  if ("misfit" in fit) return refused(fit.misfit);
  const command = fit.value;
  const reason = forbidden(start.state, sender, command);
  if (reason !== undefined) return refused(reason);
  const transaction = new Transaction(start, sender, command, env);
  if (command.type === "map.ping")
    return { kind: "ping", ping: { type: "ping", by: sender.name, at: command.at }, scene: transaction.scene };
  return isAnswer(command) ? resume(transaction, command) : begin(transaction);
}

const STILL_WAITING = "Your last roll is still waiting for an answer. Finish that first.";

function begin(transaction: Transaction): Decision {
  const { start, command, sender } = transaction;
  const holding = Object.values(start.state.pending).find((pending) => holdsTurn(pending, command, sender));
  if (holding) {
    const awaited = { area: "to hear who is inside its area", die: "for a die", choice: "for a choice" }[
      holding.question.kind
    ];
    return refused(`The turn cannot end while an action is waiting ${awaited}.`);
  }
  const decision = run(transaction);
  return decision.kind === "entry" && voidsOwnDice(transaction) ? refused(STILL_WAITING) : decision;
}

function senderOf(state: TableState, id: string): Sender | undefined {
  const seat = find(state.seats, id);
  return seat && { ...seat, id };
}

/** `pending` is the id of the pending command that this one replays. */
function run(transaction: Transaction, pending?: string): Decision {
  const { command } = transaction;
  try {
    const handlers = HANDLERS as {
      readonly [type: string]: (transaction: Transaction, command: Command) => HandlerResult;
    };
    const outcome =
      handlers[command.type]?.(transaction, command) ?? vetHandEdits(transaction) ?? overLimit(transaction);
    if (outcome !== undefined) return refused(outcome);
    keepPeople(transaction);
    lookAround(transaction);
    if (command.type.startsWith("fight.") && !watchedScenes(transaction.state).has(transaction.scene))
      transaction.marks.readers = [];
    if (pending !== undefined) transaction.set(["pending", pending]);
    for (const sentence of corrections(transaction.replay.progress.answers)) transaction.sayToGm(sentence);
    return accepted(transaction);
  } catch (error) {
    if (error instanceof Asking) return suspended(transaction, error, pending);
    if (isRuleFault(error)) return refused(transaction.isGm || !meetsOthers(command) ? error.message : STUCK);
    throw error;
  }
}

const STUCK = "The rules cannot work that out. The GM will see why by trying it.";

/** Whether a command reads other actors' numbers. If so, a rule's error message could quote a secret. */
function meetsOthers(command: Command): boolean {
  if (command.type === "check") return command.opponent !== undefined;
  return (
    ["act", "call.roll", "gear.give", "money.give", "money.split"].includes(command.type) ||
    command.type.startsWith("fight.")
  );
}

function suspended({ start, sender, command, env, replay }: Transaction, { question }: Asking, id?: string): Decision {
  const isBusy = Object.values(start.state.pending).some((it) => it.seat === sender.id);
  if (id === undefined && isBusy) return refused(STILL_WAITING);
  const transaction = new Transaction(start, sender, command, env);
  transaction.set(["pending", id ?? env.mint()], { seat: sender.id, command, ...replay.progress, question });
  return accepted(transaction);
}

function resume(answerer: Transaction, answer: Answering): Decision {
  const { start, env } = answerer;
  const pending = find(start.state.pending, answer.pending);
  if (!pending || !mayAnswer(pending, answer, answerer.sender)) {
    return refused("That roll is no longer waiting for you.");
  }
  const progress = advanced(pending, answer, answerer.sender.id);
  if (typeof progress === "string") return refused(progress);
  const again = reopened(start, pending, env, progress);
  const decision = typeof again === "string" ? refused(again) : run(again, answer.pending);
  if (decision.kind !== "refused") return decision;
  // The pending command is no longer valid. It is dropped, since refusing the answer would leave it waiting forever.
  answerer.set(["pending", answer.pending]);
  answerer.marks.readers = [pending.seat];
  answerer.say(`The roll could not be finished. ${decision.reason}`);
  return accepted(answerer);
}

/** A transaction in which to replay a pending command, or why its seat may no longer give it. */
function reopened(
  start: LiveSnapshot,
  { seat, command }: Pending,
  env: TableEnv,
  progress: PendingProgress,
): Transaction | string {
  const sender = senderOf(start.state, seat);
  if (!sender) return "Its seat is gone.";
  return (
    forbidden(start.state, sender, { ...command, ...NOT_TYPED }) ??
    new Transaction(start, sender, command, env, progress)
  );
}

/** A roll that began with typed dice can still be finished after they are turned off. */
const NOT_TYPED: object = { typed: false };

/** Whether a player's command would void the dice of their own waiting roll, as dropping its weapon would. */
function voidsOwnDice({ start, state, sender, isGm, env }: Transaction): boolean {
  if (isGm || state === start.state) return false;
  return Object.entries(start.state.pending).some(([id, pending]) => {
    if (pending.seat !== sender.id || !hasRolled(pending)) return false;
    return !keepsAnswers({ ...start, state }, id, pending, env) && keepsAnswers(start, id, pending, env);
  });
}

/** Replays a pending command as a trial, which stops at the first new die. */
function keepsAnswers(start: LiveSnapshot, id: string, pending: Pending, { now }: TableEnv): boolean {
  const face = (): never => {
    throw new Asking(pending.question);
  };
  const trial = reopened(start, pending, { now, face, mint: () => "" }, pending);
  if (typeof trial === "string" || run(trial, id).kind === "refused") return false;
  return trial.replay.progress.answers.length === pending.answers.length;
}

function accepted(transaction: Transaction): Decision {
  return { kind: "entry", entry: transaction.entry(), created: transaction.created };
}

function refused(refusal: Refusal | string): Decision {
  return { kind: "refused", ...(typeof refusal === "string" ? { reason: refusal } : refusal) };
}
