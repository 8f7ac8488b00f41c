import type { Command, CommandOf } from "../protocol/command.ts";
import type { Answer, DieAnswer, Pending } from "../state/state.ts";
import type { Sender } from "../transaction.ts";
import type { PendingProgress } from "./replay.ts";

const ANSWERS = ["pending.dice", "pending.correct", "pending.rest", "pending.area", "pending.choose"] as const;

/** A command that replays a pending one. */
export type Answering = CommandOf<(typeof ANSWERS)[number]>;

export function isAnswer(command: Command): command is Answering {
  return ANSWERS.some((type) => type === command.type);
}

/** Whether a die has been rolled for it, by the table or by hand. Starting again would then be a free reroll. */
export function hasRolled({ answers }: Pending): boolean {
  return answers.some((answer) => "face" in answer);
}

/** For a player. The GM can call off any. */
export function mayCancel(pending: Pending, seat: string): boolean {
  return pending.seat === seat && !hasRolled(pending);
}

export function lastTyped({ answers }: Pending, seat: string): DieAnswer | undefined {
  return answers.findLast((answer): answer is DieAnswer => "face" in answer && answer.typedBy === seat);
}

export function mayAnswer(pending: Pending, { type }: Answering, { id, role }: Sender): boolean {
  return type === "pending.correct"
    ? lastTyped(pending, id) !== undefined
    : role === "gm" || pending.question.seat === id;
}

/** How far a pending command has come with one more answer, or why the answer does not fit. */
export function advanced(pending: Pending, answer: Answering, by: string): PendingProgress | string {
  const { answers, minted, rolling, question } = pending;
  const last = lastTyped(pending, by);
  if (answer.type === "pending.correct" && last) {
    // The dice that the table has rolled since are kept, so that correcting a face rerolls nothing.
    const corrected = { ...last, face: answer.face, was: last.was ?? last.face };
    const at = answers.indexOf(last);
    if (answers.slice(at).some((it) => "key" in it)) return "A choice has been made on that face since.";
    return refuseFace(corrected) ?? { answers: answers.with(at, corrected), minted, rolling };
  }
  if (question.kind === "choice") {
    if (answer.type !== "pending.choose") return "The table is asking for a choice.";
    const chosen = [...new Set(answer.chosen)];
    // A second tap must not answer the question that the first one led to.
    if (answer.key !== question.key) return "That has been answered already.";
    if (!chosen.every((id) => question.options.some((option) => option.id === id))) return "That is not on offer.";
    if (chosen.length !== question.pick) return `Pick ${question.pick}.`;
    return { answers: [...answers, { key: question.key, chosen }], minted, rolling };
  }
  if (answer.type === "pending.choose") return "That has been answered already.";
  if (answer.type === "pending.area") {
    if (question.kind !== "area") return "The table is asking for a die.";
    if (answer.at && question.isFixed) return `That area is around ${question.name}, and cannot be put elsewhere.`;
    return {
      answers: [...answers, { inside: [...new Set(answer.inside)], ...(answer.at && { at: answer.at }) }],
      minted,
      rolling,
    };
  }
  if (question.kind !== "die") return "The table is asking who is inside the area.";
  if (answer.type === "pending.rest") return { answers, minted, rolling: [...rolling, question.seat] };
  const { sides, fate } = question;
  const typed = { sides, face: answer.face, roller: null, typedBy: by, ...(fate && { fate }) };
  return refuseFace(typed) ?? { answers: [...answers, typed], minted, rolling };
}

function refuseFace({ sides, face }: DieAnswer): string | undefined {
  return face < 1 || face > sides ? `A d${sides} shows 1 to ${sides}, not ${face}.` : undefined;
}

/** A sentence for each face that was corrected. */
export function corrections(answers: readonly Answer[]): string[] {
  return answers.flatMap((answer) => {
    if (!("face" in answer) || answer.was === undefined || answer.was === answer.face) return [];
    const [die, offset] = answer.fate ? ["Fate die", 2] : [`d${answer.sides}`, 0];
    return `A typed ${die} was corrected from ${answer.was - offset} to ${answer.face - offset}`;
  });
}

/** An action or a move that is under way keeps its actor's turn from ending, or it would be lost with the turn. */
export function holdsTurn(pending: Pending, command: Command, sender: Sender): boolean {
  const endsTurn = command.type === "fight.next" || command.type === "fight.wait" || command.type === "fight.flee";
  const waiting = pending.command;
  if (!endsTurn || (waiting.type !== "act" && waiting.type !== "fight.move") || waiting.actor !== command.actor)
    return false;
  if (sender.role !== "gm") return true;
  // The GM may skip the turn of an actor who has not started rolling.
  return command.type !== "fight.flee" && (pending.question.kind !== "die" || hasRolled(pending));
}
