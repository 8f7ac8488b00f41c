import type { Term } from "../../formula/explain/term.ts";
import { trace } from "../../formula/explain/trace.ts";
import type { Frame } from "../../formula/run/frame.ts";
import type { Value } from "../../formula/value.ts";
import { LIMITS } from "../../game/limits.ts";
import type { GameFormula } from "../../game/model/formula.ts";
import type { CheckStep, Routine, Step, Who } from "../../game/model/play/step.ts";
import { compileChoose, compilePick } from "../choices/choose-steps.ts";
import type { Taken } from "../choices/play-stages.ts";
import { playStages } from "../choices/play-stages.ts";
import { Throwing } from "../choices/throwing.ts";
import { RuleError } from "../errors.ts";
import { noteCheck } from "../notes/check-note.ts";
import { noteWords } from "../notes/working.ts";
import { deal, shuffleIfDue } from "../random/decks.ts";
import { drawFrom, drawnText } from "../random/tables.ts";
import { contextOf } from "../run-context.ts";
import type { Actor } from "../state/actor.ts";
import { counterparts } from "../state/counterparts.ts";
import { startEffect, stopEffect } from "../state/effects.ts";
import type { Instance } from "../state/instance.ts";
import { pay } from "./costs.ts";
import { removeHeld, runAdd } from "./holding.ts";
import { respond } from "./reactions.ts";

type Run = (frame: Frame) => void;
type StepOf<Kind> = Extract<Step, { kind: Kind }>;

export function runRoutine(routine: Routine, frame: Frame): void {
  routine.compiled ??= compileSteps(routine.steps);
  routine.compiled(frame);
}

function compileSteps(steps: readonly Step[]): Run {
  const runs = steps.map(compileStep);
  const [first] = runs;
  if (first && runs.length === 1) return first;
  return (frame) => {
    contextOf(frame).spend(runs.length);
    for (let i = 0; i < runs.length; i++) (runs[i] as Run)(frame);
  };
}

function compileStep(step: Step): Run {
  switch (step.kind) {
    case "let":
      return compileLet(step);
    case "counterpart": {
      const { index, entries, from, to } = step;
      return (frame) => {
        frame.locals[index] = counterparts(entries.read(frame), from.read(frame), to.read(frame) as Actor | null);
      };
    }
    case "if": {
      const [test, yes, no] = [step.test, compileSteps(step.yes), compileSteps(step.no)];
      return (frame) => (evaluate(test, frame) ? yes(frame) : no(frame));
    }
    case "repeat":
      return compileRepeat(step);
    case "check":
      return compileCheck(step);
    case "pool":
      return (frame) => {
        const { index, label } = step.assignment;
        new Throwing(frame).assign(step.assignment);
        const [working, actor] = [frame.terms?.[index], (step.actor.read(frame) as Actor).id];
        if (working) contextOf(frame).notes?.push({ kind: "roll", actor, label, working });
      };
    case "add":
      return (frame) => runAdd(step, frame, (formula) => evaluate(formula, frame));
    case "remove":
      return (frame) => removeHeld(contextOf(frame), step.what.read(frame) as Instance | null);
    case "draw":
      return on(step.on, (actor, frame) => {
        const how = { column: step.column && evaluate(step.column, frame), secret: step.secret };
        frame.locals[step.index] = drawnText(drawFrom(contextOf(frame), step.table, actor, how));
      });
    case "deal":
      return on(step.on, (actor, frame) => {
        const { deck, into } = step;
        const holder = into?.of.read(frame) as Instance | null | undefined;
        if (holder === null) return;
        shuffleIfDue(contextOf(frame), deck, actor);
        const cards = deal(
          contextOf(frame),
          deck,
          actor,
          evaluate(step.count, frame),
          into && holder && { holder, field: into.field },
        );
        frame.locals[step.index] = cards.at(-1) ?? null;
      });
    case "shuffle":
      return (frame) => void contextOf(frame).piles.delete(step.pile.key);
    case "choose":
      return compileChoose(step, compileSteps);
    case "pick":
      return compilePick(step);
    case "pay":
      return (frame) => pay(step.costs, frame);
    case "change": {
      const {
        spot: { of, field },
        by,
      } = step;
      return (frame) => {
        const instance = of.read(frame) as Instance | null;
        const amount = evaluate(by, frame);
        if (instance) contextOf(frame).change(instance, field, amount, frame.self as Actor);
      };
    }
    case "set": {
      const {
        spot: { of, field },
        to,
      } = step;
      return (frame) => {
        const instance = of.read(frame) as Instance | null;
        if (instance) contextOf(frame).set(instance, field, to && evaluate(to, frame), frame.self as Actor);
      };
    }
    case "start": {
      const { effect, amount, clock, kept } = step;
      return on(step.on, (actor, frame) =>
        startEffect(contextOf(frame), actor, {
          name: effect.key,
          amount: amount && evaluate(amount, frame),
          turns: clock && evaluate(clock.turns, frame),
          until: clock?.until,
          kept_by: kept && (kept.by.read(frame) as Actor | null)?.id,
          kept_while: kept?.effect,
          whose: clock && (evaluate(clock.whose, frame) as Actor | null)?.id,
        }),
      );
    }
    case "stop":
      return on(step.on, (actor, frame) => stopEffect(contextOf(frame), actor, step.effect.key));
    case "raise": {
      const {
        event: { index },
        inputs,
        on: who,
      } = step;
      return (frame) => {
        const actor = who.read(frame) as Actor | null;
        const response = actor?.responses[index];
        if (actor && response) respond(contextOf(frame), actor, response, inputs, frame, runRoutine);
      };
    }
    case "area":
      return compileArea(step);
    default:
      return on(step.actor, ({ id }, frame) => {
        contextOf(frame).notes?.push({ kind: step.kind, actor: id, words: noteWords(step.words, frame) });
      });
  }
}

