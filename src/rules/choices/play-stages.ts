import type { Node } from "../../formula/check/tree.ts";
import { localsRead } from "../../formula/check/walk.ts";
import type { PoolDie } from "../../formula/dice/pool-dice.ts";
import type { Term } from "../../formula/explain/term.ts";
import { termsIn } from "../../formula/explain/term.ts";
import { trace } from "../../formula/explain/trace.ts";
import type { Frame } from "../../formula/run/frame.ts";
import { labelOf } from "../../game/model/about.ts";
import type { GameFormula } from "../../game/model/formula.ts";
import type { Assignment, ChoosingSide, Stages } from "../../game/model/play/choice.ts";
import type { CheckStep } from "../../game/model/play/step.ts";
import { rollLabel, unshown } from "../notes/check-note.ts";
import { contextOf } from "../run-context.ts";
import type { Actor } from "../state/actor.ts";
import { pay } from "../steps/costs.ts";
import type { Chooser, DiceSoFar, Offered } from "./chooser.ts";
import { costText, KEEP } from "./chooser.ts";
import type { Move } from "./moves.ts";
import { hasDiceCached, Moves } from "./moves.ts";
import { Throwing } from "./throwing.ts";

/** A choice that was taken. `before` has the rolls that it replaced. */
export interface Taken {
  readonly side: ChoosingSide;
  readonly move: Move;
  readonly before: DiceSoFar["rolls"];
}

/** Rolls a check that has pools or choices, and lets each side choose until it keeps what it has. */
export function playStages(step: CheckStep, stages: Stages, frame: Frame): Taken[] {
  const context = contextOf(frame);
  const throwing = new Throwing(frame);
  const moves = new Moves(step, stages, frame);
  const settle = (): unknown => (context.notes ? trace(stages.settle.node, frame) : stages.settle.run(frame));
  const taken: Taken[] = [];

  for (const assignment of stages.roll) throwing.assign(assignment);
  settle();
  for (const side of stages.sides) {
    const next = (): Move | undefined =>
      context.chooser && context.notes
        ? ask(context.chooser, { step, stages, side, moves, frame })
        : judged(moves, side, frame);
    for (let move = side.choices.length > 0 ? next() : undefined; move; move = next()) {
      const { assignments, costs } = move.choice;
      moves.focus(move);
      const thrown = assignments.map((it) => (it.kind === "pool" ? moves.thrown(it, move) : undefined));
      const before = assignments.flatMap((it) =>
        it.kind === "value" && replacesDice(it, stages) ? rollIn(frame, it) : [],
      );
      pay(costs, frame);
      for (const [at, assignment] of assignments.entries()) throwing.assign(assignment, thrown[at]);
      settle();
      moves.made.push(move);
      taken.push({ side, move, before });
    }
  }
  throwing.raiseFlags();
  return taken;
}

/** A judge's alternatives are keeping the dice, and then each move that is worth making. */
function judged(moves: Moves, side: ChoosingSide, frame: Frame): Move | undefined {
  const { judge } = contextOf(frame);
  const usual = moves.byDefault(side);
  const open = judge ? moves.worthwhile(side) : [];
  const answer = judge && open.length > 0 ? judge(side.who.read(frame) as Actor, open.length + 1) : -1;
  return answer < 0 ? usual : open[answer - 1];
}

function replacesDice({ index }: Assignment, { roll }: Stages): boolean {
  return roll.some((it) => it.index === index && it.kind === "value" && hasDiceCached(it.value));
}

/** The working of a name, if it has dice. */
function rollIn({ terms }: Frame, { index, label }: { index: number; label: string }): DiceSoFar["rolls"] {
  const working = terms?.[index];
  return working && [...termsIn(working)].some(({ dice }) => dice) ? [{ label, working }] : [];
}

interface Moment {
  readonly step: CheckStep;
  readonly stages: Stages;
  readonly side: ChoosingSide;
  readonly moves: Moves;
  readonly frame: Frame;
}

function ask(chooser: Chooser, moment: Moment): Move | undefined {
  const { step, stages, side, moves, frame } = moment;
  const actor = side.who.read(frame) as Actor;
  const termOf = (node: Node): Term => trace(node, frame).term;
  const hides = (node: Node): boolean => chooser.isSecret(termOf(node), actor);
  const decisive = [step.actor.total, step.opponent?.total, step.goal].flatMap((formula) => formula?.node ?? []);
  const isSecret = [...decisive, step.success, ...side.inputs].some(hides);
  const seen = new Set(side.own.filter((local) => !hides(local)).map(({ index }) => index));
  if (side.who.node.kind === "local") seen.add(side.who.node.index);
  const sees = ({ node }: GameFormula): boolean => localsRead(node).every((index) => seen.has(index));

  const offered = new Map(moves.offered(side, isSecret ? sees : undefined).map((move) => [idOf(move), move]));
  const usual = moves.byDefault(side);
  if (offered.size === 0) return usual;
  const chanceAfter = chooser.chances?.(step, stages, moves, frame, side);
  const chance = (move?: Move): Pick<Offered, "chance"> => (isSecret ? {} : { chance: () => chanceAfter?.(move) });
  const options = [...offered].map(([id, move]): Offered => {
    const { choice, amount, picked } = move;
    moves.focus(move);
    const details = { ...(choice.amount && { amount }), ...(picked && { faces: picked.map(({ face }) => face) }) };
    return {
      id,
      label: choice.label,
      text: choice.text,
      cost: costText(choice.costs, frame),
      ...details,
      ...chance(move),
    };
  });

  const isSuccess = termOf(step.success).value !== side.isOpponent;
  const outcome = side.isOpponent ? undefined : step.outcome?.read(frame);
  const standing = {
    result: outcome ? labelOf(outcome) : isSuccess ? "Success" : "Failure",
    ...(step.goal && !side.isOpponent && { goal: termOf(step.goal.node) }),
  };
  const [id = KEEP] = chooser.choose({
    key: `check ${step.rule.key}`,
    actor,
    question: [rollLabel(step, (side.isOpponent && step.opponent) || step.actor, frame)],
    options: [...options, { id: KEEP, label: "Keep it", ...chance() }],
    pick: 1,
    byDefault: [usual ? idOf(withPick(usual, moment)) : KEEP],
    dice: { rolls: rollsOf(side, frame), ...(!isSecret && standing) },
  });
  return offered.get(id) ?? (usual && id === idOf(withPick(usual, moment)) ? usual : undefined);
}

/** A side's total, after those of its named rolls whose dice the total does not show. */
function rollsOf({ own }: ChoosingSide, frame: Frame): DiceSoFar["rolls"] {
  const total = own.at(-1);
  const working = total && trace(total, frame).term;
  return working ? [...unshown(own.slice(0, -1), working, frame), { label: total.label, working }] : [];
}

/** The same move, with the dice that it throws by default named as a person would pick them. */
function withPick(move: Move, { moves, frame }: Moment): Move {
  const pool = move.choice.assignments.find((it) => it.kind === "pool");
  if (!move.choice.most || !pool) return move;
  const dice = frame.locals[pool.index] as readonly PoolDie[];
  moves.focus(move);
  return { ...move, picked: moves.thrown(pool, move).map((at) => dice[at] as PoolDie) };
}

/** Such as "spend 3", or "reroll 1 2". */
function idOf({ choice, amount, picked = [] }: Move): string {
  return [choice.key, ...(choice.amount ? [amount] : []), ...picked.map(({ face }) => face)].join(" ");
}
