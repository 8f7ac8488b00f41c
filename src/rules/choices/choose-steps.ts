import { PoolDie } from "../../formula/dice/pool-dice.ts";
import type { Frame } from "../../formula/run/frame.ts";
import type { Subject } from "../../formula/value.ts";
import type { Reaction } from "../../game/model/play/event.ts";
import type { Step } from "../../game/model/play/step.ts";
import { noteWords } from "../notes/working.ts";
import { contextOf } from "../run-context.ts";
import { Actor } from "../state/actor.ts";
import { Instance } from "../state/instance.ts";
import { canPay, pay } from "../steps/costs.ts";
import type { Chooser, Offered } from "./chooser.ts";
import { costText, NO, YES } from "./chooser.ts";

type Run = (frame: Frame) => void;

/** The options that are picked happen in the order in which they are written. */
export function compileChoose(step: Step & { kind: "choose" }, compile: (steps: readonly Step[]) => Run): Run {
  const runs = new Map(step.options.map((option) => [option, compile(option.steps)]));
  return (frame) => {
    const context = contextOf(frame);
    const actor = step.who.read(frame) as Actor | null;
    const open = step.options.filter(({ when, costs }) => (when?.read(frame) ?? true) && canPay(costs, frame));
    const pick = Math.min(open.length, Math.floor(step.pick.read(frame)));
    if (!actor || pick < 1) return;

    const keys = open.map(({ key }) => key);
    const answer = context.judge && pick < open.length ? context.judge(actor, open.length) : -1;
    const byDefault = optionsTaken(
      keys,
      step.defaults.map((name) => name.read(frame)),
      pick,
      answer,
    );
    const ask = (chooser: Chooser): readonly string[] =>
      chooser.choose({
        key: `choose ${step.options.map(({ key }) => key)}`,
        actor,
        question: noteWords(step.question, frame),
        after: contextOf(frame).lastCheck,
        options: open.map(({ key, label, text, costs }) => ({ id: key, label, text, cost: costText(costs, frame) })),
        pick,
        byDefault,
      });
    const chosen = context.chooser && pick < open.length ? ask(context.chooser) : byDefault;
    for (const option of open) {
      // An earlier option may have spent what this one costs.
      if (!chosen.includes(option.key) || !canPay(option.costs, frame)) continue;
      context.notes?.push({ kind: "chose", actor: actor.id, words: [option.label] });
      pay(option.costs, frame);
      runs.get(option)?.(frame);
    }
  };
}

/**
 * The options that are taken when nobody is asked. A default that is not on offer gives way to the first option that
 * is, and the last gives way to a judge's `answer`.
 */
export function optionsTaken<Key>(open: readonly Key[], defaults: readonly Key[], pick: number, answer: number): Key[] {
  const taken: Key[] = [];
  for (const key of defaults) if (taken.length < pick && open.includes(key) && !taken.includes(key)) taken.push(key);
  for (const key of open) if (taken.length < pick && !taken.includes(key)) taken.push(key);
  if (answer >= 0 && !taken.includes(open[answer] as Key)) taken[pick - 1] = open[answer] as Key;
  return taken;
}

export function compilePick(step: Step & { kind: "pick" }): Run {
  const { index, where, optional } = step;
  return (frame) => {
    const { chooser, judge, notes } = contextOf(frame);
    const actor = step.who.read(frame) as Actor | null;
    const all = ((step.from.read(frame) ?? []) as readonly Subject[]).filter((each) => {
      frame.locals[index] = each;
      return where?.read(frame) ?? true;
    });
    // Dice that show the same are one option.
    const open = all.filter(
      (each, at) => !(each instanceof PoolDie) || all.findIndex(({ name }) => name === each.name) === at,
    );
    const wanted = step.default?.read(frame) as Subject | null | undefined;
    const isWanted = (each: Subject): boolean =>
      each === wanted || (each instanceof PoolDie && each.name === wanted?.name);
    const usual = open.find(isWanted) ?? (optional && wanted === null ? undefined : open[0]);
    const options = open.map((each, at) =>
      offerOf(each, open.findIndex(({ name }) => name === each.name) < at ? at : undefined),
    );
    const ask = (who: Actor): Subject | undefined => {
      const [id] =
        chooser?.choose({
          key: `pick ${step.from.text}`,
          actor: who,
          question: noteWords(step.question, frame),
          after: contextOf(frame).lastCheck,
          options: optional ? [...options, { id: NO, label: "None" }] : options,
          pick: 1,
          byDefault: [(usual && options[open.indexOf(usual)]?.id) ?? NO],
        }) ?? [];
      return open[options.findIndex((option) => option.id === id)];
    };
    const alternatives = open.length + Number(optional);
    const answer = actor && judge && alternatives > 1 ? judge(actor, alternatives) : -1;
    const chosen = actor && chooser && alternatives > 1 ? ask(actor) : answer < 0 ? usual : open[answer];
    frame.locals[index] = chosen ?? null;
    if (!actor || !chosen || (chosen instanceof Instance && chosen.isPrivate)) return;
    notes?.push({
      kind: "chose",
      actor: actor.id,
      words: [chosen instanceof Actor ? { actor: chosen.id } : chosen.name],
    });
  };
}

/** `at` tells apart two of the same name. */
function offerOf(subject: Subject, at: number | undefined): Offered {
  if (subject instanceof Actor) return { id: subject.id, label: subject.name, actor: subject.id };
  const id = at === undefined ? subject.name : `${subject.name} ${at + 1}`;
  return { id, label: subject.name, ...(subject instanceof Instance && { text: subject.text }) };
}

/** Whether a reaction that asks first is taken. */
export function isTaken({ ask, costs, label, event }: Reaction, source: Instance, frame: Frame): boolean {
  const { chooser, judge, notes } = contextOf(frame);
  if (!ask) return true;
  const actor = source.owner;
  const reaction = label || (source === actor ? event.label : source.name);
  const byDefault = [[NO, YES][judge?.(actor, 2) ?? -1] ?? ((ask.default?.read(frame) ?? true) ? YES : NO)];
  const [answer] =
    chooser?.choose({
      key: `reaction ${reaction}`,
      actor,
      question: noteWords(ask.question, frame),
      after: contextOf(frame).lastCheck,
      options: [
        { id: YES, label: reaction, cost: costText(costs, frame) },
        { id: NO, label: "No" },
      ],
      pick: 1,
      byDefault,
      reaction,
    }) ?? byDefault;
  if (answer === YES) notes?.push({ kind: "chose", actor: actor.id, words: [reaction] });
  return answer === YES;
}