/** A step that is aimed at nobody does nothing. */
function on(who: Who, work: (actor: Actor, frame: Frame) => void): Run {
  return (frame) => {
    const actor = evaluate(who, frame);
    if (actor !== null) work(actor as Actor, frame);
  };
}

/** Any dice that a step rolls go in the log, whether or not the game gave them a name. */
function evaluate<T extends Value>(formula: GameFormula<T>, frame: Frame): T {
  return contextOf(frame).notes ? (noteRoll(formula, frame, "Roll", undefined).value as T) : formula.read(frame);
}

/** Rolls with a trace, and notes the result if it drew any dice or has a roller to be shown for. */
export function noteRoll(
  formula: GameFormula,
  frame: Frame,
  label: string,
  shownFor: Actor | undefined,
): { value: Value; term: Term } {
  const context = contextOf(frame);
  const { work } = context;
  const result = trace(formula.node, frame);
  const actor = shownFor ?? (context.work > work ? ((context.roller ?? frame.self) as Actor) : undefined);
  if (actor) context.noteRoll(() => ({ kind: "roll", actor: actor.id, label, working: result.term }));
  return result;
}

const NONE_TAKEN: readonly Taken[] = [];

function compileCheck(step: CheckStep): Run {
  const { stages } = step;
  const roll = step.roll.run;
  const after = (steps: readonly Step[]): Run | undefined => {
    const all = [...step.consequences, ...steps];
    return all.length > 0 ? compileSteps(all) : undefined;
  };
  const [success, failure] = [after(step.onSuccess), after(step.onFailure)];
  const choices = stages?.sides.flatMap((side) => side.choices) ?? [];
  const afterChoice = new Map(choices.map((choice) => [choice, compileSteps(choice.steps)]));
  return (frame) => {
    const context = contextOf(frame);
    context.beforeCheck?.(step, frame);
    const taken = stages ? playStages(step, stages, frame) : NONE_TAKEN;
    const isSuccess = context.notes ? noteCheck(step, frame, taken).success : roll(frame);
    for (let i = 0; i < taken.length; i++) {
      const { choice, amount } = (taken[i] as Taken).move;
      if (choice.amount) frame.locals[choice.amount.index] = amount;
      afterChoice.get(choice)?.(frame);
    }
    (isSuccess ? success : failure)?.(frame);
  };
}

function compileLet({ index, label, value, shownFor }: StepOf<"let">): Run {
  return (frame) => {
    if (!contextOf(frame).notes) {
      frame.locals[index] = value.read(frame);
      return;
    }
    const { value: result, term } = noteRoll(value, frame, label, shownFor?.run(frame) as Actor | undefined);
    frame.locals[index] = result;
    frame.terms ??= [];
    frame.terms[index] = term.label === undefined ? { value: term.value, label, parts: [term] } : term;
  };
}

function compileRepeat({ times, until, words, each, steps }: StepOf<"repeat">): Run {
  const body = compileSteps(steps);
  return (frame) => {
    const context = contextOf(frame);
    const { notes } = context;
    const count = Math.floor(evaluate(times, frame));
    if (count > LIMITS.repeats)
      throw new RuleError(`A step repeats ${count} times, and the limit is ${LIMITS.repeats}.`);
    const repeat = (once: (time: number) => void): void => {
      context.spend(Math.max(count, 0));
      for (let time = 1; time <= count && !(until && evaluate(until, frame)); time++) once(time);
    };
    if (!notes || !words) return repeat(() => body(frame));
    const line = noteWords(words, frame);
    const parts = context.collect(() =>
      repeat((time) => {
        const words = noteWords(each, frame);
        const last = words.at(-1);
        const heading = typeof last === "string" ? words.with(-1, `${last} ${time}`) : [...words, ` ${time}`];
        context.notes?.push({ kind: "group", words: heading, notes: context.collect(() => body(frame)) });
      }),
    );
    notes.push({ kind: "group", words: line, notes: parts });
  };
}

function compileArea({ actor: by, center: around, radius: size, index, steps }: StepOf<"area">): Run {
  const body = compileSteps(steps);
  return on(around, (center, frame) => {
    const context = contextOf(frame);
    const { surroundings } = context;
    const actor = by.run(frame) as Actor;
    const radius = context.notes ? (noteRoll(size, frame, "Area", actor).value as number) : size.run(frame);
    const inside = surroundings
      .actors()
      .filter((each) => each === center || (surroundings.distance(center, each) ?? Infinity) <= radius)
      .filter((each) => !surroundings.isWalledOff?.(center, each));
    for (const each of context.area({ actor, center, radius, inside })) {
      actor.enlist(each);
      frame.locals[index] = each;
      body(frame);
    }
  });
}
